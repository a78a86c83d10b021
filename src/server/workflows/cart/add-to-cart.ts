import { type AddRequest, readQuantity } from '~/core/cart/request';
import type { CartView } from '~/core/cart/view';
import { productPath, SHOP_PATH } from '~/core/catalog/paths';
import type { Product } from '~/core/catalog/product';
import { type Group, inputName, type Line, type Upload, uploadIds, withUploads } from '~/core/fields/answers';
import { LIMITS } from '~/core/fields/limits';
import { unknownOptions } from '~/core/pricing/unknown-options';
import { cartText } from '~/core/text/cart';
import { uploadText } from '~/core/text/uploads';
import { translator } from '~/core/text/wording';
import { accepts, choosableAttributes, findVariation, knownChoices } from '~/core/variations/choose';
import {
  insertGroup,
  loadCart,
  lockCart,
  quoteOn,
  rewriteGroup,
  settleCart,
  type Terms,
  termsOf,
} from '../../areas/cart';
import { productByItemId, publishedProducts } from '../../areas/catalog';
import { claimReceipt } from '../../areas/receipts';
import { followCart } from '../../areas/team-lists';
import { uploadsById, uploadsOf } from '../../areas/uploads';
import type { Attempt } from '../../platform/attempt';
import type { Context } from '../../platform/context';
import { Refusal } from '../../platform/refusal';
import type { Shop, Transaction } from '../../platform/shop';

export type AddResult = {
  /** The product's page, or the shop when there is no such product. */
  path: string;
  message: string;
} & ({ cart: CartView; replaced: boolean } | { cart: null; errors: Record<string, string> });

interface Added {
  groupId: number;
  replaced: boolean;
}

/** Adds all that was asked for, or nothing. A repeat adds nothing more, unless the goods have left the cart since. */
export async function addToCart(
  shop: Shop,
  cartId: string,
  request: AddRequest,
  attempt?: Attempt | null,
): Promise<AddResult> {
  const say = translator(cartText, shop.settings);
  const product = request.itemId === null ? null : await productByItemId(shop, request.itemId);
  if (!product) return { path: SHOP_PATH, cart: null, message: say('unavailable'), errors: {} };

  return addOnce(shop, cartId, product, request, attempt, async (tx) => {
    const items = await itemsAskedFor(tx, product, request);
    const wanted: [Terms, AddRequest][] = [];
    for (const [each, asked] of items) wanted.push([await termsOf(tx, each), asked]);
    return wanted;
  });
}

/** `wantedIn` gives what to add, once the cart is locked. */
export async function addOnce(
  shop: Shop,
  cartId: string,
  product: Product,
  request: AddRequest,
  attempt: Attempt | null | undefined,
  wantedIn: (tx: Transaction) => Promise<[Terms, AddRequest][]>,
): Promise<AddResult> {
  const say = translator(cartText, shop.settings);
  const path = productPath(product);
  try {
    return await shop.transaction(async (exact) => {
      // A cart holds no price and reserves nothing, so the catalogue as the request found it will do.
      const tx = { ...exact, memory: shop.memory };
      await lockCart(tx, cartId);
      const added: Added[] = [];
      const receipt = await claimReceipt<number[]>(tx, { kind: 'add', visitorId: cartId, attempt });
      const isRepeat = await holdsAny(tx, cartId, receipt.earlier);
      const items = isRepeat ? [] : await wantedIn(tx);
      for (const [wanted, asked] of items) added.push(await addProduct(tx, cartId, wanted, asked));
      if (!isRepeat) await receipt.keep(items.map(([terms]) => terms.product.id));
      const cart = await settleCart(
        tx,
        cartId,
        added.map(({ groupId }) => groupId),
      );
      const replaced = isRepeat ? !!request.replaces : added.some((each) => each.replaced);
      return { path, cart, replaced, message: replaced ? say('updated') : say('added', { name: product.name }) };
    });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { path, cart: null, message: error.message, errors: error.fields };
  }
}

/** By product, since a group that is added may merge into its twin. */
export async function holdsAny(ctx: Context, cartId: string, productIds: number[] | null): Promise<boolean> {
  return (
    productIds !== null && (await loadCart(ctx, cartId)).groups.some(({ productId }) => productIds.includes(productId))
  );
}

/** The product itself, or those members of a grouped product that were given a quantity. */
async function itemsAskedFor(tx: Transaction, product: Product, request: AddRequest): Promise<[Product, AddRequest][]> {
  if (product.type !== 'grouped') return [[product, request]];
  const members = (await publishedProducts(tx, product.links.grouped))
    .map((member): [Product, AddRequest] => {
      return [
        member,
        { ...request, itemId: member.id, variationId: null, quantity: request.memberQuantity(member.id) },
      ];
    })
    .filter(([, { quantity }]) => readQuantity(quantity) !== 0);
  if (members.length === 0) throw new Refusal(translator(cartText, tx.settings)('chooseMembers'));
  return members;
}

async function addProduct(tx: Transaction, cartId: string, terms: Terms, request: AddRequest): Promise<Added> {
  const say = translator(cartText, tx.settings);
  const { product, sale } = terms;
  if (product.type === 'external' || product.type === 'grouped')
    throw new Refusal(say('notForSale', { name: product.name }));
  const item = chosenItem(tx, product, request);
  const quantity = readQuantity(request.quantity);
  if (!quantity) {
    const message = say('badQuantity', { max: LIMITS.unitsInLine });
    throw new Refusal(message, { quantity: message });
  }

  const { answers, units } = request.answersFor(terms.form);
  const group = await checkedGroup(tx, cartId, terms, { answers, lines: [{ ...item, quantity, units }] });

  // A line that has meanwhile left the cart is no reason to lose the form: it is then simply added.
  const replaced = (request.replaces ? (await loadCart(tx, cartId)).groups : []).find(
    ({ productId, storeItemId, lines }) =>
      productId === product.id &&
      storeItemId === sale?.item.id &&
      lines.length === 1 &&
      lines[0]?.key === request.replaces,
  );
  if (!replaced) return { groupId: await insertGroup(tx, cartId, product, group, sale?.item.id), replaced: false };
  await rewriteGroup(tx, replaced, group);
  await followCart(tx, terms, replaced.id);
  return { groupId: replaced.id, replaced: true };
}

/** Adds a group that the shop itself stored, as on an earlier order, so its uploads are trusted. Settle the cart after. */
export async function addGroup(tx: Transaction, cartId: string, terms: Terms, group: Group): Promise<number> {
  const uploads = await uploadsById(tx, uploadIds(group));
  return insertGroup(tx, cartId, terms.product, cleanGroup(tx, terms, group, uploads), terms.sale?.item.id);
}

/** What to store of a group that a visitor sent. Refuses one with mistakes, naming each by its input. */
export async function checkedGroup(ctx: Context, cartId: string, terms: Terms, asked: Group): Promise<Group> {
  return cleanGroup(ctx, terms, asked, await uploadsOf(ctx, cartId, uploadIds(asked)));
}

function cleanGroup(ctx: Context, terms: Terms, asked: Group, uploads: Upload[]): Group {
  const { group, errors } = examineGroup(ctx, terms, asked, uploads);
  const [reason] = Object.values(errors);
  if (reason) throw new Refusal(translator(cartText, ctx.settings)('checkAnswers', { reason }), errors);
  return group;
}

/** What to store of a group that may use these uploads, and its mistakes by input name. */
export function examineGroup(
  ctx: Context,
  terms: Terms,
  asked: Group,
  uploads: Upload[],
): { group: Group; errors: Record<string, string> } {
  const quote = quoteOn(ctx, terms, withUploads(asked, uploads));
  const errors = { ...quote.errors, ...unknownOptions(terms.form, asked, quote, ctx.settings) };

  // A file that has expired, or is someone else's, is named: nobody should order without artwork that they saw attached.
  if (uploads.length < uploadIds(asked).length) {
    const known = new Set(uploads.map(({ id }) => id));
    for (const { fieldId, unit, uploads: claimed } of quoteOn(ctx, terms, asked).shownAnswers) {
      const lost = claimed.find(({ id }) => !known.has(id));
      if (lost) errors[inputName(fieldId, unit)] = translator(uploadText, ctx.settings)('gone', { name: lost.name });
    }
  }
  return { group: quote.group, errors };
}

function chosenItem(
  { settings }: Transaction,
  product: Product,
  request: AddRequest,
): Pick<Line, 'variationId' | 'choices'> {
  const say = translator(cartText, settings);
  const variationId = request.variationId ?? (request.itemId === product.id ? null : request.itemId);
  const named = product.variations.find(({ id }) => id === variationId);
  const posted = knownChoices(product, request.choices);
  const attributes = choosableAttributes(product);
  const namesUnknownTerm = attributes.some(({ key }) => Object.hasOwn(request.choices, key) && !posted[key]);
  if (namesUnknownTerm || (variationId !== null && !(named && accepts(named, posted)))) {
    throw new Refusal(say('unknownVariation'));
  }
  if (product.type === 'simple') return { variationId: null, choices: {} };

  const choices = knownChoices(product, { ...posted, ...named?.choices });
  const unchosen = attributes.find(({ key }) => !choices[key]);
  if (unchosen) throw new Refusal(say('choose', { attribute: unchosen.name.toLowerCase() }));

  // The choices decide, so naming an "any" variation cannot buy a dearer one at its price.
  const variation = findVariation(product, choices);
  if (!variation) throw new Refusal(say('unknownVariation'));
  return { variationId: variation.id, choices };
}
