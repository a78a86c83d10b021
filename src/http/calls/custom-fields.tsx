import * as v from 'valibot';
import { isProductPage } from '~/core/catalog/paths';
import type { Answer } from '~/core/fields/answers';
import { behaviourOf } from '~/core/fields/field-types';
import { LIMITS } from '~/core/fields/limits';
import { type Field, takesInput } from '~/core/fields/model';
import { groupBy } from '~/core/lists/group-by';
import { formatMoney } from '~/core/money/money';
import { answersAt } from '~/core/orders/corrections';
import { shownSummary } from '~/core/pricing/summary';
import { currencyOf } from '~/core/settings/currency';
import { cartText } from '~/core/text/cart';
import { cartEditText } from '~/core/text/cart-edit';
import { translator } from '~/core/text/wording';
import { readAddRequest } from '~/protocol/cart';
import {
  CONTEXTS,
  CUSTOM_FIELDS_ACTION,
  CUSTOM_FIELDS_PARAM,
  type EditorAnswer,
  fieldOfInput,
  type NeededValue,
  type PriceAnswer,
  type UpdateAnswer,
  type VariationFieldsAnswer,
  wireType,
} from '~/protocol/custom-fields';
import { type CartValueData, type CustomFieldsCall, customFieldsCall } from '~/protocol/custom-fields-schema';
import { readAnswer } from '~/protocol/field-inputs';
import { PRODUCT_INPUTS } from '~/protocol/product-form';
import { type PricedGroup, viewCart } from '~/server/areas/cart';
import { productByItemId } from '~/server/areas/catalog';
import { formFor } from '~/server/areas/fields';
import { Refusal } from '~/server/platform/refusal';
import { quoteProduct } from '~/server/views/products/quote-product';
import { editAnswer, editableValue, groupOfLine } from '~/server/workflows/cart/edit-answer';
import { FieldInput } from '~/storefront/fields/field-input';
import type { Call } from '../call';
import { setCartCookies } from '../cart-cookies';
import type { Exchange } from '../env';
import { rendererFor } from '../markup';

type Payload<Context> = Extract<CustomFieldsCall, { context: Context }>['payload'];

const SUCCESS = { status: true, message: '' } as const;
const ignore = () => {};

/** The value that a call names in the visitor's own cart. */
async function cartValue(c: Exchange, lineKey: string, data: CartValueData) {
  const { shop, session } = c.var;
  const cartId = session.known()?.id ?? '';
  const group = await groupOfLine(shop, cartId, lineKey);
  const named = fieldOfInput(group.form, data.name) ?? fieldOfInput(group.form, data.field);
  const onProductPage = isProductPage(URL.parse(c.req.header('referer') ?? '')?.pathname ?? '');
  const place = { lineKey, fieldId: named?.field.id ?? '', unit: named?.unit ?? null, onProductPage };
  return { cartId, place, group, productId: group.product.id, ...editableValue(shop, group, place) };
}

async function editor(c: Exchange, payload: Payload<typeof CONTEXTS.editor>): Promise<EditorAnswer> {
  const { place, productId, field, answer } = await cartValue(c, payload.product_cart_id, payload.data);
  const view = { field, unit: place.unit, answer };
  const html = await rendererFor(c)?.loadedMarkup(<FieldInput {...view} productId={productId} onChange={ignore} />);
  return {
    ...SUCCESS,
    data: { html, field_type: wireType(field), color_showin: behaviourOf(field).color === 'answer', script: '' },
    view,
  };
}

async function update(c: Exchange, payload: Payload<typeof CONTEXTS.update>): Promise<UpdateAnswer> {
  const { shop, session } = c.var;
  let field_type = payload.data.field_type;
  let edited: PricedGroup | undefined;
  try {
    const { cartId, place, field, group: before } = await cartValue(c, payload.cart_item_key, payload.data);
    edited = before;
    field_type = wireType(field);
    const others = payload._also.slice(0, LIMITS.personalisedUnits).flatMap(({ name, value }) => {
      const other = fieldOfInput(before.form, name);
      return other ? { fieldId: other.field.id, unit: other.unit, answer: answerOf(other.field, value) } : [];
    });
    const view = await editAnswer(shop, cartId, place, answerOf(field, payload.data.value), others);
    setCartCookies(c, view);
    const group = view.groups.find(({ lines }) => lines.some(({ key }) => key === place.lineKey));
    const shown = [...(group?.answers ?? []), ...(group?.lines.flatMap(({ answers }) => answers) ?? [])].find(
      ({ fieldId, unit }) => fieldId === place.fieldId && unit === place.unit,
    );
    // A line that has merged into its twin is gone, and its value is the one that was sent.
    const text = group ? (shown?.text ?? '') : payload.data.value.join(', ');
    return { ...SUCCESS, data: { status: true, field_type, value: encodeURIComponent(text), message: '' }, view };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const data = { status: false, field_type, value: '', message: error.message };
    const needs = edited ? neededValues(edited, error.fields) : [];
    return { ...SUCCESS, data, view: await viewCart(shop, session.known()?.id), ...(needs.length > 0 && { needs }) };
  }
}

/** The custom fields that a refusal names, so that the editor can ask for them beside the one being changed. */
function neededValues({ form, stored }: PricedGroup, errors: Record<string, string>): NeededValue[] {
  return Object.entries(errors).flatMap(([name, error]) => {
    const { field, unit = null } = fieldOfInput(form, name) ?? {};
    if (field?.kind !== 'B' || !takesInput(field)) return [];
    return { field, unit, answer: answersAt(stored, unit)?.[field.id] ?? null, error };
  });
}

function answerOf(field: Field, values: string[]): Answer {
  return readAnswer(field, null, (name) => (name === field.id ? values : [])) ?? {};
}

/** A price call that gives no quantity is for as many units as its fields number. */
async function unitsNamedIn(c: Exchange, payload: Payload<typeof CONTEXTS.price>): Promise<number> {
  const product = await productByItemId(c.var.shop, Number(payload._product_id));
  if (!product) return 1;
  const form = await formFor(c.var.shop, product);
  return payload._fields_data.reduce((most, { name }) => Math.max(most, fieldOfInput(form, name)?.unit ?? 1), 1);
}

async function price(c: Exchange, payload: Payload<typeof CONTEXTS.price>): Promise<PriceAnswer> {
  const { shop, session } = c.var;
  const request = readAddRequest([
    ...payload._options,
    ...payload._fields_data.flatMap(({ name, value }) => value.map((each) => [name, each] as const)),
    [PRODUCT_INPUTS.addToCart, payload._product_id],
    [PRODUCT_INPUTS.variationId, payload._variation_id],
    [PRODUCT_INPUTS.quantity, payload._quantity || String(await unitsNamedIn(c, payload))],
  ]);
  const { form, quote } = await quoteProduct(shop, session.known()?.id, request);
  const money = (amount: number) => formatMoney(amount, currencyOf(shop.settings));
  const data_title = quote.breakdown.map(({ title, amount }) => ({ title, amount: money(amount) }));
  const { product, options } = shownSummary(quote, form, shop.settings.price_by_quantity);
  return { ...SUCCESS, data: { status: true, data: { data_title, amount: money(product + options) } }, view: quote };
}

async function variationFields(c: Exchange, id: number): Promise<VariationFieldsAnswer> {
  const { shop } = c.var;
  const product = await productByItemId(shop, id);
  if (!product || product.id === id) throw new Refusal(translator(cartText, shop.settings)('unknownVariation'));
  const { fields } = await formFor(shop, product);
  const view = fields.filter(({ kind, variationIds }) => kind === 'B' && variationIds?.includes(id));
  const areas = groupBy(view, ({ area }) => (area === 'before-button' ? shop.settings.location : area));
  const blocks = [...areas].map(async ([location, placed]) => {
    const inputs = placed.map((field) => {
      const unit = field.scope === 'unit' ? 1 : null;
      return (
        <FieldInput
          key={field.id}
          {...{ field, unit }}
          answer={field.initial}
          productId={product.id}
          onChange={ignore}
        />
      );
    });
    return { location, html: await rendererFor(c)?.loadedMarkup(inputs, location) };
  });
  return { ...SUCCESS, data: { data: await Promise.all(blocks) }, view };
}

function answerTo(c: Exchange, { context, payload }: CustomFieldsCall): Promise<object> {
  switch (context) {
    case CONTEXTS.editor:
      return editor(c, payload);
    case CONTEXTS.update:
      return update(c, payload);
    case CONTEXTS.price:
      return price(c, payload);
    case CONTEXTS.variation:
      return variationFields(c, Number(payload.variation_id));
  }
}

export const calls: Call[] = [
  {
    action: CUSTOM_FIELDS_ACTION,
    methods: ['POST'],
    async answer(c) {
      const call = v.safeParse(customFieldsCall, c.var.form.get(CUSTOM_FIELDS_PARAM), { abortEarly: true });
      try {
        if (!call.success) throw new Refusal(translator(cartEditText, c.var.shop.settings)('unreadable'));
        return c.json(await answerTo(c, call.output));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return c.json({ status: false, message: error.message, data: null });
      }
    },
  },
];
