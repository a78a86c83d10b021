import { copyDemoStore } from '../tests/support/club-copies';
import { Clerk } from '../tests/support/office';
import type { TestShop } from '../tests/support/shop';
import { type Ask, Connection } from './support/client';
import { type Figure, medianMs, ratio } from './support/figure';
import { formPost } from './support/load';
import { withShop } from './support/shop';

const STORES = Number(process.env.BENCH_STORES ?? 500);
const RUNS = Math.min(STORES, 100);
const STORE = '/club/river-hawks/';
const HOODIE = { club_player: 'Ada Okafor', club_squad: 'u12', attribute_pa_size: 'm' };

const REQUESTS: [label: string, ask: Ask, status: number][] = [
  ['Home page', { path: '/' }, 200],
  ['Product page', { path: '/product/adult-basketball-jersey/' }, 200],
  ['Store page', { path: STORE }, 200],
  ['Item page', { path: `${STORE}team-hoodie/` }, 200],
  ['Add an item', formPost(`${STORE}team-hoodie/`, HOODIE), 303],
];

async function timeOf(shop: TestShop, label: string, ask: Ask, status: number): Promise<Figure> {
  const connection = await Connection.open(shop.url);
  const value = await medianMs(RUNS, async () => {
    const reply = await connection.send(ask);
    if (reply.status !== status) throw new Error(`Wrong answer to ${ask.path}\n${reply.head}`);
  }).finally(() => connection.close());
  return { label, value, unit: 'ms' };
}

/** Two rounds are thrown away. Code that is still being compiled would slow the first run, and flatter the second. */
async function timeAll(shop: TestShop, when: string): Promise<Figure[]> {
  await shop.restart();
  for (const [label, ask, status] of [...REQUESTS, ...REQUESTS]) await timeOf(shop, label, ask, status);
  const figures: Figure[] = [];
  for (const [label, ask, status] of REQUESTS) figures.push(await timeOf(shop, `${label}, ${when}`, ask, status));
  return figures;
}

/** The median time of one request with the cache off, before and after many listed stores of six items are opened. */
export function measure(): Promise<Figure[]> {
  return withShop(
    async (shop) => {
      const owner = await Clerk.join(shop);
      const before = await timeAll(shop, 'the demo alone');
      for (let store = 0; store < STORES; store += 1) await copyDemoStore(owner, `more-${store}`, { isListed: true });
      const after = await timeAll(shop, `${STORES} more stores`);
      const compared = REQUESTS.flatMap(([label], at) => {
        const [few, many] = [before[at], after[at]];
        return few && many ? [few, many, ratio(`${label}, many against few`, many, few, { atMost: 1.25 })] : [];
      });
      return [...compared, await timeOf(shop, `The index of all ${STORES}`, { path: '/club/' }, 200)];
    },
    { env: { PAGE_CACHE_MB: '0' } },
  );
}
