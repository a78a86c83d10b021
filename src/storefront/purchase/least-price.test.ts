import { expect, it } from 'vitest';
import { customForm, optionsForm, prices, variation } from '~/core/pricing/quote.fixture';
import { leastPrice } from './least-price';

const cups = (...amounts: number[]) => [
  {
    id: 'cup',
    type: 'select',
    options: amounts.map((amount) => ({ value: `${amount}`, label: 'Cup', price: { type: 'fixed', amount } })),
  },
];
const replacing = (amount: number) =>
  customForm([{ id: 'size', type: 'text', rules: [{ effect: 'replace', amount }] }]);

it.each([
  ['labelled extras', { form: optionsForm(cups(500)) }, null],
  ['variations', { variations: [variation(2, 5000), variation(3, 3900)] }, 3900],
  ['dearer options in its place', { form: optionsForm(cups(6300), { override: 'above-zero' }) }, 4200],
  ['a cheaper option in its place', { form: optionsForm(cups(3000, 6300), { override: 'above-zero' }) }, 3000],
  ['options that only count when dearer', { form: optionsForm(cups(3000), { override: 'maximum' }) }, 4200],
  ['options alone', { form: optionsForm(cups(4500, 6300), { override: 'fully' }) }, 4500],
  ['a rule that replaces it', { form: replacing(3400) }, 3400],
  ['slots', { booking: { slots: [{ cost: 5500 }, { cost: 4500 }] } }, 4500],
])('a product of $42 with %s, shown at $50, starts from the right price', (_what, offered, least) => {
  const { form = optionsForm(cups(0)), variations = [], booking = null } = offered;
  const offer = { product: { prices: prices(4200), variations }, form, booking, madeAt: 0 };
  expect(leastPrice(offer, { min: 5000, max: 5000, before: null })).toBe(least);
});
