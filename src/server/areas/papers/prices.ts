import type { GroupView } from '~/core/cart/view';
import { formatMoney, sum } from '~/core/money/money';
import { type GoodsRow, goodsRows } from '~/core/papers/goods';
import type { Labelled, Paper } from '~/core/papers/paper';
import { sumsOf } from '~/core/papers/sums';
import { paperText } from '~/core/text/papers';
import { translator } from '~/core/text/wording';
import { BODY, GUTTER, LABEL, QUIET, STRONG, TOTAL } from './look';
import type { Sheet, Strip } from './sheet';
import { type Cell, type Column, columnsOf, gap, kept, row, rule, ruled, type Text, tableHead } from './strips';
import type { Style } from './typesetter';

const INDENT = 10;

export function* goodsTable(sheet: Sheet, groups: GroupView[], { currency }: Paper): Generator<Strip> {
  const { ctx, type, width } = sheet;
  const say = translator(paperText, ctx.settings);
  const goods = groups.map((group) => goodsRows(group, ctx.settings));
  const figuresOf = ({ count, each, amount }: GoodsRow) => [
    `${count}`,
    formatMoney(each, currency),
    formatMoney(amount, currency),
  ];
  const labels = [say('quantity'), say('each'), say('amount')];
  const figures = goods.flat().map(figuresOf);
  // A figure is never broken over two lines, so its column is as wide as the widest.
  const widths = labels.map((label, at) => {
    const least = Math.min(Math.max(type.widthOf(label, LABEL) + 1, 52), 90);
    return figures.reduce((widest, each) => Math.max(widest, type.widthOf(each[at] ?? '', BODY) + 1), least);
  });
  const itemWidth = width - sum(widths) - widths.length * GUTTER;
  const numeric = columnsOf([itemWidth, ...widths])
    .slice(1)
    .map((column): Column => ({ ...column, align: 'right' }));
  const head = tableHead(sheet, [{ x: 0, width: itemWidth }, ...numeric], [say('item'), ...labels]);

  const stripsOf = (each: GoodsRow) => {
    const x = each.isExtra ? INDENT : 0;
    const texts: Text[] = [
      [each.label, each.isExtra ? BODY : STRONG],
      ...each.about.map((text): Text => [text, QUIET]),
    ];
    const shown = figuresOf(each);
    const cells = numeric.map((column, at): Cell => ({ ...column, texts: [[shown[at] ?? '', BODY]] }));
    return row(sheet, [{ x, width: itemWidth - x, texts }, ...cells]);
  };
  yield* head;
  for (const rows of goods)
    yield* ruled(
      sheet,
      rows.flatMap((each) => [gap(each.isExtra ? 1 : 4), ...stripsOf(each)]),
      head,
      8,
    );
}

export function totalsBlock(sheet: Sheet, paper: Paper): Strip[] {
  const { before, total, included } = sumsOf(paper, sheet.ctx.settings);
  const from = sheet.width / 2 + GUTTER / 2;
  const line = ([label, value]: Labelled, style: Style) => {
    const width = Math.min(sheet.type.widthOf(value, style) + 1, sheet.width * 0.33);
    const cells: Cell[] = [
      { x: from, width: sheet.width - from - width - GUTTER, texts: [[label, style]] },
      { x: sheet.width - width, width, align: 'right', texts: [[value, style]] },
    ];
    return row(sheet, cells, 15);
  };
  return [
    ...kept([
      gap(2),
      ...before.flatMap((each) => line(each, BODY)),
      rule(sheet, 'heavy', 10, from),
      ...line(total, TOTAL),
      ...included.flatMap((each) => line(each, QUIET)),
      gap(4),
      ...paper.afterTotal.flatMap((each) => line(each, BODY)),
    ]),
    gap(8),
  ];
}
