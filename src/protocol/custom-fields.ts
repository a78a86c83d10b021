import type { CartView } from '~/core/cart/view';
import { type Answer, inputName } from '~/core/fields/answers';
import { behaviourOf } from '~/core/fields/field-types';
import type { Area, Field, FieldForm } from '~/core/fields/model';
import { groupBy } from '~/core/lists/group-by';
import type { Quote } from '~/core/pricing/model';
import { answerEntries } from './field-inputs';
import { PRODUCT_INPUTS, readProductForm } from './product-form';

export const CUSTOM_FIELDS_ACTION = 'wcff_ajax';
export const CUSTOM_FIELDS_PARAM = 'wcff_param';
export const CONTEXTS = {
  editor: 'wcff_render_field_on_cart_edit',
  update: 'wcff_update_cart_field_data',
  price: 'wcff_ajax_get_negotiated_price',
  variation: 'wcff_variation_fields',
} as const;

/** Takes the product form, and answers with a `QuoteAnswer`. */
export const QUOTE_CALL = 'quote';

export type QuoteAnswer =
  | { status: true; fee: string; price: { options: string; product: string; total: string }; view: Quote }
  | { status: false; message: string };

type Envelope<Payload, View> =
  { status: true; message: string; data: Payload; view: View } | { status: false; message: string; data: null };

export type EditorAnswer = Envelope<
  { html?: string; field_type: string; color_showin: boolean; script: '' },
  { field: Field; unit: number | null; answer: Answer | null }
>;

/** The view is the cart as it now stands, whether or not the edit was taken. */
export type UpdateAnswer = Envelope<
  { status: boolean; field_type: string; value: string; message: string },
  CartView
> & {
  /** With a refusal: other values that must be given, or mended, together with this one. */
  needs?: NeededValue[];
};

export interface NeededValue {
  field: Field;
  unit: number | null;
  answer: Answer | null;
  error: string;
}

export type PriceAnswer = Envelope<
  { status: true; data: { data_title: { title: string; amount: string }[]; amount: string } },
  Quote
>;

export type VariationFieldsAnswer = Envelope<{ data: { location: Area; html?: string }[] }, Field[]>;

export function wireType(field: Field): string {
  return behaviourOf(field).wireName ?? field.type;
}

/** Each builder gives the body to post to the ajax address. */
function call(request: 'GET' | 'PUT', context: string, payload: object): URLSearchParams {
  const param = JSON.stringify({ request, context, post: '', post_type: 'wccpf', payload });
  return new URLSearchParams({ action: CUSTOM_FIELDS_ACTION, [CUSTOM_FIELDS_PARAM]: param });
}

/** From the entries that the product form would post. Those that are not custom fields travel in `_options`. */
export function priceRequest(productId: number, form: FieldForm, entries: [string, string][]): URLSearchParams {
  const { variationId, quantity } = readProductForm(entries);
  const customField = (name: string) => {
    const field = fieldOfInput(form, name)?.field;
    return field?.kind === 'B' ? field : null;
  };
  const fields = [...groupBy(entries, ([name]) => name)].flatMap(([name, pairs]) => {
    const field = customField(name);
    if (!field) return [];
    const values = pairs.map(([, value]) => value);
    const is_clonable = field.scope === 'unit' ? 'yes' : 'no';
    return [{ is_clonable, name: name.replace(/\[\]$/, ''), value: field.multiple ? values : values.at(-1) }];
  });
  return call('GET', CONTEXTS.price, {
    _product_id: productId,
    _variation_id: variationId ?? 0,
    _quantity: quantity ?? '1',
    _fields_data: fields,
    _options: entries.filter(([name]) => !customField(name) && name !== PRODUCT_INPUTS.quantity),
  });
}

export function variationFieldsRequest(variationId: number): URLSearchParams {
  return call('GET', CONTEXTS.variation, { variation_id: variationId });
}

/** One value of one cart line. */
export interface CartValue {
  productId: number;
  lineKey: string;
  fieldId: string;
  unit: number | null;
}

export function editorRequest({ productId, lineKey, fieldId, unit }: CartValue, shown: string): URLSearchParams {
  const data = { value: shown, field: fieldId, name: inputName(fieldId, unit) };
  return call('GET', CONTEXTS.editor, { product_id: productId, product_cart_id: lineKey, data });
}

export function updateRequest(
  { productId, lineKey, unit }: CartValue,
  field: Field,
  answer: Answer,
  also: NeededValue[],
): URLSearchParams {
  const data = { field: field.id, ...namedValue({ field, unit, answer }), field_type: wireType(field) };
  return call('PUT', CONTEXTS.update, {
    product_id: productId,
    cart_item_key: lineKey,
    data,
    _also: also.map(namedValue),
  });
}

function namedValue({ field, unit, answer }: Omit<NeededValue, 'error'>) {
  const values = answerEntries(field, unit, answer ?? {}).map(([, value]) => value);
  return { name: inputName(field.id, unit), value: field.multiple ? values : (values.at(-1) ?? '') };
}

/** The field, and the numbered unit, that an input's name stands for. */
export function fieldOfInput(form: FieldForm, name: string): { field: Field; unit: number | null } | null {
  const bare = name.replace(/\[\]$/, '');
  const shared = form.fields.find(({ id }) => id === bare);
  if (shared) return { field: shared, unit: shared.scope === 'unit' ? 1 : null };
  const [, fieldId, unit] = /^(.+)_([1-9]\d{0,3})$/.exec(bare) ?? [];
  const field = form.fields.find(({ id, scope }) => id === fieldId && scope === 'unit');
  return field ? { field, unit: Number(unit) } : null;
}
