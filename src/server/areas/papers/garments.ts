import type { GroupView } from '~/core/cart/view';
import { PART_OF_ID } from '~/core/kits/wearer';
import { letteringText } from '~/core/text/lettering';
import { translator } from '~/core/text/wording';
import { letterDrawer } from './letter-shapes';
import { BODY } from './look';
import { hasPlayers, playersTable } from './players';
import { printedProofs, proofGrid } from './proofs';
import type { Sheet, Strip } from './sheet';
import { gap, heading, kept, paragraph } from './strips';

/** What is to be checked of each group: who gets what, and how it will look. */
export function* garmentSections(sheet: Sheet, groups: GroupView[]): Generator<Strip> {
  const say = translator(letteringText, sheet.ctx.settings);
  const letters = letterDrawer(sheet);
  for (const group of groups) {
    const kit = group.answers.find(({ fieldId }) => fieldId === PART_OF_ID);
    const name = kit ? `${kit.text}: ${group.name}` : group.name;
    if (hasPlayers(group)) {
      const title = heading(sheet, name);
      yield* [gap(22), ...title];
      yield* playersTable(sheet, group, title);
    }
    const proofs = printedProofs(group);
    if (proofs.length === 0) continue;
    const head = [...heading(sheet, say('proofOf', { name })), ...kept([gap(3)])];
    yield* [gap(22), ...head];
    yield* proofGrid(sheet, { group, proofs, letters, head });
    for (const warning of group.warnings ?? []) yield* [...paragraph(sheet, warning, BODY), gap(6)];
  }
}
