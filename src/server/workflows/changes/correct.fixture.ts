import { requireOrder } from '../../areas/orders';
import { randomToken } from '../../platform/tokens';
import { changeOrder } from './change-order';

/** Staff retype answers of one product or kit, one row's or with null the shared ones, and keep its price. */
export async function correct(
  shop,
  id: number,
  row: number | null,
  texts: Record<string, string>,
  position = 0,
): Promise<void> {
  const answers = Object.fromEntries(Object.entries(texts).map(([fieldId, text]) => [fieldId, { text }]));
  await changeOrder(shop, id, {
    editor: { kind: 'staff', actor: 'staff@example.com', visitorId: 'staff' },
    edit: { items: [{ position, ...(row === null ? { answers } : { rows: [{ number: row, answers }] }) }] },
    revision: (await requireOrder(shop, id)).revision,
    key: randomToken(),
    keepsPrice: true,
    mail: false,
  });
}
