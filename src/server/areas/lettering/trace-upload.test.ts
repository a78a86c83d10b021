import { expect, it } from 'vitest';
import { PLAIN_AREA } from '~/core/lettering/editing';
import { outsideRanges } from '~/core/lettering/fonts';
import { setText } from '~/core/lettering/layout';
import { contoursOf } from '~/core/production/contours';
import { madeFont } from '../../platform/fonts/font.fixture';
import { traceUpload } from './trace-upload';

/** A closed line through so many points, which crosses itself if it `skips` some. */
const ring =
  (points: number, skips = 1) =>
  (path) => {
    for (let at = 0; at < points; at += 1) {
      const angle = (2 * Math.PI * at * skips) / points;
      path[at === 0 ? 'moveTo' : 'lineTo'](
        Math.round(350 + 350 * Math.cos(angle)),
        Math.round(350 + 350 * Math.sin(angle)),
      );
    }
    path.close();
  };

it('cuts an OTF’s curves true to shape and size, and knows what it cannot print', async () => {
  const drawn = { Z: () => {}, '©': ring(600), '®': ring(31, 15) };
  const { ranges, typeface } = await traceUpload(madeFont({ characters: "HZ7'©®אب", drawn }));
  expect(outsideRanges('H 7’Zh©®אب😀', ranges)).toEqual(['Z', 'h', '©', '®', 'א', 'ب', '😀']);

  const { d } = setText('H', { ...PLAIN_AREA, heightMm: 70, outlineMm: 0 }, typeface);
  expect(d).toMatch(/^M[LQ\d .-]+Z$/);
  const [points] = contoursOf(d, 0);
  const area = points.reduce((sum, { x, y }, at) => sum + (points.at(at - 1).x * y - x * points.at(at - 1).y) / 2, 0);
  // The cubic encloses three fifths of the box of its control points.
  expect(Math.abs(area) / (60 * 70)).toBeCloseTo(0.6, 2);
});

it('measures a font of numbers by its digits', async () => {
  const { typeface } = await traceUpload(madeFont({ characters: '0123456789' }));
  expect(setText('7', { ...PLAIN_AREA, outlineMm: 0 }, typeface).bounds.height).toBeCloseTo(PLAIN_AREA.heightMm);
});

it.each([
  ['a letter of too many steps', { drawn: { B: ring(600) } }, 'has a “B” that is too intricate'],
  ['a scribble', { drawn: { C: ring(31, 15) } }, 'has a “C” that is too intricate'],
  ['only signs', { characters: '*+' }, 'has no capitals or digits'],
])('refuses a font with %s', async (_, plan, reason) => {
  await expect(traceUpload(madeFont(plan))).rejects.toThrow(`Club.otf ${reason}`);
});
