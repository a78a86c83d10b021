import type { Sort } from '~/core/listing/query';
import type { Money } from '~/core/money/money';
import { Bits } from './bits';

/** A set that a product can belong to. */
export type ProductMark = 'listed' | 'searchable' | 'featured' | `category:${string}` | `stars:${number}`;

/** A set that an item can belong to. A term's holds its attribute's key and its value. */
export type ItemMark = 'in-stock' | 'on-sale' | `price-step:${number}` | `term:${string}:${string}`;

/** One thing that can be bought: a simple product, or a variation. */
export interface IndexedItem {
  id: number;
  price: Money | null;
  marks: ItemMark[];
}

/** What a published product is sorted by, apart from its items' prices. */
export interface Entry {
  id: number;
  position: number;
  unitsSold: number;
  rating: number;
  reviews: number;
  createdAt: number;
}

export interface IndexedProduct {
  entry: Entry;
  marks: ProductMark[];
  /** At least one. */
  items: IndexedItem[];
}

/** A product's run of slots: its items' from `first`, and then its own. */
interface Run {
  first: number;
  slot: number;
  entry: Entry;
}

type PriceSort = 'price' | 'price-desc';

const NOTHING = new Bits();

const COMPARE: Record<Exclude<Sort, PriceSort>, (a: Entry, b: Entry) => number> = {
  menu_order: (a, b) => a.position - b.position,
  popularity: (a, b) => b.unitsSold - a.unitsSold,
  rating: (a, b) => b.rating - a.rating || b.reviews - a.reviews,
  date: (a, b) => b.createdAt - a.createdAt,
};

function byPrice(sort: Sort): sort is PriceSort {
  return sort === 'price' || sort === 'price-desc';
}

/** What has no price is last either way. */
function comparePrices(sort: PriceSort, a = Number.NaN, b = Number.NaN): number {
  return Number(Number.isNaN(a)) - Number(Number.isNaN(b)) || (sort === 'price' ? a - b : b - a);
}

/**
 * The catalogue's sort keys and filter marks, in memory. Counting each filter option in SQL reads every matching
 * row for every option; here it is one pass over a few kilobytes. Sets hold slots, as ids are far from dense.
 */
export class ListingIndex {
  /** By product id. */
  readonly #runs = new Map<number, Run>();
  /** These three are by slot, each apart so that a scan reads one stretch of memory. NaN is within no range. */
  readonly #runAt: Run[] = [];
  readonly #prices: number[] = [];
  readonly #itemIds: number[] = [];
  /** Every slot that is not a product's own, in use or not. */
  readonly #room = new Bits();
  readonly #items = new Bits();
  readonly #marked = new Map<ProductMark | ItemMark, Bits>();
  /** Orders by price hold items' slots, and the others products'. */
  readonly #orders = new Map<Sort, { slots: number[]; sorted: boolean }>();

  put({ entry, marks, items }: IndexedProduct): void {
    this.remove(entry.id);
    const run = this.#runFor(entry, items.length);
    const before = run.entry;
    run.entry = entry;
    this.#mark(run.slot, marks);
    let repriced = false;
    for (const [place, item] of items.entries()) {
      const slot = run.first + place;
      const price = item.price ?? Number.NaN;
      repriced ||= !Object.is(price, this.#prices[slot]);
      this.#prices[slot] = price;
      this.#itemIds[slot] = item.id;
      this.#items.add(slot);
      this.#mark(slot, item.marks);
    }
    for (const [sort, order] of this.#orders) {
      if (byPrice(sort) ? repriced : COMPARE[sort](before, entry) !== 0) order.sorted = false;
    }
  }

  /** The product keeps its slots, but they are in no set. */
  remove(id: number): void {
    const run = this.#runs.get(id);
    if (run) for (const bits of [this.#items, ...this.#marked.values()]) bits.clear(run.first, run.slot);
  }

  products(mark: ProductMark): Bits {
    return this.#marked.get(mark) ?? NOTHING;
  }

  /** With no mark, all items. */
  items(mark?: ItemMark): Bits {
    return mark ? (this.#marked.get(mark) ?? NOTHING) : this.#items;
  }

  /** The products in `among` that have one of `items`. */
  having(items: Bits, among: Bits): Bits {
    // Adding a run of ones to a product's items carries into its own slot just when one of them is set.
    return items.plus(this.#room).and(among);
  }

  /** The ids of a product's items that are in `items`. */
  itemIds(productId: number, items: Bits): number[] {
    const run = this.#runs.get(productId);
    return run ? this.#itemIds.slice(run.first, run.slot).filter((_, place) => items.has(run.first + place)) : [];
  }

  slotsOf(ids: readonly number[]): number[] {
    return ids.map((id) => this.#runs.get(id)?.slot).filter((slot) => slot !== undefined);
  }

  pricedWithin(min: Money, max: Money): Bits {
    const prices = this.#prices;
    return this.#items.filter((slot) => {
      const price = prices[slot] ?? Number.NaN;
      return price >= min && price <= max;
    });
  }

  /**
   * A stretch of the ids in `among`, in a sort's order or in that of a list of slots. A product's price is that of its
   * cheapest in `items`.
   */
  ids(among: Bits, items: Bits, order: Sort | readonly number[], offset: number, limit: number): number[] {
    const slots = typeof order === 'string' ? this.#inOrder(order) : order;
    const stands = typeof order === 'string' && byPrice(order) ? this.#isCheapest(among, items) : among.has.bind(among);
    const found: number[] = [];
    for (let place = 0, skipped = 0; place < slots.length && found.length < limit; place += 1) {
      const slot = slots[place] ?? 0;
      if (!stands(slot)) continue;
      if (skipped < offset) skipped += 1;
      else found.push(this.#runAt[slot]?.entry.id ?? 0);
    }
    return found;
  }

  #isCheapest(among: Bits, items: Bits): (slot: number) => boolean {
    const cheapest = new Map<Run, number>();
    const find = ({ first, slot: end }: Run) => {
      let best = -1;
      for (let slot = first; slot < end; slot += 1) {
        if (items.has(slot) && (best < 0 || (this.#prices[slot] ?? 0) < (this.#prices[best] ?? 0))) best = slot;
      }
      return best;
    };
    return (slot) => {
      const run = items.has(slot) && this.#runAt[slot];
      if (!run || !among.has(run.slot)) return false;
      if (!cheapest.has(run)) cheapest.set(run, find(run));
      return cheapest.get(run) === slot;
    };
  }

  #mark(slot: number, marks: readonly (ProductMark | ItemMark)[]): void {
    for (const mark of marks) {
      const bits = this.#marked.get(mark) ?? new Bits();
      this.#marked.set(mark, bits);
      bits.add(slot);
    }
  }

  /** A product that outgrows its run moves to one at least twice as long, so the slots left behind stay few. */
  #runFor(entry: Entry, items: number): Run {
    const earlier = this.#runs.get(entry.id);
    const room = earlier ? earlier.slot - earlier.first : 0;
    if (earlier && items <= room) return earlier;

    const first = this.#runAt.length;
    const run = { first, slot: first + Math.max(items, 2 * room), entry };
    this.#runs.set(entry.id, run);
    for (let slot = first; slot <= run.slot; slot += 1) {
      this.#runAt.push(run);
      this.#prices.push(Number.NaN);
      this.#itemIds.push(0);
      if (slot < run.slot) this.#room.add(slot);
      for (const [sort, order] of this.#orders) {
        if (byPrice(sort) === slot < run.slot) order.slots.push(slot);
        order.sorted = false;
      }
    }
    return run;
  }

  #inOrder(sort: Sort): number[] {
    const order = this.#orders.get(sort) ?? {
      slots: [...this.#runAt.keys()].filter((slot) => byPrice(sort) === this.#room.has(slot)),
      sorted: false,
    };
    this.#orders.set(sort, order);
    // After a change the list is nearly in order already, and sorting it again takes one pass.
    if (!order.sorted) {
      order.slots.sort((first, second) => {
        const a = this.#runAt[first]?.entry;
        const b = this.#runAt[second]?.entry;
        if (!a || !b) return 0;
        const ahead = byPrice(sort)
          ? comparePrices(sort, this.#prices[first], this.#prices[second])
          : COMPARE[sort](a, b);
        return ahead || a.id - b.id;
      });
    }
    order.sorted = true;
    return order.slots;
  }
}
