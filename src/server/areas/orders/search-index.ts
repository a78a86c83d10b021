import { searchWords } from '~/core/listing/words';
import type { Order } from '~/core/orders/order';
import type { Transaction } from '../../platform/shop';
import { orderById } from './find-orders';
import { db } from './tables';

/** Every word has a space on both sides, and a bar keeps a phrase from running on into the next. */
function phrases(texts: string[]): string {
  const distinct = new Set(texts.map((text) => searchWords(text).join(' ')).filter(Boolean));
  return [...distinct].map((phrase) => ` ${phrase} `).join('|');
}

export async function saveSearchText(
  tx: Transaction,
  {
    id,
    billing,
    email,
    phone,
    groups,
    purchaseOrder = '',
  }: Pick<Order, 'id' | 'billing' | 'email' | 'phone' | 'groups' | 'purchaseOrder'>,
): Promise<void> {
  const answers = [...groups, ...groups.flatMap(({ lines }) => lines)].flatMap((part) => part.answers);
  const texts = {
    name: phrases([`${billing.firstName} ${billing.lastName}`]),
    details: phrases([phone, phone.replace(/\D/g, ''), purchaseOrder, ...groups.map(({ name }) => name)]),
    answers: phrases(answers.flatMap(({ internal, text }) => (internal ? [] : text))),
    hidden: phrases([email, ...answers.flatMap(({ internal, text }) => (internal ? text : []))]),
  };
  await db(tx)
    .insertInto('order_search')
    .values({ order_id: id, ...texts })
    .onConflict((conflict) => conflict.column('order_id').doUpdateSet(texts))
    .execute();
}

/** Call it after any change to an order's name, e-mail address, phone, purchase order, products or answers. */
export async function indexOrder(tx: Transaction, id: number): Promise<void> {
  const order = await orderById(tx, id);
  if (order) await saveSearchText(tx, order);
}
