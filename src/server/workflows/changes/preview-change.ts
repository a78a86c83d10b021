import { unapproved } from '~/core/approvals/approval';
import { type Draft, isOpen } from '~/core/changes/draft';
import { subjectOf } from '~/core/changes/item-change';
import { itemsOf } from '~/core/changes/items';
import { proofOf } from '~/core/lettering/proof';
import { balanceDue } from '~/core/orders/balance';
import type { ChangeEntry, ChangePreview, ChangeProof, OrderEdit } from '~/core/orders/change';
import { countOf, unitKey } from '~/core/orders/units';
import { changeText } from '~/core/text/changes';
import { translator } from '~/core/text/wording';
import { requireOrder } from '../../areas/orders';
import type { Context } from '../../platform/context';
import type { Editor } from './editor';
import { type Planned, planChange } from './plan-change';

/** What a change would do. It stores nothing. */
export async function previewChange(
  ctx: Context,
  orderId: number,
  editor: Editor,
  edit: OrderEdit,
): Promise<ChangePreview> {
  return previewOf(ctx, await planChange(ctx, await requireOrder(ctx, orderId), { editor, edit }));
}

export function previewOf(ctx: Context, { draft, plan }: Planned): ChangePreview {
  return {
    problems: draft.problems,
    entries: plan ? entriesOf(draft) : [],
    difference: plan?.difference ?? { goods: 0, discount: 0, shipping: 0, taxes: [], total: 0 },
    balanceDue: balanceDue(plan?.after ?? draft.order),
    refund: plan?.excess ?? 0,
    settlements: plan?.settlements ?? [],
    spoiled: plan?.spoiled ?? 0,
    toApprove: plan ? countOf(unapproved(plan.after).filter(({ revision }) => revision > draft.order.revision)) : 0,
    proofs: plan ? proofsOf(ctx, draft) : [],
  };
}

export function entriesOf({ entries }: Draft): ChangeEntry[] {
  return entries.map(({ fieldId, replaced, shipped, ...entry }) => entry);
}

/** One garment of each product stands for those that only a shared answer changed. */
function proofsOf({ settings }: Context, draft: Draft): ChangeProof[] {
  const say = translator(changeText, settings);
  return itemsOf(draft).flatMap(({ position, groups }) =>
    groups.flatMap((each) => {
      const { lettering, answers: shared } = each.group;
      if (!lettering) return [];
      const touched = each.units.filter((garment) => garment.isTouched && isOpen(garment));
      const sample = touched.find(({ row }) => row === null);
      return touched
        .filter((garment) => garment.row !== null || garment === sample || garment.unit.remakeOf !== undefined)
        .map((garment) => ({
          ...{ position, row: garment.row, unit: unitKey(garment.unit), name: subjectOf(say, each, garment) },
          sides: proofOf(
            lettering,
            garment.line,
            [...shared, ...garment.answers].filter(({ internal }) => !internal),
          ),
        }));
    }),
  );
}
