import type { GroupView } from '~/core/cart/view';
import { type UnitProof, unitProofs } from '~/core/lettering/proof';
import { letteringText } from '~/core/text/lettering';
import { translator } from '~/core/text/wording';
import { drawSide } from './draw-side';
import type { LetterDrawer } from './letter-shapes';
import { GUTTER, QUIET } from './look';
import type { Sheet, Strip } from './sheet';
import { type Cell, gap, keepsToNext, kept, row } from './strips';

const BETWEEN_SIDES = 3;
/** Of small proofs: a squad of eighteen, which fills a page. */
const ROWS_KEPT_WHOLE = 6;

/** The garments that have something printed on them, each with only its printed sides. */
export function printedProofs(group: GroupView): UnitProof[] {
  return unitProofs(group)
    .map((proof) => ({ ...proof, sides: proof.sides.filter(({ prints }) => prints.length > 0) }))
    .filter(({ sides }) => sides.length > 0);
}

interface Proofs {
  group: GroupView;
  proofs: UnitProof[];
  letters: LetterDrawer;
  /** Repeated on each new page. */
  head: Strip[];
}

/** Rows of garments, each with its sides next to one another and its number and size below. A few are shown larger. */
export function* proofGrid(sheet: Sheet, { group, proofs, letters, head }: Proofs): Generator<Strip> {
  const say = translator(letteringText, sheet.ctx.settings);
  const sides = proofs.reduce((most, proof) => Math.max(most, proof.sides.length), 1);
  const across = Math.max(1, Math.floor((proofs.length === 1 ? 3 : proofs.length === 2 ? 4 : 6) / sides));
  const step = (sheet.width + GUTTER) / across;
  const width = step - GUTTER;
  const size = Math.min((width + BETWEEN_SIDES) / sides - BETWEEN_SIDES, 180);

  for (let first = 0; first < proofs.length; first += across) {
    const garments = proofs.slice(first, first + across);
    const captions = garments.map(({ line, unit, count }, at): Cell => {
      const number = say(count > 1 ? 'units' : 'unit', { number: unit, last: unit + count - 1 });
      const choices = group.lines[line]?.choices.map(({ value }) => value).join(', ');
      return { x: at * step, width, texts: [[[number, choices].filter(Boolean).join(' · '), QUIET]] };
    });
    const pictures: Strip = {
      height: size + 2,
      async draw(y) {
        for (const [at, garment] of garments.entries())
          for (const [place, side] of garment.sides.entries())
            await drawSide(sheet, letters, side, { x: at * step + place * (size + BETWEEN_SIDES), y, size });
      },
    };
    const strips = [...kept([pictures, ...row(sheet, captions, 11)]), gap(8)].map((strip) => ({ ...strip, head }));
    const isKept = keepsToNext(first / across, Math.ceil(proofs.length / across), across > 2 ? ROWS_KEPT_WHOLE : 1);
    yield* isKept ? kept(strips) : strips;
  }
}
