import { wantedGroups } from '~/core/kits/entered';
import { isPartFieldId } from '~/core/kits/field-ids';
import type { Order } from '~/core/orders/order';
import { NO_PRODUCT } from '~/core/quotations/free-lines';
import { cartText } from '~/core/text/cart';
import { kitText } from '~/core/text/kits';
import { quotationText } from '~/core/text/quotations';
import { translator } from '~/core/text/wording';
import { lockCart, settleCart, termsOf, termsOfStoreItem } from '../../areas/cart';
import { publishedProducts } from '../../areas/catalog';
import { claimReceipt } from '../../areas/receipts';
import type { Attempt } from '../../platform/attempt';
import { Refusal } from '../../platform/refusal';
import type { Shop } from '../../platform/shop';
import { addGroup, holdsAny } from './add-to-cart';

/** Adds each group as it was entered, under today's rules and prices. Gives those that were refused, and why. */
export async function orderAgain(
  shop: Shop,
  cartId: string,
  order: Order,
  attempt?: Attempt | null,
): Promise<{ name: string; reason: string }[]> {
  const leftOut = [];
  for (const group of wantedGroups(order)) {
    try {
      if (group.productId === NO_PRODUCT) throw new Refusal(translator(quotationText, shop.settings)('freeLine'));
      await shop.transaction(async (tx) => {
        await lockCart(tx, cartId);
        const own = attempt && { ...attempt, content: `${order.id} ${group.position}` };
        const receipt = await claimReceipt<number[]>(tx, { kind: 'order again', visitorId: cartId, attempt: own });
        if (await holdsAny(tx, cartId, receipt.earlier)) return;
        await receipt.keep([group.productId]);
        const storeItem = order.groups[group.position]?.storeItem;
        const [product] = await publishedProducts(tx, [group.productId]);
        const terms = product && (await (storeItem ? termsOfStoreItem(tx, storeItem.id) : termsOf(tx, product)));
        if (!terms) throw new Refusal(translator(cartText, tx.settings)('unavailable'));
        const { fields } = terms.form;
        const answered = group.group.lines.flatMap(({ units }) => units.flatMap(Object.keys));
        if (answered.some((id) => isPartFieldId(id) && !fields.some((field) => field.id === id))) {
          throw new Refusal(translator(kitText, tx.settings)('changed'));
        }
        await settleCart(tx, cartId, [await addGroup(tx, cartId, terms, group.group)]);
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      leftOut.push({ name: group.name, reason: error.message });
    }
  }
  return leftOut;
}
