import type { Account } from '~/core/accounts/account';
import { may } from '~/core/office/permissions';
import type { CartQuoting } from '~/core/quotations/views';
import { quotationText } from '~/core/text/quotations';
import { translator } from '~/core/text/wording';
import { accountOf } from '../../areas/accounts';
import { audited } from '../../areas/audit';
import { goodsEditOf } from '../../areas/quotations';
import type { Context } from '../../platform/context';
import { Refusal } from '../../platform/refusal';
import type { Shop } from '../../platform/shop';
import type { Visitor } from '../../platform/visitor';
import { draftFromCart, dropGoods, saveGoods } from './edit-goods';

interface StaffCartAction {
  intent: 'start' | 'save' | 'drop';
  /** The quotation whose goods are being edited. */
  id: number;
}

async function sellerOf(ctx: Context, visitor: Visitor | null): Promise<Account | null> {
  const account = visitor && visitor.accountId !== null ? await accountOf(ctx, visitor.id) : null;
  return account && may(account.role, 'sales') ? account : null;
}

export async function cartQuoting(ctx: Context, visitor: Visitor | null): Promise<CartQuoting> {
  const seller = await sellerOf(ctx, visitor);
  const edit = seller && (await goodsEditOf(ctx, seller.visitorId));
  return { mayAsk: ctx.settings.quote_requests, isStaff: seller !== null, editing: edit?.quotationId ?? null };
}

/** What staff do from the cart's page. Gives the quotation to go on to, if there is one. */
export async function actOnCart(shop: Shop, visitor: Visitor, action: StaffCartAction): Promise<number | null> {
  const seller = await sellerOf(shop, visitor);
  if (!seller) throw new Refusal(translator(quotationText, shop.settings)('staffOnly'));
  if (action.intent === 'drop') {
    await dropGoods(shop, action.id, seller);
    return action.id;
  }
  const summary = (id: number | null) =>
    id === null ? 'Found their cart empty' : `Put their cart’s goods on quote ${id}`;
  return audited(shop, { actor: seller.email, operation: 'quotations/goods', subjects: [], summary }, async (own) => {
    if (action.intent === 'start') return draftFromCart(own, seller);
    await saveGoods(own, action.id, seller);
    return action.id;
  });
}
