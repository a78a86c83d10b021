import { type Address, blankAddress } from '../address/address';
import type { Order, OrderGroup } from '../orders/order';
import type { PriceRow } from '../pricing/model';
import { NO_PRODUCT } from '../quotations/free-lines';

/** Keeps what the books need: what was sold, every amount, and the region that decided the tax. */
export function anonymised(order: Order, optionLabel: string): Order {
  const region = ({ country, state }: Address) => ({ ...blankAddress(country), state });
  // A label may quote what was typed, and so may a line that staff wrote.
  const written = order.groups.flatMap(({ productId, name }) => (productId === NO_PRODUCT ? name : []));
  const unlabelled = <Row extends PriceRow>(rows: Row[]) =>
    rows.map((row) => (row.fieldId === null && !written.includes(row.label) ? row : { ...row, label: optionLabel }));
  const plain = (group: OrderGroup): OrderGroup => ({
    ...group,
    ...(group.productId === NO_PRODUCT && { name: optionLabel }),
    answers: [],
    entered: {},
    fees: unlabelled(group.fees),
    lines: group.lines.map((line) => ({
      ...line,
      answers: [],
      entered: { choices: line.entered.choices, units: [] },
      rows: unlabelled(line.rows),
      unitPrices: line.unitPrices.map((unit) => ({ ...unit, rows: unlabelled(unit.rows) })),
    })),
  });
  return {
    ...order,
    accountId: null,
    customerId: null,
    email: '',
    phone: '',
    note: '',
    billing: region(order.billing),
    shipping: order.shipping && region(order.shipping),
    groups: order.groups.map(plain),
  };
}
