import { teamRows, teamTable } from '../cart/team';
import type { GroupView, LineView } from '../cart/view';
import { groupBy } from '../lists/group-by';
import { type Money, sum } from '../money/money';
import type { LineRow } from '../pricing/model';
import { cartText } from '../text/cart';
import { translator, type Wording } from '../text/wording';
import { unitsIn } from './join-alike';

export interface GoodsRow extends Pick<LineRow, 'label' | 'count' | 'each' | 'amount'> {
  /** An option or a fee, which belongs to the goods above it. */
  isExtra: boolean;
  about: string[];
}

/** A row for the garments at each price, whatever their sizes, and then the options and fees. They sum to the group's total. */
export function goodsRows(group: GroupView, wording: Wording): GoodsRow[] {
  const say = translator(cartText, wording);
  const bases = group.lines.flatMap((line) => baseRows(line).map((row) => ({ ...row, line })));
  const answers = [...group.answers, ...(unitsIn(group) === 1 ? group.lines.flatMap((line) => line.answers) : [])];
  const prices = [...groupBy(bases, ({ label, each }) => `${each} ${label}`).values()];

  const goods = prices.map((alike): GoodsRow => {
    const { common, sizeLabel, sizes } = teamTable({
      ...group,
      lines: alike.map(({ line, count }) => ({ ...line, quantity: count, answers: [] })),
    });
    const counts = sizes.map(({ name, count }) =>
      say('sizeCount', { size: name, count }).replace(/ (?=[×\d])/g, '\u00a0'),
    );
    const [{ label, each }] = alike;
    return {
      label: label ? `${group.name} (${label})` : group.name,
      count: sum(alike.map(({ count }) => count)),
      each,
      amount: sum(alike.map(({ amount }) => amount)),
      isExtra: false,
      about: [
        common.map(({ name, value }) => `${name}: ${value}`).join(' · '),
        sizeLabel && `${sizeLabel}: ${counts.join(' · ')}`,
        answers.map((answer) => `${answer.label}: ${answer.text}`).join(' · '),
      ].filter(Boolean),
    };
  });
  const rows = group.lines.flatMap((line) => line.rows).filter(({ kind }) => kind !== 'base');
  const fees = group.fees.map((fee) => ({ ...fee, each: fee.amount, count: 1 }));
  const extras = teamRows({ lines: [{ rows: [...rows, ...fees] }], fees: [] });
  return [...goods, ...extras.map((row) => ({ ...row, isExtra: true, about: [] }))];
}

/** Free garments have no price row, and are listed all the same. A row has a label only where a field sets the price. */
function baseRows({ rows, quantity }: LineView): { label: string; count: number; each: Money; amount: Money }[] {
  const priced = rows
    .filter(({ kind }) => kind === 'base')
    .map((row) => ({ ...row, label: row.fieldId === null ? '' : row.label }));
  const free = quantity - sum(priced.map(({ count }) => count));
  return free > 0 ? [...priced, { label: '', count: free, each: 0, amount: 0 }] : priced;
}
