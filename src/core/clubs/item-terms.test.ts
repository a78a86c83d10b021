import * as v from 'valibot';
import { expect, test } from 'vitest';
import { completeField, writtenFieldSchema } from '../fields/field-schema';
import { NO_FIELDS } from '../fields/model';
import { proofOf } from '../lettering/proof';
import { clubText } from '../text/clubs';
import { translator } from '../text/wording';
import { defaultChoices } from '../variations/choose';
import { asStoreItem } from './item-terms';

const field = (id, more = {}) => ({
  ...completeField(v.parse(writtenFieldSchema, { id, type: 'text', label: id }), 'A'),
  ...more,
});
const options = (...values) => values.map((value) => ({ value, label: value.toUpperCase(), color: '#00aa00' }));
const attribute = (key, values) => ({
  ...{ key, name: key, varies: true, defaultValue: values[0] },
  terms: values.map((value) => ({ value, name: value })),
});
const prices = { regular: 6495, sale: 4000, saleStarts: null, saleEnds: null, tiers: [{ from: 6, price: 3000 }] };
const variation = (choices, regular = 6495) => ({ choices, prices: { ...prices, regular }, picture: null });
const PRODUCT = {
  ...{ name: 'Jersey', prices, pictures: [] },
  attributes: [attribute('pa_color', ['red', 'navy']), attribute('pa_size', ['m', 'l', 'xl'])],
  variations: [
    variation({ pa_color: 'red', pa_size: 'm' }),
    variation({ pa_color: 'navy', pa_size: 'm' }),
    variation({ pa_size: 'l' }, 6995),
    variation({ pa_color: 'navy', pa_size: 'xl' }, null),
  ],
};
const CREST = { id: 9, key: 'crest', width: 10, height: 10 };
const CLUB = { crest: CREST, squads: [{ key: 'u12', name: 'Under 12' }] };
const say = translator(clubText, { language: 'en', text: {} });

function sold({ fields = [], lettering = null, club = CLUB, ...item } = {}) {
  const whole = { slug: 'top', name: 'Top', price: 5900, choices: { pa_color: 'navy' }, fixed: {}, asked: [], ...item };
  const goods = { product: PRODUCT, form: { ...NO_FIELDS, fields }, lettering };
  return asStoreItem(goods, whole, { club, store: { slug: 'hawks' } }, say);
}

test('sells only the fixed colour, at one price with no sale or tier, and chooses no size for the parent', () => {
  const { product } = sold();
  expect(product).toMatchObject({ name: 'Top', storePath: '/club/hawks/top/' });
  expect(product.variations.map(({ prices }) => [prices.regular, prices.sale, prices.tiers])).toEqual([
    [5900, null, []],
    [5900, null, []],
    [null, null, []],
  ]);
  expect(defaultChoices(product)).toEqual({ pa_color: 'navy' });
});

test('sells nothing once the fixed colour has left the product', () => {
  expect(sold({ choices: { pa_color: 'teal' } }).product.variations).toEqual([]);
});

test('asks for the player, makes fixed answers free, and leaves out what is neither fixed nor asked', () => {
  const price = { type: 'fixed', amount: 600 };
  const fields = ['team', 'name', 'rush', 'club_player'].map((id) => field(id, { price }));
  const item = { fields, fixed: { team: { text: 'HAWKS' } }, asked: ['name', 'club_player'] };
  expect(sold(item).form.fields).toMatchObject([
    { id: 'club_player', price: null, constraints: { required: true } },
    { id: 'club_squad', options: [{ value: 'u12', label: 'Under 12' }] },
    { id: 'team', value: 'HAWKS', price: null },
    { id: 'name', price },
  ]);
  expect(sold({ club: { ...CLUB, squads: [] } }).form.fields.map(({ id }) => id)).toEqual(['club_player']);
});

test('keeps as much of a condition as the parent still answers', () => {
  const [gone, live] = ['gone', 'live'].map((id) => ({ field: id, relation: 'is_not_empty', values: [] }));
  const left = (action, anyOf) => {
    const fields = [field('gone'), field('live'), field('name', { condition: { action, anyOf } })];
    return sold({ fields, asked: ['live', 'name'] }).form.fields.at(-1).condition?.anyOf;
  };
  expect(left('show', [[gone]])).toBeUndefined();
  expect(left('show', [[gone, live]])).toEqual([[live]]);
  expect(left('hide', [[gone], [live]])).toEqual([[live]]);
  expect(left('hide', [[gone, live]])).toBeUndefined();
});

test('leaves a kit’s fixed choice as a question with one answer', () => {
  const socks = field('part_socks-color', { part: { role: 'choice' }, options: options('white', 'black') });
  expect(sold({ fields: [socks], fixed: { [socks.id]: { option: 'black' } } }).form.fields.at(-1)).toMatchObject({
    options: [{ value: 'black' }],
    initial: { options: ['black'] },
  });
});

test('draws the crest, the fixed text, its ink and the fixed design with no answer given', () => {
  const area = (fieldId, more = {}) => ({ fieldId, kind: 'text', ink: {}, colorInks: [], inkFieldId: null, ...more });
  const variants = [null, 'HOOPS', 'STRIPES'].map((design) => ({ color: 'navy', design, picture: { key: design } }));
  const areas = [area('crest', { kind: 'artwork' }), area('team', { inkFieldId: 'ink' }), area('name'), area('rush')];
  const item = {
    fields: [
      ...['crest', 'team', 'name', 'rush'].map((id) => field(id)),
      field('ink', { options: options('green') }),
      field('design', { options: options('hoops', 'stripes') }),
    ],
    fixed: { crest: { crest: true }, team: { text: 'HAWKS' }, ink: { option: 'green' }, design: { option: 'stripes' } },
    asked: ['name'],
    lettering: { designFieldId: 'design', sides: [{ variants, areas }] },
  };
  const [side] = proofOf(sold(item).lettering, { color: 'navy' }, []);
  expect(side.picture.key).toBe('STRIPES');
  expect(side.areas.map(({ fieldId }) => fieldId)).toEqual(['', '', 'name']);
  expect(side.prints).toMatchObject([{ picture: CREST }, { text: 'HAWKS', ink: { fill: '#00aa00' } }]);
  const crestless = sold({ ...item, club: { ...CLUB, crest: null } });
  expect(proofOf(crestless.lettering, { color: 'navy' }, [])[0].prints).toHaveLength(1);
});
