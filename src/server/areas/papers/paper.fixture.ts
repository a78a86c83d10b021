import { spawnSync } from 'node:child_process';
import sharp from 'sharp';
import { noteOf } from '~/core/kits/wearer';
import { PLAIN_AREA } from '~/core/lettering/editing';
import { sum } from '~/core/money/money';
import { lacks } from '../../../../tests/support/servers/tools';

export const lacksPoppler = () => lacks(!spawnSync('pdftotext', ['-v']).error, 'Poppler’s pdftotext');

const DOLLARS = {
  code: 'USD',
  symbol: '$',
  position: 'left',
  decimals: 2,
  decimalSeparator: '.',
  thousandsSeparator: ',',
};

export const answer = (label: string, text: string, more = {}) => ({ ...noteOf(label, label, text), ...more });

const priceRow = (kind: string, label: string, each: number, count: number) => ({
  kind,
  label,
  fieldId: kind === 'base' ? null : label,
  each,
  count,
  amount: each * count,
});

/** Jerseys at $50, or $55 in 2XL, with a name at $6. Each player is a line of their own, as after many changes. */
export function jerseys(players: [name: string, size: string][], more = {}) {
  const lines = players.map(([name, size], at) => {
    const rows = [priceRow('base', 'Jersey', size === '2XL' ? 5500 : 5000, 1), priceRow('option', 'Name', 600, 1)];
    return {
      key: `line ${at}`,
      choices: [
        { name: 'Colour', value: 'Red' },
        { name: 'Size', value: size },
      ],
      quantity: 1,
      answers: [answer('Name', name, { unit: at + 1 })],
      rows,
      total: sum(rows.map(({ amount }) => amount)),
    };
  });
  const group = { productId: 1, name: 'Jersey', answers: [], lines, fees: [], ...more };
  return { ...group, total: sum([...lines.map(({ total }) => total), ...group.fees.map(({ amount }) => amount)]) };
}

/** One side, with a name in this ink and a crest. */
export function lettering(key: string, fill = '#00ff00') {
  const areas = [
    { ...PLAIN_AREA, fieldId: 'Name', x: 50, y: 30, ink: { fill, outline: '#000000' } },
    { ...PLAIN_AREA, fieldId: 'Crest', kind: 'artwork', x: 50, y: 60, width: 20, widthMm: 90, heightMm: 90 },
  ];
  const picture = { id: 1, key, width: 400, height: 500 };
  return { colorAttribute: null, designFieldId: null, sides: [{ name: 'Back', picture, variants: [], areas }] };
}

export function paperOf(groups, more = {}) {
  const subtotal = sum(groups.map(({ total }) => total));
  return {
    title: 'Quote 12',
    facts: [['Valid until', '31 January 2027']],
    addresses: [{ label: 'For', lines: ['Dana Reyes', '12 Court Street'] }],
    groups,
    totals: { subtotal, coupon: null, discount: 0, shipping: null, taxes: [], taxIncluded: false, total: subtotal },
    afterTotal: [],
    currency: DOLLARS,
    notes: [],
    link: null,
    ...more,
  };
}

/** Runs one of Poppler's programs on a PDF. It fails on any complaint, since Poppler mends what a stricter reader would refuse. */
function run(pdf: Uint8Array, program: string, args: string[]): Buffer {
  const { stdout, stderr, status } = spawnSync(program, args, { input: pdf, maxBuffer: 1e8 });
  if (status !== 0 || stderr.length > 0) throw new Error(`${program}: ${stderr}`);
  return stdout;
}

export const poppler = (pdf: Uint8Array, program: string, ...args: string[]) => run(pdf, program, args).toString();

/** Each page's text, in lines as they stand, with single spaces. */
export function pagesOf(pdf: Uint8Array): string[] {
  const pages = poppler(pdf, 'pdftotext', '-layout', '-', '-').split('\f').slice(0, -1);
  return pages.map((page) => page.replace(/[^\S\n]+/g, ' ').replace(/ ?\n\s*/g, '\n'));
}

/** How many pixels of the first page are close to each of these colours. */
export async function pixelsOf(pdf: Uint8Array, colors: number[][]): Promise<number[]> {
  const pixels = await sharp(run(pdf, 'pdftoppm', ['-png', '-r', '60', '-singlefile', '-']))
    .raw()
    .toBuffer();
  return colors.map((color) => {
    let count = 0;
    for (let at = 0; at < pixels.length; at += 3)
      if (color.every((part, of) => Math.abs(pixels[at + of] - part) < 30)) count += 1;
    return count;
  });
}
