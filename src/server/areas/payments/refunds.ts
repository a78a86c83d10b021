import type { Context } from '../../platform/context';
import type { Transaction } from '../../platform/shop';
import { randomToken } from '../../platform/tokens';
import type { Refund, RefundRow } from './tables';
import { db } from './tables';

export async function addRefund(
  tx: Transaction,
  draft: Omit<Refund, 'id' | 'token' | 'reference' | 'state' | 'createdAt'>,
): Promise<Refund> {
  const { orderId, paymentId, creditId, restock, ...rest } = draft;
  const row = await db(tx)
    .insertInto('refunds')
    .values({
      ...rest,
      order_id: orderId,
      payment_id: paymentId,
      credit_id: creditId,
      restock: JSON.stringify(restock),
      token: randomToken(),
      reference: null,
      state: 'requested',
      created_at: tx.now(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  return fromRow(row);
}

/** Oldest first. */
export async function refundsOf(ctx: Context, orderId: number): Promise<Refund[]> {
  return (await db(ctx).selectFrom('refunds').selectAll().where('order_id', '=', orderId).orderBy('id').execute()).map(
    fromRow,
  );
}

export async function updateRefund(
  tx: Transaction,
  id: number,
  { creditId, ...change }: Partial<Pick<Refund, 'state' | 'reference' | 'amount' | 'creditId'>>,
): Promise<void> {
  await db(tx)
    .updateTable('refunds')
    .set({ ...change, credit_id: creditId })
    .where('id', '=', id)
    .execute();
}

/** False when the provider has answered for it meanwhile. */
export async function giveUpRefund(tx: Transaction, id: number): Promise<boolean> {
  const { numUpdatedRows } = await db(tx)
    .updateTable('refunds')
    .set({ state: 'failed' })
    .where('id', '=', id)
    .where('state', '=', 'requested')
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}

/** A reason is typed by staff, and may name the customer. */
export async function forgetRefundReasons(tx: Transaction, orderId: number): Promise<void> {
  await db(tx).updateTable('refunds').set({ reason: '' }).where('order_id', '=', orderId).execute();
}

/** Whether the provider has taken the refund on. */
export function isUnderWay({ state }: Pick<Refund, 'state'>): boolean {
  return state === 'pending' || state === 'done';
}

function fromRow({
  order_id,
  payment_id,
  credit_id,
  restock,
  created_at,
  ...rest
}: RefundRow & { id: number }): Refund {
  return {
    ...rest,
    orderId: order_id,
    paymentId: payment_id,
    creditId: credit_id,
    restock: JSON.parse(restock),
    createdAt: created_at,
  };
}

const OF_CHANGE = 'for change\n';

/** The key of the refund that settles a change. */
export function changeRefundKey(changeId: number): string {
  return OF_CHANGE + changeId;
}

export function isOfChange({ key }: Pick<Refund, 'key'>): boolean {
  return key.startsWith(OF_CHANGE);
}
