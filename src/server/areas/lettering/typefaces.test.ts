import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { ALPHABETS, smallLettersOf } from '~/core/lettering/alphabets';
import { PLAIN_AREA } from '~/core/lettering/editing';
import { frameOf } from '~/core/lettering/frame';
import { setText } from '~/core/lettering/layout';
import { FONT_IDS } from '~/core/lettering/model';
import { joinPages, pagesFor } from '~/core/lettering/typeface';
import { builtInTypeface } from './built-in-fonts';
import { typefaceAtHand, typefacePage } from './typefaces';

const NAMES = [
  "O'NEIL",
  'O’NEIL',
  'JOSÉ',
  'ŁUKASZ',
  'NGUYỄN',
  'ĐẶNG',
  'ŠEŠKO',
  'ÇAĞLAR İŞ',
  'ØDEGÅRD',
  'Þór Weiß',
  'ȚUȘ',
  'ΠΑΠΑΔΟΠΟΥΛΟΣ',
  'Άγγελος Ϊ',
  'ГАЛЬЦОВА-ЙОВИЋ',
  'Ґудзʼ Їжак',
];
const KEYBOARD = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

const outlinesOf = ({ text, area }) => setText(text, area, typefaceAtHand(area.font, text));

describe.each(FONT_IDS)('the font %s', (font) => {
  const area = { ...PLAIN_AREA, font, outlineMm: 0 };

  it('has the keyboard’s characters and those of Latin, Greek and Cyrillic names, but no Chinese', () => {
    const alphabets = ALPHABETS.map(({ characters }) => characters + smallLettersOf(characters)).join('');
    expect(outlinesOf({ text: `${KEYBOARD}${alphabets}${NAMES.join(' ')} 李`, area }).missing).toEqual(['李']);
  });

  it('sets a capital at its real height, and kerns', () => {
    const width = (text: string) => outlinesOf({ text, area: { ...area, spacing: 0 } }).bounds.width;
    for (const text of 'HΠШ') expect(outlinesOf({ text, area }).bounds.height).toBeCloseTo(area.heightMm, 1);
    expect(width('LT')).toBeLessThan(
      setText('LT', { ...area, spacing: 0 }, { ...builtInTypeface(font, false), kerning: {} }).bounds.width,
    );
  });

  it('draws the same from a browser’s pages as on the server', async () => {
    for (const text of NAMES) {
      const fetched = joinPages(await Promise.all(pagesFor(text).map((page) => typefacePage(null, font, page))));
      expect(setText(text, area, fetched)).toEqual(outlinesOf({ text, area }));
    }
  });

  it('sends no Greek or Cyrillic with a Latin name', async () => {
    const pages = await Promise.all(pagesFor('Nguyễn O’Neil Šeško').map((page) => typefacePage(null, font, page)));
    expect(JSON.stringify(pages)).not.toMatch(/[\p{sc=Greek}\p{sc=Cyrillic}]/u);
  });

  it.each([-30, 0, 30])('keeps stacked accents, tails and long names in the frame at an arch of %d', (arch) => {
    const style = { ...area, arch, outlineMm: 3 };
    const frame = frameOf(style);
    for (const text of [...NAMES, 'ẴẨỖ gjy', 'ANTETOKOUNMPO', 'W'.repeat(200)]) {
      const { x, y, width, height } = outlinesOf({ text, area: style }).bounds;
      expect(Math.max(-x, x + width), text).toBeLessThan(style.widthMm / 2 + 0.01);
      expect(Math.max(-y, y + height), text).toBeLessThan(frame.height / 2);
    }
  });
});

it.each([
  ['athletic', 'ec54c8138907'],
  ['sprint', 'b95dbcae9d13'],
  ['headline', 'ecad3ab9583e'],
  ['block', '5ea66a7cb8ee'],
  ['varsity', 'c0f3d81aa274'],
])('sets %s as release 0.1.0 did, so that a remake matches its team', (font, hash) => {
  const { d } = outlinesOf({ text: "O'NEIL-ŁUKASZ Nguyễn 0123456789", area: { ...PLAIN_AREA, font, outlineMm: 0 } });
  expect(createHash('sha256').update(d).digest('hex').slice(0, 12)).toBe(hash);
});
