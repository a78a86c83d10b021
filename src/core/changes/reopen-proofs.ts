import { hasProof } from '../approvals/approval';
import { type Draft, isOpen, unitsOf } from './draft';
import { itemsOf } from './items';

/**
 * Has the customer approve what an edit touched or added, where they approve its item at all. The edit is also the
 * answer to any changes that they asked for, so those garments go back to them too.
 */
export function reopenProofs(draft: Draft): void {
  for (const item of itemsOf(draft)) {
    if (!unitsOf(item).some(({ unit }) => unit.approval)) continue;
    for (const { group, units } of item.groups) {
      const isShown = hasProof(group) || units.some(({ answers }) => answers.some(({ internal }) => !internal));
      for (const each of units) if (isShown && each.isTouched && isOpen(each)) each.unit.approval = 'awaited';
    }
  }
  if (!unitsOf(draft).some(({ isTouched, leaves }) => isTouched || leaves)) return;
  for (const { unit } of unitsOf(draft)) if (unit.approval === 'declined') unit.approval = 'awaited';
}
