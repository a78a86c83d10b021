import type { Credit } from '~/core/orders/credit';
import type { Order } from '~/core/orders/order';
import { followEarnings } from '../../areas/club-earnings';
import { followPlayers } from '../../areas/club-players';
import type { Transaction } from '../../platform/shop';

/** Keeps a club's numbers, register and earnings in step with an order of its store. Repeats change nothing. */
export async function followClubOrder(tx: Transaction, order: Order, credits: readonly Credit[]): Promise<void> {
  const { store } = order;
  if (!store) return;
  const pending = new Set(credits.flatMap(({ id, creditedAt }) => (creditedAt === null ? id : [])));
  await followPlayers(tx, { ...order, store }, pending);
  await followEarnings(tx, { ...order, store }, pending);
}
