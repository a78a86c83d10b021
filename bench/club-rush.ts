import { setTimeout } from 'node:timers/promises';
import { brotliDecompressSync } from 'node:zlib';
import { checkoutForm } from '../tests/support/checkout';
import { copyDemoStore } from '../tests/support/club-copies';
import { Clerk } from '../tests/support/office';
import { type Ask, Connection, headerIn } from './support/client';
import type { Figure } from './support/figure';
import { COMPRESSED, formPost } from './support/load';
import { inDatabase, withShop } from './support/shop';

/** Fewer arrive at the same rate, for a quick look. */
const PARENTS = Number(process.env.BENCH_PARENTS ?? 300);
/** So that the last of 300 has ordered within the minute. */
const APART_MS = 190;
const PASSCODE = 'go hawks';
/** The demo's two squads have 200 numbers between them. */
const NUMBERED = 190;

/** One parent, from the link to the thank-you page. Gives the time of each request, and throws at a wrong answer. */
async function shopAs(parent: number, url: string, store: string, isGuarded: boolean): Promise<number[]> {
  const connection = await Connection.open(url);
  const cookies = new Map<string, string>();
  const times: number[] = [];
  const send = async ({ headers, ...ask }: Ask, wanted: string) => {
    const cookie = [...cookies.values()].join('; ');
    const started = performance.now();
    const from = { 'x-forwarded-for': '198.18.0.1', 'sec-fetch-mode': 'navigate' };
    const { head, body } = await connection.send({ ...ask, headers: { ...headers, ...COMPRESSED, ...from, cookie } });
    times.push(performance.now() - started);
    for (const [, pair = '', name = ''] of head.matchAll(/^set-cookie: (([^=]+)=[^;]*)/gim)) cookies.set(name, pair);
    const page = String(/^content-encoding: br/im.test(head) ? brotliDecompressSync(body) : body);
    const text = headerIn(head, /^location: (\S+)/im) || page;
    if (!text.includes(wanted)) throw new Error(`Parent ${parent} did not get "${wanted}" from ${ask.path}:\n${head}`);
    return text;
  };

  const club_player = `Player ${parent}`;
  const player = { club_player, club_squad: parent % 2 ? 'u12' : 'u14', attribute_pa_size: 'm' };
  const lettering = { player_name_1: 'HAWK', player_number_1: parent < NUMBERED ? `${parent >> 1}` : '' };
  const add = async (item: string, answers: Record<string, string>, shown: string) => {
    await send({ path: `${store}${item}/` }, shown);
    const next = await send(formPost(`${store}${item}/`, answers), '?notice=');
    await send({ path: next }, 'is in your cart');
  };
  try {
    if (isGuarded) {
      await send({ path: store }, 'Enter the passcode');
      await send(formPost(store, { store_passcode: PASSCODE }), store);
    }
    await send({ path: store }, 'Team Hoodie');
    await add('adult-basketball-jersey', { ...player, ...lettering }, '$59.00');
    await add('team-hoodie', player, club_player);
    const checkout = await send({ path: '/checkout/' }, parent < NUMBERED ? '$129.77' : '$125.48');
    const order = checkoutForm(checkout, { billing_email: `parent${parent}@example.com` });
    await send({ path: await send(formPost('/checkout/', order), '/order-received/') }, club_player);
    return times;
  } finally {
    connection.close();
  }
}

function rush(isGuarded: boolean): Promise<Figure[]> {
  return withShop(
    async (shop) => {
      const { id, path } = await copyDemoStore(await Clerk.join(shop), 'rush', { passcode: isGuarded ? PASSCODE : '' });
      await shop.stop();
      // Enough of every size, and every number free.
      inDatabase(shop, (db) =>
        db.exec('update stock set quantity = 100000; delete from player_items; delete from club_players'),
      );
      await shop.serve();

      const started = performance.now();
      const visits = Array.from({ length: PARENTS }, async (_, parent) => {
        await setTimeout(parent * APART_MS);
        return shopAs(parent, shop.url, path, isGuarded);
      });
      const times = (await Promise.all(visits)).flat().sort((a, b) => a - b);
      const seconds = (performance.now() - started) / 1000;
      const stored = inDatabase(shop, (db) =>
        db.prepare('select count(*) from orders where store_id = ?').pluck().get(id),
      );
      const at = (share: number) => times[Math.ceil(times.length * share) - 1] ?? Number.NaN;
      const kind = isGuarded ? 'With a passcode' : 'Open to all';
      return [
        { label: `${kind}: orders stored`, value: Number(stored), unit: 'orders', target: { atLeast: PARENTS } },
        { label: `${kind}: first arrival to last order`, value: seconds, unit: 's', target: { atMost: 60 } },
        { label: `${kind}: median request`, value: at(0.5), unit: 'ms' },
        { label: `${kind}: 99th percentile`, value: at(0.99), unit: 'ms', target: { atMost: 500 } },
      ];
    },
    { env: { TRUSTED_PROXIES: '127.0.0.1' } },
  );
}

/** Parents behind one network address each order a lettered jersey and a hoodie from a shop that has just started. */
export async function measure(): Promise<Figure[]> {
  return [...(await rush(false)), ...(await rush(true))];
}
