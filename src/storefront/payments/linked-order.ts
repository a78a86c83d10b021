import type { Order } from '~/core/orders/order';
import { notFound, type PageScope } from '../scope';

/** The order that a private link names. */
export async function findLinkedOrder(
  { shop, server }: PageScope,
  id: string,
  request: Request,
): Promise<Order | null> {
  const key = new URL(request.url).searchParams.get('key') ?? '';
  return /^\d{1,15}$/.test(id) ? server.orders.orderByLink(shop, Number(id), key) : null;
}

/** The same, or the 404 page. It cannot tell a replaced link from a guess, so it gives no order away. */
export async function linkedOrder(scope: PageScope, id: string, request: Request): Promise<Order> {
  return (await findLinkedOrder(scope, id, request)) ?? notFound('order');
}
