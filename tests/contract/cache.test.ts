import { writeFile } from 'node:fs/promises';
import { get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, test } from 'vitest';
import { addProduct, counted, openProduct, prices } from '../support/catalog';
import { checkOut } from '../support/checkout';
import { shopForFile, shopForTest } from '../support/contract';
import { newOptions } from '../support/field-sets';
import { Clerk } from '../support/office';
import { TestShop } from '../support/shop';
import { inputsIn, Shopper, textIn } from '../support/shopper';

const AJAX = '/wp-admin/admin-ajax.php';
const JERSEY = '/product/adult-basketball-jersey/';
const BOTTLE = '/product/team-water-bottle/';

const shop = await shopForFile();
const owner = await Clerk.join(shop);
const reader = new Shopper(shop);

/** A product page carries the moment of its rendering, so its tag changes each time that it is rendered. */
const tagOf = async (path, from = reader) => (await from.get(path)).headers.get('etag');
const shown = async (path, from = reader) => textIn(await from.html(path));

describe('a cached page', () => {
  test.each([JERSEY, `${JERSEY}_.data`])('%s is rendered once for all, and revalidated by its tag', async (path) => {
    const tags = new Set(await Promise.all(Array.from({ length: 20 }, () => tagOf(path))));
    const [etag] = tags;
    expect([...tags, await tagOf(`${path}?utm_source=news&fbclid=1`)]).toEqual([expect.stringMatching(/^W\//), etag]);
    for (const sent of [etag, `"other", ${etag.slice(2)}`]) {
      expect((await reader.get(path, { headers: { 'if-none-match': sent } })).status).toBe(304);
    }
    expect((await reader.get(path, { headers: { 'if-none-match': '"other"' } })).status).toBe(200);
    expect((await reader.get(path)).status).toBe(200);
  });

  test('has the headers of its first answer, which let a CDN keep it for two seconds', async () => {
    const headers = async (method) => {
      const {
        date: _,
        connection: __,
        'keep-alive': ___,
        ...rest
      } = Object.fromEntries((await reader.get(BOTTLE, { method })).headers);
      return rest;
    };
    const first = await headers('GET');
    expect([await headers('GET'), await headers('HEAD')]).toEqual([first, first]);
    expect(first).toMatchObject({
      'cache-control': 'public, max-age=0, s-maxage=2',
      vary: 'accept-encoding, x-requested-with',
    });
  });

  test('is kept apart for each host name that it was asked under', async () => {
    const path = '/product/engraved-trophy/';
    const under = (host) => new Promise((resolve) => get(shop.url + path, { headers: { host } }, resolve));
    const forged = await under('elsewhere.example');
    await text(forged);
    expect(forged.statusCode).toBe(200);
    expect(await tagOf(path)).not.toBe(forged.headers.etag);
  });

  test('outlives an order for something else, even one that takes the last unit', async () => {
    await addProduct(owner, 'Last Whistle', { stock: counted(1) });
    expect(await shown('/product/last-whistle/')).not.toMatch(/Out of stock/);
    const before = [await tagOf(JERSEY), await tagOf(BOTTLE)];

    const buyer = new Shopper(shop);
    await buyer.add('last-whistle');
    expect((await checkOut(buyer)).status).toBe(303);
    await expect.poll(() => shown('/product/last-whistle/')).toMatch(/Out of stock/);
    expect([await tagOf(JERSEY), await tagOf(BOTTLE)]).toEqual(before);
  });

  test('does not queue behind pictures that are being made', async () => {
    const keys = new Set((await reader.html('/shop/')).match(/\/media\/\w{32}/g));
    const pictures = [...keys].slice(0, 12).flatMap((key) => [`${key}/1600.jpg`, `${key}/2400.jpg`]);
    let made = 0;
    const making = pictures.map(async (path) => {
      await (await reader.get(path)).arrayBuffer();
      made += 1;
    });
    await Promise.race(making);
    await reader.html(BOTTLE);
    expect(made).toBeLessThan(pictures.length);
    await Promise.all(making);
  });
});

describe('what one process changes, a page cached by another shows', async () => {
  const other = Object.assign(new TestShop(), { env: shop.env, demo: false });
  await other.serve();
  afterAll(() => other.stop());
  const elsewhere = new Shopper(other);

  /** Caches the pages in the other process, makes the change in the first, and waits for the text. */
  async function follows(paths, change, wanted) {
    for (const path of paths) expect(await shown(path, elsewhere)).not.toMatch(wanted);
    await change();
    for (const path of paths) await expect.poll(() => shown(path, elsewhere)).toMatch(wanted);
  }

  test('a price', async () => {
    const { id } = await addProduct(owner, 'Corner Flag');
    const change = async () => owner.ask('products/save', { ...(await openProduct(owner, id)), prices: prices(2137) });
    await follows(['/product/corner-flag/', '/?s=corner+flag'], change, /\$21\.37/);
  });

  test('stock, on the page and in the counts of a listing that does not show the product', async () => {
    await addProduct(owner, 'Last Cone', { stock: counted(1) });
    const inStock = Number(/In stock\D*(\d+)/.exec(await shown('/shop/'))[1]);
    const buyer = new Shopper(shop);
    await buyer.add('last-cone');
    expect(await shown('/shop/?orderby=price-desc', elsewhere)).not.toContain('Last Cone');
    await follows(['/product/last-cone/'], () => checkOut(buyer), /Out of stock/);
    expect(await shown('/shop/?orderby=price-desc', elsewhere)).toMatch(new RegExp(`In stock\\D*${inStock - 1}\\b`));
  });

  test('a booking slot', async () => {
    const open = async () =>
      [...(await elsewhere.html('/product/training-session/')).matchAll(/<input[^>]*name="booking_slot"[^>]*>/g)]
        .filter(([input]) => !input.includes('disabled'))
        .map(([input]) => inputsIn(input).booking_slot);
    const booking_slot = (await open()).findLast((start) => start.endsWith('16:00'));
    const buyer = new Shopper(shop);
    await buyer.add('training-session', { booking_slot, quantity: 2 });
    expect((await checkOut(buyer)).status).toBe(303);
    await expect.poll(open).not.toContain(booking_slot);
  });

  test('a review', async () => {
    await shop.run('settings', 'set', 'review_moderation', 'false');
    const review = { rating: 5, comment: 'Survived the washing machine', author: 'Dana', email: 'dana@example.com' };
    const comment_post_ID = await reader.productId('team-water-bottle');
    const post = () =>
      new Shopper(shop).post('/wp-comments-post.php', { ...review, comment_post_ID, wcpr_gdpr_checkbox: 'on' });
    await follows([BOTTLE], post, /Survived the washing machine/);
  });

  test('a vote', async () => {
    const card = async () => /<article[^>]* id="comment-(\d+)".*?<\/article>/s.exec(await elsewhere.html(JERSEY));
    const [before, comment_id] = await card();
    const answer = await new Shopper(shop).post(AJAX, { action: 'wcpr_helpful_button_handle', vote: 'up', comment_id });
    const { up } = await answer.json();
    await expect.poll(async () => textIn((await card())[0])).not.toBe(textIn(before));
    expect(textIn((await card())[0])).toMatch(new RegExp(`\\b${up}\\b`));
  });

  test('a setting, changed on the command line', async () => {
    await follows(['/', JERSEY], () => shop.run('settings', 'set', 'store_notice', 'Shut on Friday'), /Shut on Friday/);
  });

  test('an import on the command line', async () => {
    const file = join(shop.env.DATA_DIR, 'products.csv');
    const load = async (price) => {
      await writeFile(file, `Type,SKU,Name,Regular price\nsimple,B1,Ball Net,${price}\n`);
      await shop.run('import', file);
    };
    await load('4.50');
    await follows(['/product/ball-net/', '/?s=ball+net'], () => load('5.27'), /\$5\.27/);
  });
});

describe('as time passes', () => {
  async function shopAt(CLOCK_STARTS) {
    const own = await shopForTest({ demo: false, settings: { time_zone: 'UTC' }, env: { CLOCK_STARTS } });
    return { clerk: await Clerk.join(own), fourMinutesPass: () => process.kill(own.pid, 'SIGUSR2') };
  }

  test('a sale starts and ends', async () => {
    const { clerk, fourMinutesPass } = await shopAt('2031-03-10T12:00:00Z');
    const [saleStarts, saleEnds] = [Date.parse('2031-03-10T12:03:00Z'), Date.parse('2031-03-10T12:07:00Z')];
    await addProduct(clerk, 'Whistle', { prices: prices(2000, { sale: 1437, saleStarts, saleEnds }) });
    const onSale = () =>
      Promise.all(['/product/whistle/', '/shop/'].map(async (path) => (await shown(path, clerk)).includes('$14.37')));
    expect(await onSale()).toEqual([false, false]);
    fourMinutesPass();
    await expect.poll(onSale).toEqual([true, true]);
    fourMinutesPass();
    await expect.poll(onSale).toEqual([false, false]);
  });

  test('a new day reaches a date formula, and every other page', async () => {
    const { clerk, fourMinutesPass } = await shopAt('2031-12-31T23:57:00Z');
    const { id } = await addProduct(clerk, 'Whistle');
    const formula = `{today.days} < ${Date.parse('2032-01-01') / 86_400_000} ? 3 : 7`;
    const rush = {
      id: 'rush',
      type: 'text',
      label: 'Rush',
      initial: { text: 'yes' },
      price: { type: 'custom', formula },
    };
    await clerk.ask('fields/save', newOptions([rush], [id]));
    expect([await shown('/product/whistle/', clerk), await shown('/shop/', clerk)]).toEqual([
      expect.stringContaining('$23.00'),
      expect.stringContaining('© 2031'),
    ]);
    fourMinutesPass();
    await expect.poll(() => shown('/product/whistle/', clerk)).toContain('$27.00');
    expect(await shown('/shop/', clerk)).toContain('© 2032');
  });
});

test('PAGE_CACHE_MB=0 renders the page for each request', async () => {
  const uncached = new Shopper(await shopForTest({ env: { PAGE_CACHE_MB: '0' } }));
  expect(await tagOf(JERSEY, uncached)).not.toBe(await tagOf(JERSEY, uncached));
});
