import type { Paper } from '~/core/papers/paper';
import { paperText } from '~/core/text/papers';
import { translator } from '~/core/text/wording';
import { picturesById } from '../content';
import { BODY, GUTTER, INK, LABEL, QUIET, SOFT_INK, STRONG, TITLE } from './look';
import type { Sheet, Strip } from './sheet';
import { type Cell, capitals, columnsOf, gap, row, rule, type Text } from './strips';

const LOGO = { width: 170, height: 44 };
const FOOT_LEADING = 11;
/** A longer footer is printed once, after the notes. */
const FOOTER_LINES = 4;

/** The top of the first page: who sends the paper, what it is, and to whom. */
export async function opening(sheet: Sheet, { title, facts, addresses }: Paper): Promise<Strip[]> {
  const { shop_name, invoice_seller } = sheet.ctx.settings;
  const half = (sheet.width - GUTTER) / 2;
  const [left, right] = [0, half + GUTTER].map((x) => ({ x, width: half })) as [Cell, Cell];
  const logo = await logoOf(sheet);
  const name: Text[] = logo ? [] : [[capitals(sheet, shop_name), TITLE]];
  const names = row(
    sheet,
    [
      { ...left, texts: name },
      { ...right, align: 'right', texts: [[capitals(sheet, title), { ...TITLE, color: SOFT_INK }]] },
    ],
    32,
  );

  const named: Text[] = logo && !invoice_seller.trim().startsWith(shop_name) ? [[shop_name, STRONG]] : [];
  const seller = row(sheet, [{ ...left, texts: [...named, [invoice_seller.trim(), QUIET]] }]);
  const labels = Math.min(Math.max(0, ...facts.map(([label]) => sheet.type.widthOf(label, QUIET))) + 1, half / 2);
  const values = Math.min(
    Math.max(0, ...facts.map(([, value]) => sheet.type.widthOf(value, BODY))) + 1,
    half - labels - GUTTER,
  );
  const stated = facts.flatMap(([label, value]) =>
    row(sheet, [
      { x: sheet.width - values - GUTTER - labels, width: labels, texts: [[label, QUIET]] },
      { x: sheet.width - values, width: values, align: 'right', texts: [[value, BODY]] },
    ]),
  );

  const across = Math.max(2, Math.min(addresses.length, 3));
  const columns = columnsOf(Array.from({ length: across }, () => (sheet.width + GUTTER) / across - GUTTER));
  const addressed: Strip[] = [];
  for (let first = 0; first < addresses.length; first += across) {
    const cells = columns.flatMap((column, at): Cell | [] => {
      const address = addresses[first + at];
      return address
        ? {
            ...column,
            texts: [
              [address.label, LABEL],
              [address.lines.join('\n'), BODY],
            ],
          }
        : [];
    });
    addressed.push(gap(18), ...row(sheet, cells));
  }
  return [...beside(logo ? [logo] : [], names), gap(10), ...beside(seller, stated), ...addressed, gap(24)];
}

function beside(left: Strip[], right: Strip[]): Strip[] {
  return Array.from({ length: Math.max(left.length, right.length) }, (_, at) => ({
    height: Math.max(left[at]?.height ?? 0, right[at]?.height ?? 0),
    draw(top) {
      for (const strip of [left[at], right[at]]) strip?.draw?.(top);
    },
  }));
}

async function logoOf({ ctx, doc, pictures }: Sheet): Promise<Strip | null> {
  const { logo_picture, header_tone } = ctx.settings;
  const key = (await picturesById(ctx, [logo_picture])).get(logo_picture)?.key;
  const image = key && (await pictures.cutOut(key));
  if (!image) return null;
  const scale = Math.min(LOGO.width / image.width, LOGO.height / image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  // A logo for a dark header is light, and would vanish on paper.
  const pad = header_tone === 'dark' ? 8 : 0;
  return {
    height: height + 2 * pad,
    draw(top) {
      if (pad) doc.roundedRect(0, top, width + 2 * pad, height + 2 * pad, 3).fill(INK);
      pictures.draw(image, pad, top + pad, width, height);
    },
  };
}

interface Foot {
  strips(number: number, total: number): Strip[];
  /** The shop's footer, if it is too long to stand on every page. */
  overflow: string[];
}

/** The bottom of every page, which says what a loose sheet belongs to. */
export function footOf(sheet: Sheet, { title }: Paper): Foot {
  const { ctx, type, width } = sheet;
  const say = translator(paperText, ctx.settings);
  const footer = ctx.settings.invoice_footer.trim();
  const lines = footer ? row(sheet, [{ x: 0, width, texts: [[footer, QUIET]] }], FOOT_LEADING) : [];
  const fits = lines.length <= FOOTER_LINES;
  const numbering = (number: number, total: number): Text => [say('page', { number, total }), QUIET];
  const numberWidth = Math.min(type.widthOf(...numbering(888, 888)) + 1, width / 2);
  const strips = (number: number, total: number) => [
    rule(sheet, 'light', 10),
    ...(fits ? lines : []),
    ...row(
      sheet,
      [
        { x: 0, width: width - numberWidth - GUTTER, texts: [[`${title} · ${ctx.settings.shop_name}`, LABEL]] },
        { x: width - numberWidth, width: numberWidth, align: 'right', texts: [numbering(number, total)] },
      ],
      FOOT_LEADING,
    ).slice(0, FOOTER_LINES),
  ];
  return { strips, overflow: fits ? [] : [footer] };
}
