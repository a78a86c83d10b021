import { describe, expect, test } from 'vitest';
import { shopForFile } from '../support/contract';
import { inputsIn, Shopper, textIn } from '../support/shopper';

const shop = await shopForFile();
const shopper = new Shopper(shop);
const AJAX = '/wp-admin/admin-ajax.php';
const IN_PAGE = { headers: { 'x-requested-with': 'XMLHttpRequest' } };

/** Each `.shop-container .product`: its slug, and its price in cents. */
function productsIn(html: string) {
  const container = html.slice(html.search(/class="[^"]*\bshop-container\b/));
  return [...container.matchAll(/<article class="product\b.*?<\/article>/gs)].map(([tile]) => ({
    slug: /href="\/product\/([^/]+)\//.exec(tile)?.[1],
    price: Number(/\$([\d,.]+)/.exec(textIn(tile))?.[1]?.replace(/\D/g, '')),
  }));
}

const slugsAt = async (path: string) => productsIn(await shopper.html(path)).map(({ slug }) => slug);

/** Follows the next links to the end. */
async function allPages(path: string) {
  const html = await shopper.html(path);
  const link = /<a\b[^>]*class="next\b[^>]*>/.exec(html)?.[0] ?? '';
  const next = /href="([^"]+)"/.exec(link)?.[1]?.replaceAll('&amp;', '&');
  return [...productsIn(html), ...(next ? await allPages(next) : [])];
}

describe('listings', () => {
  test.each(['menu_order', 'popularity', 'rating', 'date', 'price', 'price-desc'])(
    'next links lead through every product once, ordered by %s',
    async (orderby) => {
      const total = Number(/(\d+) products/.exec(textIn(await shopper.html('/shop/')))?.[1]);
      const products = await allPages(`/shop/?orderby=${orderby}`);
      expect(total).toBeGreaterThan(36);
      expect([products.length, new Set(products.map(({ slug }) => slug)).size]).toEqual([total, total]);
    },
  );

  test('sorts by price in both directions, across pages', async () => {
    const prices = async (orderby) =>
      (await allPages(`/shop/?orderby=${orderby}`)).map(({ price }) => price).filter(Boolean);
    const rising = await prices('price');
    expect(rising.length).toBeGreaterThan(36);
    expect(rising).toEqual(rising.toSorted((a, b) => a - b));
    expect(await prices('price-desc')).toEqual(rising.toReversed());
  });

  test('takes the page from the path or from ?page=', async () => {
    const second = await slugsAt('/shop/page/2/');
    expect(second).toHaveLength(12);
    expect(await slugsAt('/shop/?page=2')).toEqual(second);
    expect(await slugsAt('/shop/')).not.toContain(second[0]);
  });

  test('searches within the shop or a category', async () => {
    const found = await slugsAt('/?s=bottle');
    expect(found[0]).toBe('team-water-bottle');
    expect(await slugsAt('/shop/?s=bottle&post_type=product')).toEqual(found);
    expect(await slugsAt('/product-category/running/?s=caps')).toEqual(['running-cap']);
  });

  test('lists nested categories', async () => {
    for (const path of ['basketball/', 'basketball/jerseys/', 'basketball/jerseys/page/1/']) {
      const slugs = await slugsAt(`/product-category/${path}`);
      expect(slugs).toContain('adult-basketball-jersey');
      expect(slugs).not.toContain('team-water-bottle');
    }
  });

  test.each(['/shop/page/99/', '/shop/?page=99', '/product-category/basketball/page/9/', '/?s=ball&page=9'])(
    'past the last page, %s is 204 for a page and 404 for a visitor',
    async (path) => {
      const inPage = await shopper.get(path, IN_PAGE);
      expect([inPage.status, await inPage.text()]).toEqual([204, '']);
      const visited = await shopper.get(path);
      expect(visited.status).toBe(404);
      expect(textIn(await visited.text())).toContain('Page not found');
    },
  );

  test('gives an in-page request the same products as markup', async () => {
    const response = await shopper.get('/shop/page/2/', IN_PAGE);
    expect(productsIn(await response.text()).map(({ slug }) => slug)).toEqual(await slugsAt('/shop/page/2/'));
  });

  test('is one shared page for all shoppers', async () => {
    const buyer = new Shopper(shop);
    await buyer.add('team-water-bottle');
    const [first, second] = [await buyer.get('/shop/'), await new Shopper(shop).get('/shop/')];
    expect(first.headers.get('cache-control')).toContain('public');
    expect(second.headers.getSetCookie()).toEqual([]);
    expect(await first.text()).toBe(await second.text());
  });

  test('filters by WooCommerce’s parameters', async () => {
    const jersey = '/shop/?filter_color=navy&filter_size=2xl&min_price=69.95&max_price=69.95';
    expect(await slugsAt(`${jersey}&filter_stock_status=instock`)).toEqual(['adult-basketball-jersey']);
    expect(await slugsAt(jersey.replace('navy', 'volt'))).toEqual([]);
    // That is the price of the smaller sizes.
    expect(await slugsAt(jersey.replaceAll('69.95', '64.95'))).toEqual([]);
  });

  test.each([
    ['/shop/?page=0', 200],
    ['/shop/?page=-1', 200],
    ['/shop/?page=two', 200],
    ['/shop/page/0/', 200],
    [`/shop/?page=${'9'.repeat(400)}`, 404],
    ['/shop/page/two/', 404],
    ['/shop/page/', 404],
    ['/shop/2/', 404],
    ["/shop/?orderby=price';--", 200],
    ['/shop/?orderby=__proto__&filter___proto__=x&filter_color=constructor', 200],
    ['/shop/?min_price=abc&max_price=1e400&rating_filter=-3', 200],
    [`/shop/?filter_size=${Array.from({ length: 2000 }, (_, size) => size).join(',')}`, 200],
    ['/product-category/', 404],
    ['/product-category/nothing/', 404],
    ['/product-category/jerseys/', 404],
    ['/product-category/%F0%9F%8F%80/', 404],
    ['/?s=ball&product_cat=nothing', 404],
  ])('answers odd address %# with a page', async (path, status) => {
    expect((await shopper.get(path)).status).toBe(status);
  });
});

describe('quick view', () => {
  const quickView = (product, headers?) => shopper.post(AJAX, { action: 'flatsome_quickview', product }, headers);

  test('answers with the gallery and the form as bare markup', async () => {
    const id = await shopper.productId('adult-basketball-jersey');
    const response = await quickView(id);
    const html = await response.text();
    expect(response.headers.get('content-type')).toContain('text/html');
    expect(html).toMatch(/<form[^>]* class="cart\b/);
    expect(html).toContain('<img');
    expect(html).not.toMatch(/<html|<script/);
    expect(inputsIn(html)).toMatchObject({ 'add-to-cart': id, team_name: '', attribute_pa_size: expect.any(String) });
  });

  test('gives its view when asked for JSON', async () => {
    const response = await quickView(await shopper.productId('team-water-bottle'), { accept: 'application/json' });
    expect(await response.json()).toMatchObject({ product: { name: 'Team Water Bottle', prices: { regular: 1250 } } });
  });

  test('draws every product that a tile offers it for', async () => {
    const pages = await Promise.all([1, 2, 3, 4].map((page) => shopper.html(`/shop/page/${page}/`)));
    const ids = [...pages.join().matchAll(/data-prod="(\d+)"/g)].map(([, id]) => id);
    expect(ids.length).toBeGreaterThan(36);
    for (const id of ids) expect(await (await quickView(id)).text()).toMatch(/<form|rel="nofollow noopener"/);
  });

  test.each([
    ['', 400],
    ['abc', 400],
    ['9'.repeat(30), 400],
    ['999999999999', 404],
  ])('refuses the id %j', async (product, status) => {
    expect((await quickView(product)).status).toBe(status);
  });
});

describe('search', () => {
  const quickSearch = async (key) => (await shopper.post(AJAX, { action: 'quick_search', key })).json();

  test.each(['adult bask', 'ADÚLT JERSEY', 'basketbal jersy'])('finds the jersey first for "%s"', async (key) => {
    const answer = await quickSearch(key);
    expect(answer.success).toBe(true);
    expect(/href="([^"]+)"/.exec(answer.html)?.[1]).toBe('/product/adult-basketball-jersey/');
    expect(answer.view.products[0]).toMatchObject({ name: 'Adult Basketball Jersey', price: { min: 6495 } });
    expect((await slugsAt(`/?s=${encodeURIComponent(key)}`))[0]).toBe('adult-basketball-jersey');
  });

  test('sorts and pages its results', async () => {
    const prices = (await allPages('/?s=te&orderby=price')).map(({ price }) => price);
    expect(prices.length).toBeGreaterThan(12);
    expect(prices).toEqual(prices.toSorted((a, b) => a - b));
  });

  test.each(['j', '', 'xylophone'])('has no result for %j', async (key) => {
    expect(await quickSearch(key)).toMatchObject({ success: false, view: { products: [] } });
  });

  test.each(['"', "' OR 1=1 --", 'a* AND NOT (b', '🏀🏀', '\\', '<img src=x onerror=alert(1)>', 'x'.repeat(10_000)])(
    'keeps odd text %# as text',
    async (text) => {
      expect((await quickSearch(text)).html).not.toContain('<img src=x');
      const page = await shopper.get(`/?s=${encodeURIComponent(text)}`);
      const html = await page.text();
      expect(page.status).toBe(200);
      expect(html).not.toContain('<img src=x');
      expect(textIn(html)).toContain(`Results for “${text.slice(0, 100)}”`);
    },
  );

  test('runs only for the shop’s own origin', async () => {
    const fields = { action: 'quick_search', key: 'ball' };
    expect((await shopper.post(AJAX, fields, { origin: 'https://elsewhere.example' })).status).toBe(403);
  });
});

test('follows the settings for page size, order and filters', async () => {
  await shop.set({ products_per_page: 5, default_orderby: 'price-desc', filter_attributes: ['pa_size'] });
  const html = await shopper.html('/shop/?filter_color=red');
  expect(productsIn(html)).toHaveLength(5);
  expect(productsIn(html)).toEqual(productsIn(await shopper.html('/shop/?orderby=price-desc')));
  expect(Object.keys(inputsIn(html)).filter((name) => /^filter_(size|color)/.test(name))).toEqual(['filter_size']);
  expect(shop.log).not.toContain('failed');
});
