import * as v from 'valibot';
import { scheduleSchema } from '~/core/bookings/schedule';
import { MOST_VARIATIONS, type ProductEntries } from '~/core/catalog/editing';
import { partEntries, partsOfKit, productsOfPart } from '~/core/kits/schema';
import { amount, displayInput, filled, idInput, listOf, termInput, text, whole } from '../../platform/inputs';
import { detailsInput, gtinInput } from './snippet-input';

export const typeInput = v.picklist(['simple', 'variable', 'grouped', 'external']);

const MOST_UNITS = 1_000_000_000;
const day = (name: string) => {
  const rule = `${name} must be a day from the year 1970 to 9999.`;
  return v.nullable(
    v.pipe(v.number(rule), v.integer(rule), v.minValue(0, rule), v.maxValue(Date.UTC(10_000, 0, 2), rule)),
  );
};
const units = whole('The stock', -MOST_UNITS, MOST_UNITS);
const products = listOf(idInput, 500, 'products in this list');

const item = {
  id: v.nullable(idInput),
  sku: text('The SKU', 200),
  gtin: v.optional(gtinInput),
  prices: v.object({
    regular: v.nullable(amount('The price')),
    sale: v.nullable(amount('The sale price')),
    saleStarts: day('The sale’s first day'),
    saleEnds: day('The sale’s last day'),
    tiers: listOf(
      v.object({ from: whole('A tier’s quantity', 1, 1_000_000), price: amount('A tier’s price') }),
      50,
      'tiers',
    ),
  }),
  stock: v.object({
    mode: v.picklist(['counted', 'shared', 'instock', 'outofstock', 'onbackorder']),
    quantity: units,
    seen: v.nullable(units),
    backorders: v.picklist(['no', 'notify', 'yes']),
  }),
  taxClass: v.nullable(text('The tax class', 200)),
  weightGrams: v.nullable(whole('The weight in grams', 0, MOST_UNITS)),
  virtual: v.boolean(),
};

const attribute = v.object({
  key: v.pipe(
    filled('An attribute’s key', 200),
    v.notValues(['__proto__', 'prototype', 'constructor'], 'This attribute needs another name.'),
  ),
  name: filled('An attribute’s name', 200),
  display: displayInput,
  terms: listOf(termInput, 1000, 'options of one attribute'),
  visible: v.boolean(),
  varies: v.boolean(),
  defaultValue: v.nullable(text('The preselected option', 200)),
});

const variation = v.object({
  ...item,
  taxClass: v.optional(item.taxClass),
  virtual: v.optional(item.virtual),
  choices: v.record(v.string(), v.string()),
  pictureId: v.nullable(idInput),
  enabled: v.boolean(),
});

export const productInput: v.GenericSchema<ProductEntries> = v.object({
  ...item,
  version: v.string(),
  type: typeInput,
  name: filled('The name', 300),
  slug: text('The web address', 200),
  status: v.picklist(['published', 'private', 'draft']),
  visibility: v.picklist(['visible', 'catalog', 'search', 'hidden']),
  featured: v.boolean(),
  summary: text('The summary', 50_000),
  description: text('The description', 300_000),
  purchaseNote: text('The note after purchase', 5000),
  dimensions: text('The dimensions', 200),
  soldIndividually: v.boolean(),
  reviewsAllowed: v.boolean(),
  tiersCount: v.picklist(['product', 'line']),
  position: whole('The place in lists', -MOST_UNITS, MOST_UNITS),
  external: v.object({ url: text('The link', 2000), buttonText: text('The button’s text', 200) }),
  leadDays: v.nullable(whole('The days to dispatch', 0, 365)),
  needsApproval: v.boolean(),
  values: listOf(v.object({ name: filled('A custom value’s name', 255), value: v.string() }), 500, 'custom values'),
  tags: listOf(filled('A tag', 200), 200, 'tags'),
  pictureIds: listOf(idInput, 100, 'pictures'),
  categoryIds: listOf(idInput, 200, 'categories'),
  attributes: listOf(attribute, 50, 'attributes'),
  variations: listOf(variation, MOST_VARIATIONS, 'variations'),
  links: v.object({ grouped: products, upsell: products, 'cross-sell': products }),
  schedule: v.nullable(scheduleSchema),
  kit: v.nullable(
    v.object({
      summed: v.boolean(),
      parts: partsOfKit(v.object({ ...partEntries, productIds: productsOfPart(idInput) })),
    }),
  ),
  snippet: detailsInput,
});
