import { expect, test } from 'vitest';
import { storeTermsFor } from '~/server/areas/cart';
import { productBySlug } from '~/server/areas/catalog';
import { saveStoreItems, storeBySlug } from '~/server/areas/clubs';
import { emptyShop } from '~/server/shop.fixture';
import { removeDemo } from '~/server/workflows/settings/remove-demo';
import { loadDemo } from '.';

test('the demo’s store sells six items, and stays with its club, crest and products once the owner reprices one', async () => {
  const shop = await emptyShop();
  await loadDemo(shop);
  const whole = await storeBySlug(shop, 'river-hawks');
  const terms = await storeTermsFor(shop, whole, whole.items);
  expect(terms).toHaveLength(6);
  const hoodie = terms.find(({ product }) => product.slug === 'team-hoodie');
  expect(hoodie.lettering.sides[0].areas).toMatchObject([{ picture: { id: whole.club.crest.id } }]);

  await shop.transaction((tx) => saveStoreItems(tx, whole.store.id, [{ ...whole.items[3], price: 5000 }]));
  await shop.transaction(removeDemo);
  await shop.catchUp();
  expect((await storeBySlug(shop, 'river-hawks')).club).toEqual(whole.club);
  expect(await productBySlug(shop, 'team-hoodie')).not.toBeNull();
  expect(await productBySlug(shop, 'team-cap')).toBeNull();
});
