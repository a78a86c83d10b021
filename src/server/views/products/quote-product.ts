import { type AddRequest, readQuantity } from '~/core/cart/request';
import { uploadIds, withUploads } from '~/core/fields/answers';
import type { FieldForm } from '~/core/fields/model';
import { sum } from '~/core/money/money';
import type { Quote } from '~/core/pricing/model';
import { unknownOptions } from '~/core/pricing/unknown-options';
import { cartText } from '~/core/text/cart';
import { translator } from '~/core/text/wording';
import { findVariation, knownChoices } from '~/core/variations/choose';
import { loadCart, quoteOn, termsOf, unitsIn } from '../../areas/cart';
import { productByItemId } from '../../areas/catalog';
import { uploadsOf } from '../../areas/uploads';
import type { Context } from '../../platform/context';
import { Refusal } from '../../platform/refusal';

/** What a product form would cost in this visitor's cart. An unfinished form is priced too, with its errors. */
export async function quoteProduct(
  ctx: Context,
  cartId: string | undefined,
  request: AddRequest,
): Promise<{ form: FieldForm; quote: Quote }> {
  const say = translator(cartText, ctx.settings);
  const product = request.itemId === null ? null : await productByItemId(ctx, request.itemId);
  if (!product) throw new Refusal(say('unavailable'));
  const variationId = request.variationId ?? (request.itemId === product.id ? null : request.itemId);
  const named = product.variations.find(({ id }) => id === variationId);
  if (variationId !== null && !named) throw new Refusal(say('unknownVariation'));
  const choices = knownChoices(product, { ...request.choices, ...named?.choices });
  const variation = findVariation(product, choices) ?? named;

  const terms = await termsOf(ctx, product);
  const { answers, units } = request.answersFor(terms.form);
  const line = { variationId: variation?.id ?? null, choices, quantity: readQuantity(request.quantity) ?? 0, units };
  const asked = { answers, lines: [line] };
  const group = withUploads(asked, cartId ? await uploadsOf(ctx, cartId, uploadIds(asked)) : []);

  const elsewhere = (cartId ? (await loadCart(ctx, cartId)).groups : []).filter(
    ({ productId, lines }) => productId === product.id && !lines.some(({ key }) => key === request.replaces),
  );
  const quote = quoteOn(ctx, terms, group, sum(elsewhere.map(unitsIn)));
  const errors = { ...quote.errors, ...unknownOptions(terms.form, asked, quote, ctx.settings) };
  return { form: terms.form, quote: { ...quote, errors } };
}
