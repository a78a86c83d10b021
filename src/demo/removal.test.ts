import { expect, test } from 'vitest';
import { loadProducts, productBySlug, saveProduct } from '~/server/areas/catalog';
import { pageBySlug, saveMenu, savePage } from '~/server/areas/content';
import { saveCoupon } from '~/server/areas/coupons';
import { formFor } from '~/server/areas/fields';
import { createReview } from '~/server/areas/reviews';
import { saveSettings } from '~/server/areas/settings';
import { emptyShop } from '~/server/shop.fixture';
import { storedDraft } from '~/server/views/catalog/stored-draft';
import { viewFrame } from '~/server/views/content/frame';
import { listedProductPages } from '~/server/views/search-engines/listed';
import { checklistState } from '~/server/views/settings/checklist';
import { planDemoRemoval } from '~/server/views/settings/demo-plan';
import { removeDemo } from '~/server/workflows/settings/remove-demo';
import { loadDemo } from '.';

async function changeOf(shop, work) {
  const result = await shop.transaction(work);
  await shop.catchUp();
  return result;
}

async function column(shop, table, name) {
  return (await shop.db.selectFrom(table).select(name).orderBy('id').execute()).map((row) => row[name]);
}

test('removing an untouched demo leaves the shop as it was before, and the demo stays away', async () => {
  const shop = await emptyShop();
  await changeOf(shop, (tx) => saveSettings(tx, { tagline: 'Since 1987' }));
  const { settings } = shop;
  await loadDemo(shop);
  expect(await checklistState(shop)).toMatchObject({
    demo: true,
    demoBank: true,
    steps: { payments: 'open', shipping: 'open', tax: 'open' },
  });

  await changeOf(shop, removeDemo);
  for (const table of 'products categories attributes field_sets reviews pages menus pictures tax_rates coupons clubs stores store_items'.split(
    ' ',
  )) {
    expect({ table, ids: await column(shop, table, 'id') }).toEqual({ table, ids: [] });
  }
  expect(shop.settings).toEqual(settings);
  expect(await checklistState(shop)).toMatchObject({ demo: false, demoBank: false });
  expect(await loadDemo(shop)).toBe(false);
});

test('what the owner edited or built on stays whole, without its invented reviews', async () => {
  const shop = await emptyShop();
  await loadDemo(shop);
  const [bundle, hoodie] = await Promise.all(
    ['team-kit-bundle', 'team-hoodie'].map((slug) => productBySlug(shop, slug)),
  );
  const bank_details = [{ label: 'IBAN', value: 'DE00 1234' }];
  const ownId = await changeOf(shop, async (tx) => {
    await saveProduct(tx, { ...(await storedDraft(tx, bundle.id)), name: 'Our bundle' });
    await savePage(tx, { ...(await pageBySlug(tx, 'size-guide')), title: 'Our sizes' });
    await saveCoupon(tx, { code: 'TEAM10', benefit: { kind: 'percent', percent: '15' } });
    await saveSettings(tx, { bank_details });
    const borrowed = { categoryIds: [hoodie.categories[0].id], pictureIds: [hoodie.pictures[0].id] };
    return saveProduct(tx, { name: 'Our scarf', type: 'simple', prices: { regular: 1500 }, ...borrowed });
  });
  const kept = async () => {
    const [own, edited] = await loadProducts(shop, [ownId, bundle.id]);
    const { pictures, categories, attributes, variations } = edited;
    return { own, pictures, categories, attributes, variations, form: await formFor(shop, edited) };
  };
  const before = await kept();
  const { leaving } = await planDemoRemoval(shop);

  await changeOf(shop, removeDemo);
  expect(await kept()).toEqual(before);
  expect(await productBySlug(shop, 'team-hoodie')).toBeNull();
  expect(leaving).toContainEqual(expect.objectContaining({ kind: 'products', id: hoodie.id }));
  expect(await column(shop, 'pages', 'title')).toContain('Our sizes');
  expect(await pageBySlug(shop, 'about')).toBeNull();
  expect(await column(shop, 'coupons', 'code')).toEqual(['TEAM10']);
  expect(await column(shop, 'reviews', 'id')).toEqual([]);
  expect(shop.settings).toMatchObject({ bank_details, shipping_zones: [], order_bump_product: '' });
});

test('nothing invented stays inside a setting, a page or a menu that the owner partly edited', async () => {
  const shop = await emptyShop();
  await loadDemo(shop);
  const { bank_details, shipping_zones } = shop.settings;
  const name = { label: 'Account name', value: 'Hawks Ltd' };
  const pickup = { kind: 'pickup', label: 'At the club' };
  const [terms, home] = await Promise.all(['terms', 'home'].map((slug) => pageBySlug(shop, slug)));
  terms.blocks[0].html = terms.blocks[0].html.replace('$7.95', '$4.00');
  home.blocks[0].title = 'Hawks kit';
  const links = ['/about/', '/terms/', '/contact/'].map((href) => ({ type: 'link', label: href, href }));
  await changeOf(shop, async (tx) => {
    await saveSettings(tx, {
      bank_details: bank_details.with(0, name).with(3, { ...bank_details[3], label: 'IBAN' }),
      shipping_zones: [{ ...shipping_zones[0], methods: [...shipping_zones[0].methods, pickup] }],
    });
    for (const page of [terms, home]) await savePage(tx, page);
    await saveMenu(tx, { name: 'footer', items: links });
  });
  expect(await checklistState(shop)).toMatchObject({ demoBank: true, steps: { payments: 'open' } });
  expect((await planDemoRemoval(shop)).settings).toEqual(expect.arrayContaining(['Bank details', 'Shipping zones']));

  await changeOf(shop, removeDemo);
  expect(shop.settings.bank_details).toEqual([name]);
  expect(shop.settings.shipping_zones).toEqual([{ name: 'Everywhere', methods: [pickup] }]);
  expect(await pageBySlug(shop, 'terms')).toMatchObject({
    description: '',
    blocks: [{ title: 'Delivery', html: expect.stringMatching(/^<p>Tracked[^\n]*\$4\.00[^\n]*<\/p>$/) }],
  });
  const { blocks } = await pageBySlug(shop, 'home');
  expect(blocks.map(({ type }) => type)).toEqual(['hero', 'categories', 'products', 'products', 'reviews']);
  expect(blocks[0]).toMatchObject({ title: 'Hawks kit', eyebrow: '', text: '', buttons: [] });
  expect((await pageBySlug(shop, 'contact')).blocks[0]).toMatchObject({ type: 'contact', html: '' });
  expect(await pageBySlug(shop, 'about')).toBeNull();
  expect((await viewFrame(shop)).footerMenu.map(({ href }) => href)).toEqual(['/terms/', '/contact/']);
});

test('a demo product that stays only because something needs it is not offered to search engines', async () => {
  const shop = await emptyShop();
  await loadDemo(shop);
  const { id } = await productBySlug(shop, 'team-cap');
  const words = { status: 'approved', author: 'Kim', rating: 5, text: 'Fits', verified: false, media: [] };
  await changeOf(shop, async (tx) => {
    await createReview(tx, { ...words, productId: id, email: '', visitorId: 'kim' });
    await saveProduct(tx, { name: 'Our scarf', type: 'simple', prices: { regular: 1500 } });
  });
  await changeOf(shop, removeDemo);
  expect(await productBySlug(shop, 'team-cap')).not.toBeNull();
  expect((await listedProductPages(shop, 0, 10)).map(({ path }) => path)).toEqual(['/product/our-scarf/']);
});
