import { itemName } from '~/core/cart/view';
import type { Item, Product } from '~/core/catalog/product';
import { availableUnits } from '~/core/catalog/stock';
import { type Draft, type Needs, type StockMove, unitsOf } from '~/core/changes/draft';
import { sum } from '~/core/money/money';
import { addShare, type StockShare, sharesDue, totalOfShares } from '~/core/orders/stock-shares';
import { bookingText } from '~/core/text/bookings';
import { changeText } from '~/core/text/changes';
import { translator } from '~/core/text/wording';
import { describeChoices } from '~/core/variations/choose';
import { bookingsFor, releaseSlots, reserveSlots, writeSlot } from '../../areas/bookings';
import { loadProducts } from '../../areas/catalog';
import { productsHolding } from '../../areas/fields';
import { type Holder, holdingsOf, recordMovements, releaseStock, reserveStock } from '../../areas/stock';
import type { Context } from '../../platform/context';
import { Refusal } from '../../platform/refusal';
import type { Transaction } from '../../platform/shop';

/** What a change does to one count, or to one session's places. */
export interface StockChange extends Holder {
  returned: StockShare[];
  taken: StockShare[];
  /** Blanks that are used up, and belong to no unit any more. */
  spoiled: number;
  /** Only where something is asked of it. */
  asked?: { name: string; item: Item; moves: StockMove[] };
}

const netOf = ({ taken, spoiled, returned }: StockChange) => totalOfShares(taken) + spoiled - totalOfShares(returned);

/** Works out what the draft gives back and takes, and reports what is short. Two players who swap sizes need no spare. */
export async function planStock(ctx: Context, draft: Draft): Promise<StockChange[]> {
  if (draft.moves.length === 0) return [];
  const goods = await goodsOf(ctx, draft);
  const holdings = await holdingsOf(ctx, draft.order.id);
  const changes = new Map<string, StockChange>();
  const changeOf = ({ productId, itemId, slot }: Holder) => {
    const change = changes.get(`${itemId} ${slot}`) ?? { productId, itemId, slot, returned: [], taken: [], spoiled: 0 };
    changes.set(`${itemId} ${slot}`, change);
    return change;
  };
  const holderOf = (id: number | null | undefined) => goods.get(id ?? 0)?.item.stock.holderId;
  const countsOf = (needs: Needs | null) => {
    const counts = new Map<number | undefined, { id: number; quantity: number }>();
    for (const { id, quantity } of [
      ...(needs?.blank ? [{ id: needs.blank, quantity: 1 }] : []),
      ...(needs?.extras ?? []),
    ]) {
      counts.set(holderOf(id), { id, quantity: quantity + (counts.get(holderOf(id))?.quantity ?? 0) });
    }
    return counts;
  };
  const ask = (move: StockMove, id: number, slot: string | null): StockChange | undefined => {
    const { product, item, name = '' } = goods.get(id) ?? {};
    if (!product || !item) return undefined;
    const change = changeOf({ productId: product.id, itemId: slot ? product.id : item.stock.holderId, slot });
    change.asked ??= { name, item, moves: [] };
    change.asked.moves.push(move);
    return change;
  };

  for (const move of draft.moves) {
    const { group, run, was, now, spoils } = move;
    const [had, needs] = [countsOf(was), countsOf(now)];
    const stays = (holderId: number) => had.get(holderId)?.quantity === needs.get(holderId)?.quantity;
    const shareOf = (quantity: number): StockShare =>
      run ? { group, first: run.number, count: run.count, quantity } : { group, once: true, quantity };

    for (const holding of holdings) {
      const { itemId, slot } = holding;
      // A blank whose variation has gone since is known only by what the unit holds.
      const isUnknown = was?.blank !== now?.blank && had.has(undefined) && !needs.has(itemId);
      const goes =
        slot === null ? (now ? !stays(itemId) || isUnknown : !spoils) : slot !== now?.slot && (!now || was?.slot);
      if (!goes || (now && !was)) continue;
      const change = changeOf(holding);
      for (const share of sharesDue(holding, run ? [{ group, ...run }] : [], new Set(run ? [] : [group]))) {
        if (totalOfShares([...change.returned, share]) > holding.held) break;
        addShare(change.returned, share);
        if (spoils && run && slot === null && itemId === holderOf(was?.blank)) change.spoiled += run.count;
      }
    }
    for (const [holderId, { id, quantity }] of needs) {
      const change = holderId === undefined || stays(holderId) ? undefined : ask(move, id, null);
      if (change) addShare(change.taken, shareOf(quantity));
    }
    const again = spoils && now?.blank && stays(holderOf(now.blank) ?? 0) ? ask(move, now.blank, null) : undefined;
    if (again) again.spoiled += run?.count ?? 0;
    const productId = draft.groups[group]?.group.productId ?? 0;
    const session = now?.slot && now.slot !== was?.slot ? ask(move, productId, now.slot) : undefined;
    if (session) addShare(session.taken, shareOf(1));
  }

  const all = [...changes.values()].filter((each) => each.returned.length + each.taken.length + each.spoiled > 0);
  await reportShortages(ctx, draft, all);
  return all;
}

async function goodsOf(
  ctx: Context,
  { groups, moves }: Draft,
): Promise<Map<number, { product: Product; item: Item; name: string }>> {
  const extras = moves.flatMap(({ was, now }) => [...(was?.extras ?? []), ...(now?.extras ?? [])]).map(({ id }) => id);
  const own = groups.map(({ group }) => group.productId);
  const products = [...(await productsHolding(ctx, [...new Set(extras)])), ...(await loadProducts(ctx, own))];
  const goods = products.flatMap((product) => [
    { product, item: product, name: product.name },
    ...product.variations.map((item) => {
      const choices = item.stock.holderId === product.id ? [] : describeChoices(product, item.choices);
      return { product, item, name: itemName(product.name, choices) };
    }),
  ]);
  return new Map(goods.map((each) => [each.item.id, each]));
}

async function reportShortages(ctx: Context, draft: Draft, changes: readonly StockChange[]): Promise<void> {
  const say = translator(changeText, ctx.settings);
  const sayBooking = translator(bookingText, ctx.settings);
  const bookings = await bookingsFor(
    ctx,
    changes.flatMap(({ slot, productId }) => (slot ? productId : [])),
  );
  const garments = new Map<unknown, ReturnType<typeof unitsOf>[number]>(
    unitsOf(draft).map((each) => [each.unit, each]),
  );
  for (const change of changes) {
    const { asked, slot, productId } = change;
    const wanted = netOf(change);
    if (!asked || wanted <= 0) continue;
    const { name, item, moves } = asked;
    const left = bookings.get(productId)?.slots.find(({ start }) => start === slot)?.left ?? 0;
    const count = slot ? left : availableUnits(item.stock);
    const message = slot
      ? sayBooking(count === 0 ? 'taken' : 'short', { when: writeSlot(ctx, slot), count, wanted })
      : say(count === 0 ? 'soldOut' : 'shortStock', { name, count });
    const { quantity, status, backorders } = item.stock;
    const isLate = quantity === null ? status === 'onbackorder' : backorders === 'notify' && wanted > quantity;
    const blamed = new Map(moves.map(({ blame }) => [`${blame.position} ${blame.row}`, blame]));
    if (wanted > count) for (const blame of blamed.values()) draft.problems.push({ ...blame, input: null, message });
    for (const garment of isLate && !slot ? moves.flatMap(({ run }) => garments.get(run) ?? []) : []) {
      garment.line = { ...garment.line, backordered: true };
    }
  }
}

/** Like a sale, it locks counts first and then slots, each in one order. Refuses if someone else took the last one. */
export async function moveStock(
  tx: Transaction,
  changes: readonly StockChange[],
  cause: { actor: string; orderId: number; kind: 'change' | 'remake' },
): Promise<void> {
  const { actor, orderId, kind } = cause;
  const inOrder = changes.toSorted(
    (a, b) =>
      Number(a.slot !== null) - Number(b.slot !== null) || a.itemId - b.itemId || (`${a.slot}` < `${b.slot}` ? -1 : 1),
  );
  for (const change of inOrder) {
    const { productId, itemId, slot, returned, taken, spoiled } = change;
    const left = await moveOne(tx, change);
    if (left === undefined) continue;
    const steps = [
      { change: totalOfShares(returned), shares: returned, reason: kind === 'remake' ? 'returned' : 'changed' },
      { change: -totalOfShares(taken), shares: taken, reason: kind === 'remake' ? 'remade' : 'changed' },
      { change: -spoiled, shares: [], reason: 'spoiled' },
    ] as const;
    let balance = left - sum(steps.map((step) => step.change));
    for (const { reason, ...step } of steps.filter((each) => each.change !== 0)) {
      balance += step.change;
      await recordMovements(tx, [{ productId, itemId, slot, balance, ...step }], { reason, actor, orderId });
    }
    tx.announce(`product:${productId}`);
  }
}

/** Gives the holder's balance afterwards, unless it is not counted. */
async function moveOne(tx: Transaction, change: StockChange): Promise<number | undefined> {
  const { productId, itemId, slot, asked } = change;
  const net = netOf(change);
  if (slot !== null) {
    const places = [{ productId, start: slot, places: Math.abs(net) }];
    const [booked] = await (net > 0 ? reserveSlots : releaseSlots)(tx, places);
    return booked && 0 - booked.taken;
  }
  const counts = await (net > 0 ? reserveStock : releaseStock)(tx, new Map([[itemId, Math.abs(net)]]));
  if (!counts) throw new Refusal(translator(changeText, tx.settings)('soldOut', { name: asked?.name ?? '' }));
  return counts.get(itemId);
}
