import type { Transaction } from '../../platform/shop';
import { db } from './tables';

/** Its items and rounds go with it. The caller sees to it that it has no orders. */
export async function dropStore(tx: Transaction, id: number): Promise<void> {
  await db(tx).deleteFrom('stores').where('id', '=', id).execute();
  tx.announce('stores');
  tx.announce(`store:${id}`);
}

/** The caller sees to it that it has no stores. */
export async function dropClub(tx: Transaction, id: number): Promise<void> {
  await db(tx).deleteFrom('clubs').where('id', '=', id).execute();
}
