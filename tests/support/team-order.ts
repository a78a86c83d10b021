import type { Answers } from '../../src/core/fields/answers';
import type { OrderEdit } from '../../src/core/orders/change';
import { checkOut } from './checkout';
import { JERSEY, picture, RED_M, upload } from './custom-fields';
import type { Clerk } from './office';
import type { TestShop } from './shop';
import { Shopper } from './shopper';

/** Two named jerseys with a crest, to be paid by transfer. Gives the order's number. */
export async function teamOrder(shop: TestShop, entries = {}, answers = {}): Promise<number> {
  const shopper = new Shopper(shop);
  const details = { product_id: await shopper.productId(JERSEY), name: 'crest' };
  const { file } = await upload(shopper, details, 'hawks.png', await picture().png().toBuffer());
  await shopper.add(JERSEY, {
    ...RED_M,
    quantity: 2,
    team_name: 'HAWKS',
    add_crest: 'yes',
    crest: `${file.file}||${file.file_name}`,
    player_name_1: "O'NIEL",
    player_number_1: '00',
    player_name_2: '<b>BO</b>',
    player_number_2: '0',
    ...answers,
  });
  const placed = await checkOut(shopper, entries);
  const [, id] = /order-received\/(\d+)/.exec(placed.headers.get('location') ?? '') ?? [];
  if (!id) throw new Error(`The checkout answered ${placed.status}.`);
  return Number(id);
}

/** What the back office sends to save an edit, once it has shown what the edit would do. */
export async function changeRequest(staff: Clerk, id: number, edit: OrderEdit, keepsPrice = false) {
  const { revision, difference, spoiled, settlements } = await staff.ask('changes/preview', { id, edit, keepsPrice });
  const agreed = { difference: difference.total, spoiled };
  return { id, edit, keepsPrice, revision, agreed, key: crypto.randomUUID(), settle: settlements[0] };
}

/** An edit of the answers of an order's first product: one unit's, or with null those that all share. */
export function answersEdit(unit: number | null, answers: Answers): OrderEdit {
  return { items: [{ position: 0, ...(unit === null ? { answers } : { rows: [{ number: unit, answers }] }) }] };
}

/** Changes typed answers, keeping the price and sending no mail. */
export async function correct(staff: Clerk, id: number, unit: number | null, texts: Record<string, string>) {
  const answers = Object.fromEntries(Object.entries(texts).map(([fieldId, text]) => [fieldId, { text }]));
  const request = await changeRequest(staff, id, answersEdit(unit, answers), true);
  await staff.ask('changes/save', { ...request, mail: false });
}

/** Uploads a new crest as the change screen does, and gives the answer that names it. */
export async function newCrest(staff: Clerk, name: string, bytes: Buffer): Promise<Answers> {
  const details = { product_id: await staff.productId(JERSEY), name: 'crest' };
  const { token } = await (await staff.get('/?wc-ajax=visitor')).json();
  const { view } = await upload(staff, details, name, bytes, { 'x-wp-nonce': token });
  return { crest: { files: [view] } };
}
