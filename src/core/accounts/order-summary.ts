import type { Picture } from '../catalog/product';
import type { Money } from '../money/money';
import type { Order } from '../orders/order';

/** One row of a customer's orders table. */
export interface OrderSummary
  extends Pick<Order, 'id' | 'placedAt' | 'payment' | 'fulfilment' | 'currency' | 'paymentMethod' | 'onTerms'> {
  total: Money;
  balanceDue: Money;
  isPickup: boolean;
  /** Of its products, each once. */
  names: string[];
  picture: Picture | null;
  units: number;
}

export interface OrderList {
  orders: OrderSummary[];
  page: number;
  pages: number;
}
