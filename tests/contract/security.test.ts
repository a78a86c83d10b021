import { once } from 'node:events';
import { request } from 'node:http';
import { describe, expect, test } from 'vitest';
import { PASSWORD, signIn } from '../support/account';
import { checkOut } from '../support/checkout';
import { shopForFile } from '../support/contract';
import { allRoutes } from '../support/routes';
import { inputsIn, Shopper } from '../support/shopper';

const ORIGIN = 'https://shop.example';
const MB = 1024 * 1024;

// The test stands where a TLS proxy would. The small heap is the memory cap under which refusals must hold.
const shop = await shopForFile({
  env: { PUBLIC_URL: ORIGIN, TRUSTED_PROXIES: '127.0.0.1', NODE_OPTIONS: '--max-old-space-size=200' },
});
const routes = (await allRoutes()).map(({ path, methods }) => ({
  path: path.replaceAll('?/', '/').replace(/:\w+(\{[^}]*\})?|\*/g, '1'),
  methods,
}));

class Visitor extends Shopper {
  override post(path, fields = {}, headers = {}) {
    return super.post(path, fields, { origin: ORIGIN, ...headers });
  }
}

/** `fetch` refuses to send some methods and headers, and cannot leave a body unfinished. */
function open(path, options) {
  const sending = request(new URL(path, shop.url), { agent: false, ...options });
  const answer = once(sending, 'response').then(([response]) => response.resume());
  answer.catch(() => {});
  sending.on('error', () => {});
  return { sending, answer };
}

async function answersOf(paths, ask) {
  const found = {};
  for (const path of paths) found[path] = await ask(path);
  return found;
}

const all = (paths, value) => Object.fromEntries(paths.map((path) => [path, value]));

describe('every route', () => {
  const paths = [...routes.map(({ path }) => path), '/healthz', '/', '/assets/none.js'];

  test('refuses a write from another site', async () => {
    const writes = routes.filter(({ methods }) => methods.includes('POST')).map(({ path }) => path);
    const post = async (path) =>
      (await new Shopper(shop).post(path, {}, { origin: 'https://elsewhere.example' })).status;
    expect(await answersOf(writes, post)).toEqual(all(writes, 403));
  });

  test('answers with the headers that keep a browser safe, and none that opens it to other sites', async () => {
    const headersOf = async (path) => {
      const response = await new Shopper(shop).get(path, { headers: { origin: 'https://elsewhere.example' } });
      const { headers } = response;
      const type = headers.get('content-type');
      return {
        sniffing: headers.get('x-content-type-options'),
        referrer: headers.get('referrer-policy'),
        https: headers.get('strict-transport-security'),
        framed: /frame-ancestors '(self|none)'/.test(headers.get('content-security-policy')),
        typed: (await response.text()) === '' || (type !== null && /charset=utf-8|^(?!text\/)/i.test(type)),
        others: ['access-control-allow-origin', 'server', 'x-powered-by'].filter((name) => headers.has(name)),
      };
    };
    const safe = {
      sniffing: 'nosniff',
      referrer: 'strict-origin-when-cross-origin',
      https: 'max-age=31536000',
      framed: true,
      typed: true,
      others: [],
    };
    expect(await answersOf(paths, headersOf)).toEqual(all(paths, safe));
  });

  test('keeps its redirects on the shop, whatever the request names', async () => {
    const away = encodeURIComponent('https://elsewhere.example/');
    const query = ['redirect_to', 'return', 'next', 'to', '_wp_http_referer']
      .map((name) => `${name}=${away}`)
      .join('&');
    const headers = { referer: 'https://elsewhere.example/', 'x-forwarded-host': 'elsewhere.example' };
    const tricks = [
      '//elsewhere.example',
      '/%2Felsewhere.example',
      '/%5Celsewhere.example',
      '/shop/..//elsewhere.example',
    ];
    const origins = new Set();
    for (const path of [...paths, ...tricks]) {
      const address = `${shop.url}${path}${path.includes('?') ? '&' : '?'}${query}`;
      const visitor = new Visitor(shop);
      for (const response of [await visitor.get(address, { headers }), await visitor.post(address, {}, headers)]) {
        if (response.headers.has('location')) origins.add(new URL(response.headers.get('location'), ORIGIN).origin);
      }
    }
    expect([...origins]).toEqual([ORIGIN]);
  });
});

test.each(['TRACE', 'PUT', 'DELETE', 'OPTIONS'])('%s is refused', async (method) => {
  const { sending, answer } = open('/cart/', { method });
  sending.end();
  expect((await answer).statusCode).toBe(405);
});

test.each(['/.git/HEAD', '/package.json', '/assets/', '/assets/..%2f..%2fserver/index.js', '/media/..%2fshop.sqlite'])(
  '%s shows no file of the server’s',
  async (path) => {
    expect((await fetch(shop.url + path)).status).toBe(404);
  },
);

test('a forged Host reaches no cached page', async () => {
  const { sending, answer } = open('/shop/?orderby=date', { headers: { host: 'elsewhere.example' } });
  sending.end();
  expect((await answer).statusCode).toBe(200);
  expect(await new Shopper(shop).html('/shop/?orderby=date')).not.toContain('elsewhere.example');
});

test('the session cookie can be neither read by a script nor planted by a subdomain', async () => {
  const dana = new Visitor(shop);
  const [cookie] = (await dana.get('/my-account/')).headers.getSetCookie();
  expect(cookie).toMatch(/^__Host-kitroom_session=\w{32}; Max-Age=\d+; Path=\/; HttpOnly; Secure; SameSite=Lax$/);

  await dana.add('team-water-bottle');
  const planted = new Visitor(shop);
  planted.cookies.set('kitroom_session', dana.cookies.get('__Host-kitroom_session'));
  expect((await planted.call('get_refreshed_fragments')).cart_hash).toBe('');
});

test('one shopper reaches neither another’s cart nor their order', async () => {
  const [dana, stranger] = [new Visitor(shop), new Visitor(shop)];
  const { view, cart_hash } = await dana.add('team-water-bottle', { quantity: 2 });
  await stranger.add('team-water-bottle');
  const { key } = view.groups[0].lines[0];
  await stranger.call('remove_from_cart', { cart_item_key: key });
  await stranger.get(`/cart/?remove_item=${key}`);
  expect((await dana.call('get_refreshed_fragments')).cart_hash).toBe(cart_hash);

  const { checkout_key } = inputsIn(await dana.html('/checkout/'));
  const receipt = (await checkOut(dana, { checkout_key })).headers.get('location');
  expect(await dana.html(receipt)).toContain('12 Court Street');
  await stranger.add('team-water-bottle');
  const own = (await checkOut(stranger, { checkout_key, billing_address_1: '9 Other Road' })).headers.get('location');
  expect(own).not.toBe(receipt);

  const [path] = receipt.split('?');
  for (const page of ['order-received', 'order-pay', 'order-change'].map((name) =>
    path.replace('order-received', name),
  )) {
    for (const query of ['', '?key=', `?${own?.split('?')[1]}`]) {
      const response = await stranger.get(page + query);
      expect([response.status, (await response.text()).includes('Court Street')]).toEqual([404, false]);
    }
  }
});

test('the log tells of sign-ins and refusals by the forwarded address, and holds no secret', async () => {
  const { stdout } = await shop.run('owner', '--email', 'press@example.com', '--role', 'production');
  const [link, key] = /\/my-account\S+=(\w+)/.exec(stdout);
  const press = new Visitor(shop);
  const { _token } = inputsIn(await press.html(link));
  const proxied = { 'x-forwarded-for': '192.0.2.99, 203.0.113.7' };
  await press.post(link, { _token, firstName: 'Sam', lastName: 'Press', password: PASSWORD }, proxied);
  await signIn(new Visitor(shop), 'press@example.com', 'a mistyped secret');
  await press.get('/admin/api/orders/list');

  await expect.poll(() => shop.log).toContain('"operation":"orders/list","msg":"Refused an operation to a role"');
  expect(shop.log).toContain('"client":"203.0.113.7","msg":"Signed in"');
  expect(shop.log).toContain('"msg":"Refused a sign-in"');
  for (const secret of [PASSWORD, 'mistyped', key, _token, press.cookies.get('__Host-kitroom_session'), 'press@']) {
    expect(shop.log).not.toContain(secret);
  }
});

describe('a request past a limit', () => {
  const FILES = { 'content-type': 'multipart/form-data; boundary=x' };

  test.each([
    ['a form', { 'content-type': 'application/x-www-form-urlencoded' }, MB],
    ['JSON', { 'content-type': 'application/json' }, MB],
    ['an upload', FILES, 32 * MB],
  ])('is refused without waiting for the rest of %s', async (_, headers, limit) => {
    const announced = open('/cart/', { method: 'POST', headers: { ...headers, 'content-length': limit + 1 } });
    announced.sending.flushHeaders();
    expect((await announced.answer).statusCode).toBe(413);

    const endless = open('/cart/', { method: 'POST', headers });
    endless.sending.write(Buffer.alloc(limit + 1));
    expect((await endless.answer).statusCode).toBe(413);
  });

  test('is refused when it has half a million parts', async () => {
    const body = `${'--x\r\ncontent-disposition: form-data; name="a"\r\n\r\n\r\n'.repeat(500_000)}--x--\r\n`;
    expect((await fetch(`${shop.url}/cart/`, { method: 'POST', headers: FILES, body })).status).toBe(413);
  });

  test('is refused when its address or headers pass 32 kB, which a long link with a full set of cookies does not', async () => {
    const headers = { cookie: `kept=${'c'.repeat(7000)}`, referer: `https://club.example/${'r'.repeat(4000)}` };
    expect((await fetch(`${shop.url}/?gclid=${'a'.repeat(8000)}`, { headers })).status).toBe(200);
    expect((await fetch(`${shop.url}/?s=${'a'.repeat(33_000)}`)).status).toBe(431);
  });

  test('of many uploads at once is turned away, while shopping goes on and room comes back', async () => {
    const file = Buffer.alloc(30 * MB);
    const uploads = Array.from({ length: 10 }, () => open('/cart/', { method: 'POST', headers: FILES }));
    for (const { sending } of uploads) sending.write(file);
    // One that is cut off in the middle of sending may see only the closed connection.
    await Promise.race(uploads.map(({ answer }) => answer.catch(() => {})));
    expect(await new Visitor(shop).add('team-water-bottle')).toMatchObject({ view: { subtotal: 1250 } });

    for (const { sending } of uploads) sending.destroy();
    const statuses = await Promise.all(
      uploads.map(({ answer }) =>
        answer.then(
          ({ statusCode }) => statusCode,
          () => 503,
        ),
      ),
    );
    expect(new Set(statuses)).toEqual(new Set([503]));
    const another = () => fetch(`${shop.url}/cart/`, { method: 'POST', headers: FILES, body: file });
    await expect.poll(async () => (await another()).status).toBe(400);
  });
});

test('a club of sixty orders from one address', async () => {
  const club = { 'x-forwarded-for': '198.51.100.7' };
  class Member extends Visitor {
    override get(path, init = {}) {
      return super.get(path, { ...init, headers: { ...club, ...init.headers } });
    }
  }
  const order = async (_, index) => {
    const member = new Member(shop);
    await member.add('team-water-bottle');
    return (await checkOut(member, { billing_email: `player${index}@example.com` })).headers.get('location');
  };
  expect(await Promise.all(Array.from({ length: 60 }, order))).toEqual(
    Array(60).fill(expect.stringContaining('/checkout/order-received/')),
  );
});
