import type { Address } from '~/core/address/address';
import { changeItem } from '~/core/changes/change-item';
import { closeDraft } from '~/core/changes/close-draft';
import { type Draft, isMade, isOpen, openDraft, unitsOf } from '~/core/changes/draft';
import { itemsOf } from '~/core/changes/items';
import { reopenProofs } from '~/core/changes/reopen-proofs';
import { addressLock, isUnsettled, orderLock } from '~/core/changes/rights';
import { sameWording } from '~/core/changes/same';
import { waive } from '~/core/changes/shares';
import { atTierSold } from '~/core/changes/tier-as-sold';
import { type Outcome, outcomeOf } from '~/core/changes/totals';
import { compilePattern } from '~/core/fields/patterns';
import { parseFormula } from '~/core/formula/formula';
import type { Money } from '~/core/money/money';
import { balanceDue } from '~/core/orders/balance';
import type { OrderEdit, Settlement } from '~/core/orders/change';
import { shownAnswersOf } from '~/core/orders/corrections';
import type { Order } from '~/core/orders/order';
import { countOf } from '~/core/orders/units';
import { quoteContext } from '~/core/pricing/context';
import { currencyOf } from '~/core/settings/currency';
import { changeText } from '~/core/text/changes';
import { translator } from '~/core/text/wording';
import { unprintableErrors } from '../../areas/lettering';
import * as orders from '../../areas/orders';
import { refundsOf } from '../../areas/payments';
import type { Context } from '../../platform/context';
import { termsOfItem } from '../../views/orders/changeable';
import { reportTakenNumbers } from '../organiser/check-numbers';
import { changeAddress } from './change-address';
import { withOwnUploads } from './check-uploads';
import type { Editor } from './editor';
import { planStock, type StockChange } from './move-stock';
import { reshare } from './reshare';

/** A change that is worked out, and not yet stored. The preview and the change itself both follow it. */
export interface ChangePlan extends Outcome {
  draft: Draft;
  stock: StockChange[];
  /** The difference before anything was waived, and what was. */
  asked: Money;
  waived: Money;
  /** What is over, of the money that the shop holds, because of this change. */
  excess: Money;
  settlements: Settlement[];
  spoiled: number;
}

/** Null, with the reasons in the draft's problems, when it cannot be done. */
export interface Planned {
  draft: Draft;
  plan: ChangePlan | null;
}

export interface ChangeTerms {
  editor: Editor;
  edit: OrderEdit;
  settle?: Settlement | undefined;
  /** For a correction, which changes what is to be made and never what it cost. */
  keepsPrice?: boolean | undefined;
}

export async function planChange(
  ctx: Context,
  order: Order,
  { editor, edit, settle, keepsPrice }: ChangeTerms,
): Promise<Planned> {
  const { settings } = ctx;
  const say = translator(changeText, settings);
  const draft = openDraft(order);
  const refuse = (position: number | null, message: string) =>
    draft.problems.push({ position, row: null, input: null, message });
  const lock = (edit.address ? addressLock : orderLock)(order, editor.kind);
  if (lock) {
    refuse(null, say(lock));
    return { draft, plan: null };
  }

  const first = (await orders.firstSold(ctx, order.id)) ?? order;
  const { code, decimals } = currencyOf(settings);
  const isPriced = code === order.currency.code && decimals === order.currency.decimals;
  const pricing = keepsPrice && editor.kind === 'staff' ? 'as-sold' : isPriced ? 'today' : 'unknown';
  const context = quoteContext(settings, ctx.now(), compilePattern, parseFormula);
  const unedited = new Map(itemsOf(draft).map((item) => [item.position, item]));
  for (const asked of edit.items ?? []) {
    const item = unedited.get(asked.position);
    if (!unedited.delete(asked.position) || !item) {
      refuse(asked.position, say('noSuchItem'));
      continue;
    }
    const today = await termsOfItem(ctx, item);
    const terms = today && { ...atTierSold(today, first.groups, item.position), booking: today.booking };
    const change = { draft, item, terms, editor: editor.kind, pricing, context, say } as const;
    changeItem(change, await withOwnUploads(ctx, draft, editor, asked));
  }
  reportUnprintable(ctx, draft);
  await reportTakenNumbers(ctx, draft);
  reopenProofs(draft);
  const address = edit.address ? await changeAddress(ctx, draft, editor.kind, edit.address) : null;
  if (!unitsOf(draft).some((each) => isOpen(each) || each.unit.shipmentId !== null)) refuse(null, say('nothingLeft'));

  const plan = await finishPlan(ctx, draft, { address, isStaff: editor.kind === 'staff', settle, isDiscounted: true });
  if (plan && !isPriced && plan.after.totals.shipping?.cost !== order.totals.shipping?.cost)
    refuse(null, say('unpriceable'));
  return { draft, plan: draft.problems.length > 0 ? null : plan };
}

/** Holds what is newly to be printed to the fonts that its group was sold with, whatever has become of its product. */
function reportUnprintable(ctx: Context, draft: Draft): void {
  for (const { position, groups } of itemsOf(draft)) {
    for (const { group, units, position: at } of groups) {
      const touched = group.lettering ? units.filter((each) => each.isTouched && isOpen(each)) : [];
      if (touched.length === 0) continue;
      const earlier = draft.order.groups[at];
      const sold = new Map(
        (earlier ? shownAnswersOf(earlier) : []).map((each) => [`${each.unit} ${each.fieldId}`, each]),
      );
      for (const { answers, row } of [{ answers: group.answers, row: null }, ...touched]) {
        for (const answer of answers.filter((each) => !sameWording(each, sold.get(`${each.unit} ${each.fieldId}`)))) {
          const [message] = Object.values(unprintableErrors(ctx, group.lettering, [answer]));
          const isTold = draft.problems.some((each) => each.row === row && each.message === message);
          if (message && !isTold) draft.problems.push({ position, row, input: answer.fieldId, message });
        }
      }
    }
  }
}

interface Settling {
  address: Address | null;
  isStaff: boolean;
  settle?: Settlement | undefined;
  isDiscounted: boolean;
}

/** Takes a draft whose goods are settled to its stock, discount, tax and totals. */
export async function finishPlan(ctx: Context, draft: Draft, settling: Settling): Promise<ChangePlan | null> {
  const { order } = draft;
  const { address, isStaff, settle, isDiscounted } = settling;
  if (draft.problems.length > 0) return null;
  const stock = await planStock(ctx, draft);
  const credits = await orders.creditsOf(ctx, order.id);
  const { totals: first } = (await orders.firstSold(ctx, order.id)) ?? order;
  const shared = await reshare(ctx, draft, { first, credits, address, isDiscounted });

  const close = () => {
    const closed = { ...closeDraft(draft, order.revision + 1), shipping: address ?? order.shipping };
    return outcomeOf(draft, closed, shared, credits);
  };
  let outcome = close();
  const asked = outcome.difference.total;
  const waived = isStaff && settle === 'waive' ? Math.max(0, asked) : 0;
  if (waived > 0) {
    waive(shared.parts, waived, order.totals.taxIncluded, shared.isRetaxed);
    outcome = close();
  }

  const say = translator(changeText, ctx.settings);
  const refuse = (message: string) => draft.problems.push({ position: null, row: null, input: null, message });
  const movesMoney = asked !== 0 || outcome.credit !== null;
  const isWaiting = movesMoney && (await refundsOf(ctx, order.id)).some(({ state }) => state === 'requested');
  if (movesMoney && (isUnsettled(order) || isWaiting)) refuse(say('unsettled'));
  else if (!outcome.addsUp) refuse(say('unpriceable'));
  if (draft.problems.length > 0) return null;

  const excess = Math.max(0, Math.min(0 - asked, 0 - balanceDue(outcome.after)));
  const ways: Settlement[] = asked > 0 ? ['ask', 'waive'] : excess > 0 ? ['refund', 'owe'] : [];
  const spoiled = unitsOf(draft).filter((each) => isMade(each) && (each.isTouched || each.leaves));
  return {
    ...{ ...outcome, draft, stock, asked, waived, excess },
    // No money leaves the shop on a shopper's word alone.
    settlements: ways.filter((way) => isStaff || way === 'ask' || way === 'owe'),
    spoiled: countOf(spoiled.map(({ unit }) => unit)),
  };
}
