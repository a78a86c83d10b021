import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emptyShop } from '../../shop.fixture';
import { garment, list, namesIn, SOLD_OUT, stock } from './catalog.fixture';

const COLORS = ['red', 'navy', 'gold'];
const SIZES = ['xs', 's', 'm', 'l', 'xl', '2xl', '3xl', '4xl', '5xl', '6xl', '7xl', '8xl'];
const term = (key, value) => ({ key: `pa_${key}`, value });

/** A garment with just these variations. One that leaves out a colour or size accepts any. */
function sold(name, variations) {
  return garment(name, COLORS, SIZES, {
    variations: variations.map(({ color, size, price, sale = null, gone }) => ({
      choices: { ...(color && { pa_color: color }), ...(size && { pa_size: size }) },
      prices: { regular: price, sale },
      stock: gone ? SOLD_OUT : undefined,
    })),
  });
}

test('navy, L, in stock and up to 70 is one variation, whose price and colour the tile shows', async () => {
  const shop = await emptyShop();
  const others = [
    { color: 'red', size: 'l', price: 3000 },
    { color: 'navy', size: 'm', price: 4000, sale: 3500 },
  ];
  const navyL = { color: 'navy', size: 'l', price: 6500 };
  await stock(
    shop,
    sold('Sold out', [...others, { ...navyL, gone: true }]),
    sold('Missing', others),
    sold('Dear', [...others, { ...navyL, price: 8900 }]),
    sold('Unpriced', [...others, { ...navyL, price: null }]),
    sold('Right', [...others, navyL]),
    sold('Any size', [{ color: 'navy', price: 5000 }]),
    sold('Any size but L', [
      { color: 'navy', price: 5000 },
      { ...navyL, gone: true },
    ]),
  );
  const filters = { terms: [term('color', 'navy'), term('size', 'l')], inStock: true, maxPrice: 7000 };
  expect(await list(shop, { filters, orderby: 'price' })).toMatchObject({
    total: 2,
    facets: { inStock: 2, onSale: 0 },
    tiles: [
      { name: 'Any size', price: { min: 5000, max: 5000 } },
      { name: 'Right', price: { min: 6500, max: 6500, before: null }, onSale: false, swatches: { selected: 'navy' } },
    ],
  });
  expect(await namesIn(shop, { filters: { minPrice: 8000 } })).toEqual(['Dear']);
  expect((await list(shop, { filters: { minPrice: 8000 } })).tiles[0].swatches.selected).toBe('navy');
});

test('lists, prices, sorts and counts as a look at every variation would, while products grow and shrink', async () => {
  const shop = await emptyShop();
  const variation = fc.record({
    color: fc.constantFrom(...COLORS),
    size: fc.constantFrom(...SIZES),
    price: fc.constantFrom(900, 2000, 4500, 7000, 12_000),
    sale: fc.constantFrom(null, null, 800),
    gone: fc.boolean(),
  });
  const variations = fc.uniqueArray(variation, {
    selector: ({ color, size }) => color + size,
    minLength: 1,
    maxLength: 36,
    size: 'max',
  });
  const filter = fc.record({
    terms: fc.subarray([term('color', 'red'), term('color', 'navy'), term('size', 'm'), term('size', 'l')]),
    minPrice: fc.constantFrom(null, null, 2000),
    maxPrice: fc.constantFrom(null, 7000),
    inStock: fc.boolean(),
    onSale: fc.constantFrom(false, false, true),
  });

  let ids = [];
  for (const seed of [1, 2, 3]) {
    const catalogue = fc.sample(variations, { seed, numRuns: 10 });
    ids = await stock(shop, ...catalogue.map((each, place) => ({ ...sold(`P${place}`, each), id: ids[place] })));
    const expected = ({ terms, minPrice, maxPrice, inStock, onSale }) =>
      catalogue.flatMap((own, place) => {
        const has = (key, value) => {
          const wanted = terms.filter((each) => each.key === key);
          return wanted.length === 0 || wanted.some((each) => each.value === value);
        };
        const prices = own
          .filter(({ color, size }) => has('pa_color', color) && has('pa_size', size))
          .filter(({ gone, sale }) => !(inStock && gone) && !(onSale && !sale))
          .map(({ price, sale }) => sale ?? price)
          .filter((price) => price >= (minPrice ?? 0) && price <= (maxPrice ?? price));
        return prices.length > 0 ? [{ id: ids[place], min: Math.min(...prices), max: Math.max(...prices) }] : [];
      });

    for (const [turn, filters] of fc.sample(filter, { seed, numRuns: 12 }).entries()) {
      const [orderby, sign] = turn % 2 ? ['price', 1] : ['price-desc', -1];
      const { tiles, facets } = await list(shop, { filters, orderby });
      expect(tiles.map(({ id, price: { min, max } }) => ({ id, min, max }))).toEqual(
        expected(filters).sort((a, b) => sign * (a.min - b.min) || a.id - b.id),
      );
      const options = [
        [facets.inStock, { inStock: true }],
        [facets.onSale, { onSale: true }],
        ...facets.prices.map(({ min, max, count }) => [count, { minPrice: min, maxPrice: max }]),
        ...facets.attributes.flatMap(({ key, terms }) =>
          terms.map(({ value, count }) => [
            count,
            { terms: [...filters.terms.filter((each) => each.key !== key), { key, value }] },
          ]),
        ),
      ];
      expect(options.map(([count]) => count)).toEqual(
        options.map(([, change]) => expected({ ...filters, ...change }).length),
      );
    }
  }
});
