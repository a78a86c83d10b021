import type { Item } from '~/core/catalog/product';
import { addShare, type StockShare, totalOfShares } from '~/core/orders/stock-shares';
import type { StockClaim, StockWants } from '~/core/orders/stock-wants';
import { checkoutText } from '~/core/text/checkout';
import { translator } from '~/core/text/wording';
import { reserveSlots } from '../../areas/bookings';
import { type PricedCart, wantsOf } from '../../areas/cart';
import { countUnitsSold } from '../../areas/catalog';
import { type Holder, type Movement, reserveStock } from '../../areas/stock';
import { Refusal } from '../../platform/refusal';
import type { Transaction } from '../../platform/shop';

interface Taking extends Holder {
  shares: StockShare[];
}

/** Takes the cart's goods and places, or refuses. Gives the movements, to be recorded once the order has its number. */
export async function takeStock(tx: Transaction, cart: PricedCart): Promise<Movement[]> {
  const items = cart.sold.flatMap(({ lines, extras }) => [...lines, ...extras]).map(({ item }) => item);
  const movements = await takeWanted(tx, wantsOf(cart), items);
  for (const { extras } of cart.sold) for (const { product } of extras) tx.announce(`product:${product.id}`);
  return movements;
}

/**
 * The same for wants that may have been written down earlier. `items` say which count each is drawn from today.
 * Sales and restocks all lock counts first, then slots, then products, then the coupon, so that none deadlock.
 */
export async function takeWanted(tx: Transaction, wants: StockWants, items: readonly Item[]): Promise<Movement[]> {
  const takings = takingsOf(wants.claims, items);
  const goods = takings.filter(({ slot }) => slot === null);
  const left = await reserveStock(tx, new Map(goods.map(({ itemId, shares }) => [itemId, totalOfShares(shares)])));
  if (!left) throw new Refusal(translator(checkoutText, tx.settings)('cartChanged'));
  const booked = await reserveSlots(tx, wants.places);
  await countUnitsSold(tx, new Map(wants.unitsByProduct));
  for (const { productId } of goods) tx.announce(`product:${productId}`);

  return takings.flatMap((taking) => {
    const places = booked.find(({ productId, start }) => productId === taking.productId && start === taking.slot);
    const balance = places ? -places.taken : left.get(taking.itemId);
    return balance === undefined ? [] : { ...taking, balance, change: -totalOfShares(taking.shares) };
  });
}

/** The claims by the count or slot that they draw on. What is not counted has none. */
function takingsOf(claims: readonly StockClaim[], items: readonly Item[]): Taking[] {
  const holders = new Map(items.flatMap(({ id, stock }) => (stock.quantity === null ? [] : [[id, stock.holderId]])));
  const takings = new Map<string, Taking>();
  for (const { productId, slot, share, ...claim } of claims) {
    const itemId = slot === null ? holders.get(claim.itemId) : claim.itemId;
    if (itemId === undefined) continue;
    const taking = takings.get(`${itemId} ${slot}`) ?? { productId, itemId, slot, shares: [] };
    addShare(taking.shares, { ...share });
    takings.set(`${itemId} ${slot}`, taking);
  }
  return [...takings.values()];
}
