import { buffer } from 'node:stream/consumers';
import { sum } from '~/core/money/money';
import { joinAlike } from '~/core/papers/join-alike';
import type { Paper } from '~/core/papers/paper';
import { paperText } from '~/core/text/papers';
import { translator } from '~/core/text/wording';
import type { Context } from '../../platform/context';
import { linkPanel, notesOf } from './closing';
import { garmentSections } from './garments';
import { footOf, opening } from './letterhead';
import { MARGIN, QUIET } from './look';
import { newSheet, PAGE_SIZES } from './new-sheet';
import { paginate } from './paginate';
import { goodsTable, totalsBlock } from './prices';
import type { Sheet, Strip } from './sheet';
import { gap, paragraph } from './strips';
import { turnTaker } from './turns';

/** The countries whose paper is US Letter, as the Unicode CLDR lists them. */
const LETTER_COUNTRIES = 'BZ CA CL CO CR GT MX NI PA PH PR SV US VE'.split(' ');
const BELOW_FOOT = 28;

/** Lays the whole paper out first, since each page says how many there are, and then draws it. */
export async function writePdf(ctx: Context, paper: Paper): Promise<Uint8Array> {
  const { shop_location, default_country, accent_color } = ctx.settings;
  const [pageWidth, pageHeight] =
    PAGE_SIZES[LETTER_COUNTRIES.includes(shop_location?.country ?? default_country) ? 'letter' : 'a4'];
  const sheet = newSheet(ctx, paper.title, pageWidth - 2 * MARGIN);
  const { doc } = sheet;
  const giveWay = turnTaker();
  const foot = footOf(sheet, paper);
  const footTop = pageHeight - BELOW_FOOT - sum(foot.strips(1, 1).map(({ height }) => height));

  const strips = await opening(sheet, paper);
  for (const strip of body(sheet, paper, foot.overflow)) {
    strips.push(strip);
    await giveWay();
  }
  const pages = paginate(strips, footTop - MARGIN - 6);

  const drawFrom = async (start: number, all: Strip[]) => {
    let top = start;
    for (const strip of all) {
      await strip.draw?.(top);
      top += strip.height;
      await giveWay();
    }
  };
  for (const [at, page] of pages.entries()) {
    doc.addPage({ size: [pageWidth, pageHeight], margin: 0 }).translate(MARGIN, 0);
    if (at === 0) doc.rect(0, MARGIN - 18, sheet.width, 4).fill(accent_color);
    await drawFrom(MARGIN, page);
    await drawFrom(footTop, foot.strips(at + 1, pages.length));
  }
  doc.end();
  return buffer(doc);
}

function* body(sheet: Sheet, paper: Paper, footer: string[]): Generator<Strip> {
  const groups = joinAlike(paper.groups);
  yield* goodsTable(sheet, groups, paper);
  yield* totalsBlock(sheet, paper);
  yield* notesOf(sheet, [...paper.notes, ...footer]);
  yield* linkPanel(sheet, paper);
  yield* garmentSections(sheet, groups);
  const example = sheet.type.coded;
  if (example)
    yield* [gap(14), ...paragraph(sheet, translator(paperText, sheet.ctx.settings)('coded', { example }), QUIET)];
}
