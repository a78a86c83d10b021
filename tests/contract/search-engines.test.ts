import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { addProduct, inSizes, openProduct, prices } from '../support/catalog';
import { store } from '../support/content';
import { shopForFile } from '../support/contract';
import { Clerk } from '../support/office';
import { headOf, recordsIn } from '../support/search-engines';
import { Shopper, textIn } from '../support/shopper';

const shop = await shopForFile({ settings: { google_verification: '<meta name="x" content="abc_123" />' } });
const owner = await Clerk.join(shop);
const crawler = new Shopper(shop);
const JERSEY = '/product/adult-basketball-jersey/';

const head = async (path: string) => headOf(await crawler.html(path));
const feed = async () => recordsIn(await crawler.html('/feeds/google.xml'), 'item');
const listed = async () => recordsIn(await crawler.html('/sitemap.xml'), 'url').map(({ loc }) => loc);
const idOf = async (name: string) => (await owner.ask('products/list', {})).rows.find((row) => row.name === name).id;
const { pictureIds } = await openProduct(owner, await idOf('Felt Pennant'));

describe('addresses', () => {
  test.each([
    ['/?utm_source=mail&other=1', '/'],
    ['/about/?x=1', '/about/'],
    ['/shop/page/1/', '/shop/'],
    ['/shop/?page=2', '/shop/page/2/'],
    ['/shop/?product_cat=basketball', '/product-category/basketball/'],
    ['/product-category/Basketball/?orderby=nonsense', '/product-category/basketball/'],
    [`${JERSEY}?attribute_pa_color=navy&attribute_pa_size=l`, JERSEY],
    [`${JERSEY}comment-page-2/?rating=5`, JERSEY],
  ])('%s is listed as %s', async (path, canonical) => {
    const url = shop.url + canonical;
    expect(await head(path)).toMatchObject({ canonical: url, 'og:url': url, robots: 'max-image-preview:large' });
  });

  test.each(['/?s=jersey', '/shop/?orderby=price', '/shop/page/2/?orderby=date', '/shop/?filter_color=red'])(
    '%s stands for itself, and is not listed',
    async (path) => {
      expect(await head(path)).toMatchObject({ canonical: shop.url + path, robots: 'noindex', things: {} });
    },
  );

  test.each(['/cart/', '/my-account/', '/my-account/lost-password/', `${JERSEY}team/`, '/nope/', '/shop/page/99/'])(
    '%s tells search engines only to keep out',
    async (path) => {
      const tags = await head(path);
      expect(tags.robots).toBe('noindex');
      expect(tags).not.toHaveProperty('canonical');
    },
  );

  test('a page asked for under another host name does not become everyone’s copy', async () => {
    const path = '/product/felt-pennant/?first=1';
    await new Promise((resolve) =>
      get(shop.url + path, { headers: { host: 'other.example' } }, (r) => resolve(text(r))),
    );
    expect((await head(path)).canonical).toBe(`${shop.url}/product/felt-pennant/`);
  });

  test('every address in the sitemap is its own canonical, may be crawled, and has a title of its own', async () => {
    const robots = await crawler.html('/robots.txt');
    expect(robots).toContain(`\nSitemap: ${shop.url}/sitemap.xml\n`);
    const closedTo = (agent: string) => {
      const group = robots.split('\n\n').find((lines) => lines.startsWith(`User-agent: ${agent}\n`));
      const rules = Array.from(group.matchAll(/^Disallow: (.*)/gm), ([, rule]) => {
        return new RegExp(`^${rule.replaceAll('?', '\\?').replaceAll('*', '.*')}`);
      });
      return (address: string) => rules.some((rule) => rule.test(address.replace(shop.url, '')));
    };
    const isClosed = closedTo('*');
    expect(['/shop/?filter_color=red', '/shop/?a=1&min_price=5', '/cart/'].filter(isClosed)).toHaveLength(3);
    // Merchant Center checks prices and shipping by going through the cart and the checkout.
    const shut = [
      '/admin/',
      '/my-account/',
      '/checkout/order-received/1/',
      '/checkout/order-pay/1/',
      '/checkout/order-change/1/',
      '/?s=a',
    ];
    const open = ['/cart/', '/checkout/', '/shop/?add-to-cart=3', '/cart/?notice=1', JERSEY];
    expect([...shut, ...open].filter(closedTo('Storebot-Google'))).toEqual(shut);

    const addresses = await listed();
    expect(addresses).toEqual(
      expect.arrayContaining(['/', '/shop/', '/about/', JERSEY].map((path) => shop.url + path)),
    );
    expect([...addresses, ...(await feed()).map(({ link }) => link)].filter(isClosed)).toEqual([]);
    const titles = new Set();
    for (const address of addresses) {
      const tags = await head(address);
      expect(tags).toMatchObject({ canonical: address, robots: 'max-image-preview:large' });
      titles.add(tags.title);
    }
    expect(titles.size).toBe(addresses.length);
  });
});

test('a small shop’s sitemap has one part', async () => {
  expect(await crawler.html('/sitemap-1.xml')).toBe(await crawler.html('/sitemap.xml'));
  expect((await crawler.get('/sitemap-2.xml')).status).toBe(404);
});

describe('what a page tells', () => {
  test('the home page names the shop, and proves whose it is', async () => {
    const tags = await head('/');
    expect(tags['google-site-verification']).toBe('abc_123');
    expect(tags.things.WebSite).toMatchObject({ name: 'Kitroom', url: `${shop.url}/` });
    expect((await fetch(tags['og:image'])).headers.get('content-type')).toBe('image/jpeg');
  });

  test('the jersey is a group, and each variant’s address shows that variant’s price', async () => {
    const { things, ...tags } = await head(JERSEY);
    expect(tags).toMatchObject({
      title: 'Adult Basketball Jersey · Kitroom',
      description: expect.stringMatching(/^Our pro-weight mesh jersey/),
      'og:type': 'product',
      'product:price:amount': '64.95',
    });
    expect(things.BreadcrumbList.itemListElement.map(({ name }) => name).join(' > ')).toBe(
      'Home > Shop > Basketball > Jerseys > Adult Basketball Jersey',
    );
    const { variesBy, hasVariant } = things.ProductGroup;
    expect(variesBy).toEqual(['https://schema.org/color', 'https://schema.org/size']);
    expect(new Set(hasVariant.map(({ sku }) => sku)).size).toBe(20);
    const dear = hasVariant.find(({ sku }) => sku === 'KR-BJ100-NAVY-2XL');
    const offers = { price: '69.95', priceCurrency: 'USD', availability: 'https://schema.org/InStock' };
    expect(dear).toMatchObject({ color: 'Navy', size: '2XL', material: 'Polyester mesh', offers });
    expect(textIn(await crawler.html(dear.offers.url))).toMatch(/\$69\.95 Colour/);

    expect((await feed()).find(({ link }) => link === dear.offers.url)).toMatchObject({
      title: 'Adult Basketball Jersey - Navy, 2XL',
      item_group_id: things.ProductGroup.productGroupID,
      image_link: dear.image,
      product_type: 'Basketball > Jerseys',
      ...{ price: '69.95 USD', availability: 'in_stock', color: 'Navy', size: '2XL', gender: 'unisex' },
      ...{ age_group: 'adult', brand: 'Kitroom', identifier_exists: 'no', shipping_weight: '210 g' },
    });
  });

  test('the demo’s invented reviews are never passed on, and real ones are', async () => {
    expect(await crawler.html(JERSEY)).toContain('Based on 32 ratings');
    expect(JSON.stringify((await head(JERSEY)).things)).not.toMatch(/Rating|Review/);

    const { id } = await addProduct(owner, 'Kicking Tee');
    const comment = 'Solid </script><script>alert(1)</script>';
    const review = { comment_post_ID: id, rating: 4, author: 'Dana', email: 'dana@example.com', comment };
    await new Shopper(shop).post('/wp-comments-post.php', { ...review, wcpr_gdpr_checkbox: 'on' });
    expect((await head('/product/kicking-tee/')).things.Product).not.toHaveProperty('aggregateRating');
    const [waiting] = JSON.parse((await shop.run('reviews', 'list', '--json')).stdout);
    await shop.run('reviews', 'approve', String(waiting.id));
    await expect
      .poll(async () => (await head('/product/kicking-tee/')).things.Product)
      .toMatchObject({
        aggregateRating: { ratingValue: 4, ratingCount: 1 },
        review: [{ author: { name: 'Dana' }, reviewBody: comment, reviewRating: { ratingValue: 4 } }],
      });
  });

  test('a sale has its end and the price before it', async () => {
    const saleEnds = Date.UTC(2099, 5, 30, 12);
    await addProduct(owner, 'Pump', { pictureIds, prices: prices(2000, { sale: 1500, saleStarts: 0, saleEnds }) });
    expect((await head('/product/pump/')).things.Product.offers).toMatchObject({
      price: '15.00',
      priceValidUntil: '2099-06-30',
      priceSpecification: { priceType: 'https://schema.org/StrikethroughPrice', price: '20.00' },
    });
    expect((await feed()).find(({ title }) => title === 'Pump')).toMatchObject({
      price: '20.00 USD',
      sale_price: '15.00 USD',
      sale_price_effective_date: '1970-01-01T00:00Z/2099-06-30T12:00Z',
    });
  });

  test('an owner’s text stays text', async () => {
    const name = `Tom's "A&B" </script></title><b>]]> $& 🏀`;
    const { slug } = await addProduct(owner, `${name}\u000b\uffff!`, { pictureIds, summary: '<p>1 &lt; 2</p>' });
    const tags = await head(`/product/${slug}/`);
    for (const shown of [tags.title, tags['og:title'], tags.things.Product.name]) expect(shown).toContain(name);
    expect(tags.description).toBe('1 < 2');
    expect((await feed()).map(({ title }) => title)).toContain(`${name} !`);
  });
});

describe('the feed', () => {
  test('has each item once, with all that Google requires, and no booking, set or outside product', async () => {
    const items = await feed();
    expect(new Set(items.map(({ id }) => id)).size).toBe(items.length);
    const required = ['id', 'title', 'description', 'link', 'image_link', 'price', 'availability', 'brand'];
    expect(items.filter((item) => required.some((name) => !item[name]))).toEqual([]);
    expect(items.map(({ availability }) => availability)).toContain('out_of_stock');
    const { rows } = await owner.ask('products/list', {});
    const others = rows.filter(({ type, name }) => /grouped|external/.test(type) || name === 'Training Session');
    expect(others).toHaveLength(3);
    expect(items.filter(({ title }) => others.some(({ name }) => name === title))).toEqual([]);
  });

  test('gives each size of a kit the age group of its jersey', async () => {
    const ages = Object.fromEntries((await feed()).map(({ title, age_group }) => [title, age_group]));
    expect([ages['Basketball Kit - Red, Youth M'], ages['Basketball Kit - Red, M']]).toEqual(['kids', 'adult']);
  });

  test('is the same with and without compression', async () => {
    const fetched = (encoding: string) =>
      crawler.get('/feeds/google.xml', { headers: { 'accept-encoding': encoding } });
    const [packed, plain] = [await fetched('gzip'), await fetched('identity')];
    expect([packed, plain].map(({ headers }) => headers.get('content-encoding'))).toEqual(['gzip', null]);
    expect(await packed.text()).toBe(await plain.text());
  });
});

describe('the owner', () => {
  const snippet = { title: 'Custom bibs, fast', description: 'Printed in two days.', unlisted: false };

  test('words a product’s result, names its brand and barcodes, and can unlist it', async () => {
    const details = { ...snippet, brand: 'Hawk', gender: 'female', ageGroup: 'kids' };
    const sizes = inSizes({ S: { gtin: '4 006381 333931' }, M: {} });
    const bib = await addProduct(owner, 'Race Bib', { ...sizes, pictureIds, snippet: details });
    const tags = await head('/product/race-bib/');
    expect(tags).toMatchObject({ title: snippet.title, 'og:title': snippet.title, description: snippet.description });
    expect(tags.things.ProductGroup.hasVariant.map(({ gtin }) => gtin)).toEqual(['4006381333931', undefined]);
    await owner.ask('products/save', bib);
    const [small, medium] = (await feed()).filter(({ title }) => title.startsWith('Race Bib'));
    expect(small).toMatchObject({ gtin: '4006381333931', brand: 'Hawk', gender: 'female', age_group: 'kids' });
    expect([small.identifier_exists, medium.identifier_exists]).toEqual([undefined, 'no']);

    const again = await openProduct(owner, bib.id);
    const refused = await owner.send('products/save', { ...again, gtin: '4006381333932' });
    expect(await refused.text()).toContain('This is not a barcode number.');
    await owner.ask('products/save', { ...again, snippet: { ...details, unlisted: true } });
    expect((await head('/product/race-bib/')).robots).toBe('noindex');
    expect(JSON.stringify([await listed(), await feed()])).not.toContain('race-bib');
  });

  test('words a category’s and a page’s result', async () => {
    const { id } = (await owner.ask('categories/list', {})).find(({ path }) => path === 'running');
    await owner.ask('categories/save', { ...(await owner.ask('categories/edit', { id })).entries, snippet });
    expect(await head('/product-category/running/')).toMatchObject({
      title: snippet.title,
      description: snippet.description,
    });
    await store(shop, 'page', { slug: 'club', title: 'Club', searchTitle: 'For members', unlisted: true, blocks: [] });
    await expect.poll(() => head('/club/')).toMatchObject({ title: 'For members', robots: 'noindex' });
  });

  test('can close the whole shop', async () => {
    await shop.run('settings', 'set', 'search_engines', 'no');
    await expect.poll(async () => (await head(JERSEY)).robots).toBe('noindex');
    for (const path of ['/sitemap.xml', '/sitemap-1.xml', '/feeds/google.xml']) {
      expect((await crawler.get(path)).status).toBe(404);
    }
  });
});
