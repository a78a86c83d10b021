import type { Quotation } from '~/core/quotations/quotation';
import { quotationText } from '~/core/text/quotations';
import { translator } from '~/core/text/wording';
import { MINUTE } from '~/core/time/zone';
import * as carts from '../../areas/cart';
import * as quotations from '../../areas/quotations';
import { followReplacement } from '../../areas/team-lists';
import { Refusal } from '../../platform/refusal';
import type { Shop, Transaction } from '../../platform/shop';
import { emptyDraft, refuseIfOrdered, type Staff, storeEdit } from './edit-quotation';

const REPEAT_MS = 30 * MINUTE;

/** A cart that is found empty was most likely emptied by the same press a moment ago. Gives what that made. */
export async function repeatOf(tx: Transaction, visitorId: string): Promise<Quotation | null> {
  return quotations.lastQuotationBy(tx, visitorId, tx.now() - REPEAT_MS);
}

/** Moves the goods of a member of staff's cart into a new draft. Null for an empty cart. */
export function draftFromCart(shop: Shop, staff: Staff): Promise<number | null> {
  const { visitorId, email } = staff;
  return shop.transaction(async (tx) => {
    await carts.lockCart(tx, visitorId);
    const { groups } = await carts.loadShopGoods(tx, visitorId);
    if (groups.length === 0) return (await repeatOf(tx, visitorId))?.id ?? null;
    await quotations.setGoodsEdit(tx, visitorId, null);
    const draft = await quotations.lockQuotation(tx, (await emptyDraft(tx, staff)).id);
    await carts.lockCart(tx, draft.cartId);
    for (const { id } of groups) await carts.moveGroup(tx, id, draft.cartId);
    await carts.clearShopGoods(tx, visitorId);
    await storeEdit(tx, draft, draft.details, email);
    return draft.id;
  });
}

/**
 * Copies a quotation's goods into a member of staff's cart, where the shop's own forms can change them. The quotation
 * stays as it is until they save, so walking away loses nothing. Gives whether the cart has anything in it.
 */
export function openGoods(shop: Shop, id: number, { visitorId }: Staff): Promise<boolean> {
  return shop.transaction(async (tx) => {
    await carts.lockCart(tx, visitorId);
    const quotation = await quotations.lockQuotation(tx, id);
    refuseIfOrdered(quotation);
    await carts.lockCart(tx, quotation.cartId);
    const goodsMark = await quotations.goodsMarkOf(tx, quotation.cartId);
    const { groups } = await carts.loadCart(tx, quotation.cartId);
    const edit = await quotations.goodsEditOf(tx, visitorId);
    if ((await carts.loadShopGoods(tx, visitorId)).groups.length > 0) {
      if (edit?.quotationId === id) return true;
      if (edit)
        throw new Refusal(`Your cart holds the goods of quote ${edit.quotationId}. Save or drop them there first.`);
      // With nothing to mix them up with, the cart's goods are simply a start.
      if (groups.length > 0) throw new Refusal('Your cart in the shop holds other goods. Empty it first.');
      await quotations.setGoodsEdit(tx, visitorId, { quotationId: id, goodsMark, originals: {} });
      return true;
    }

    await carts.clearShopGoods(tx, visitorId);
    const originals: Record<number, number> = {};
    for (const group of groups) {
      originals[await carts.insertGroup(tx, visitorId, { id: group.productId, name: group.name }, group)] = group.id;
    }
    await quotations.setGoodsEdit(tx, visitorId, { quotationId: id, goodsMark, originals });
    return groups.length > 0;
  });
}

const contentOf = (groups: carts.PricedCart['withdrawn']) =>
  JSON.stringify(
    groups.map(({ productId, answers, lines }) => [productId, answers, lines.map(({ key: _, ...line }) => line)]),
  );

/** Gives the quotation the cart's goods. An item that was there keeps its agreed price and its team list. */
export function saveGoods(shop: Shop, id: number, { visitorId, email }: Staff): Promise<void> {
  const say = translator(quotationText, shop.settings);
  return shop.transaction(async (tx) => {
    await carts.lockCart(tx, visitorId);
    const edit = await quotations.goodsEditOf(tx, visitorId);
    if (edit?.quotationId !== id) return;
    const quotation = await quotations.lockQuotation(tx, id);
    const { cartId } = quotation;
    await carts.lockCart(tx, cartId);
    if (quotation.orderId !== null) throw new Refusal(say('staffClosed'));
    if (edit.goodsMark !== (await quotations.goodsMarkOf(tx, cartId))) throw new Refusal(say('staffStale'));

    const { groups: before } = await carts.loadCart(tx, cartId);
    const { groups: after } = await carts.loadShopGoods(tx, visitorId);
    if (contentOf(before) !== contentOf(after)) {
      const onSale = (await carts.priceCart(tx, visitorId)).groups;
      const left = new Map(before.map((group) => [group.id, group]));
      for (const group of after) {
        const original = left.get(edit.originals[group.id] ?? 0);
        if (!original) {
          await carts.moveGroup(tx, group.id, cartId);
          continue;
        }
        left.delete(original.id);
        await carts.replaceGroup(tx, original.id, group);
        const goods = onSale.find(({ stored }) => stored.id === group.id);
        if (goods) await followReplacement(tx, goods, original);
      }
      for (const groupId of left.keys()) await carts.deleteGroup(tx, groupId);
      await storeEdit(tx, quotation, quotation.details, email);
    }
    await endEdit(tx, visitorId);
  });
}

/** Empties the cart of the copies, and leaves the quotation as it was. */
export function dropGoods(shop: Shop, id: number, { visitorId }: Staff): Promise<void> {
  return shop.transaction(async (tx) => {
    await carts.lockCart(tx, visitorId);
    if ((await quotations.goodsEditOf(tx, visitorId))?.quotationId === id) await endEdit(tx, visitorId);
  });
}

async function endEdit(tx: Transaction, visitorId: string): Promise<void> {
  await carts.clearShopGoods(tx, visitorId);
  await quotations.setGoodsEdit(tx, visitorId, null);
}
