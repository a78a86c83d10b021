import * as v from 'valibot';
import { CONTEXTS } from './custom-fields';

// Apart from the builders of these calls, so that no browser has to load a schema library.

export interface CartValueData {
  field: string;
  name: string;
}

export type CustomFieldsCall =
  | { context: typeof CONTEXTS.editor; payload: { product_cart_id: string; data: CartValueData } }
  | {
      context: typeof CONTEXTS.update;
      payload: {
        cart_item_key: string;
        data: CartValueData & { value: string[]; field_type: string };
        /** Other values of the same group, which change with it. */
        _also: { name: string; value: string[] }[];
      };
    }
  | {
      context: typeof CONTEXTS.price;
      payload: {
        _product_id: string;
        _variation_id: string;
        _quantity: string;
        _fields_data: { name: string; value: string[] }[];
        _options: [string, string][];
      };
    }
  | { context: typeof CONTEXTS.variation; payload: { variation_id: string } };

/** Scripts send numbers and text alike. An escaped NUL gets past the form's own check, and PostgreSQL takes none. */
const text = v.pipe(
  v.union([v.string(), v.number()]),
  v.transform((given) => String(given).replaceAll('\0', '')),
);
const blank = v.nullish(text, '');
const values = v.pipe(
  v.nullish(v.union([text, v.array(text)]), []),
  v.transform((given) => [given].flat()),
);
const id = v.pipe(text, v.regex(/^\d{1,15}$/));
const namedValues = v.optional(v.array(v.object({ name: text, value: values })), []);
const cartValue = { field: blank, name: blank };

export const customFieldsCall: v.GenericSchema<string, CustomFieldsCall> = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant('context', [
    v.object({
      context: v.literal(CONTEXTS.editor),
      payload: v.object({ product_cart_id: text, data: v.object(cartValue) }),
    }),
    v.object({
      context: v.literal(CONTEXTS.update),
      payload: v.object({
        cart_item_key: text,
        data: v.object({ ...cartValue, value: values, field_type: blank }),
        _also: namedValues,
      }),
    }),
    v.object({
      context: v.literal(CONTEXTS.price),
      payload: v.object({
        _product_id: id,
        _variation_id: blank,
        _quantity: blank,
        _fields_data: namedValues,
        _options: v.optional(v.array(v.tuple([text, text])), []),
      }),
    }),
    v.object({ context: v.literal(CONTEXTS.variation), payload: v.object({ variation_id: id }) }),
  ]),
);

/** What names the field of an upload. Whatever rules come with it are ignored. */
export const fileDetails: v.GenericSchema<string, { product_id: string; name: string }> = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ product_id: id, name: text }),
);
