import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shopForTest } from '../support/contract';
import { faultsOf, keysOf, pathsIn, samples, shapedLike, spoilers, valueAt } from '../support/malformed';
import { Clerk } from '../support/office';
import { allOperations } from '../support/routes';
import { teamOrder } from '../support/team-order';

// Lists go first, as they give the other reads their ids. Removals go last.
const rank = ({ kind, path }) => (path.endsWith('/list') ? 0 : kind !== 'write' ? 1 : /remove/.test(path) ? 3 : 2);
const operations = (await allOperations()).sort((a, b) => rank(a) - rank(b));

const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
const pick = (keys, record) => Object.fromEntries(Object.entries(record).filter(([key]) => keys.includes(key)));

test.each(process.env.TEST_DATABASE_URL ? ['sqlite', 'postgres'] : ['sqlite'])(
  'no operation of the back office fails on malformed input, on %s',
  async (dialect) => {
    const shop = await shopForTest({ dialect });
    await teamOrder(shop);
    await teamOrder(shop);
    const owner = await Clerk.join(shop);
    const faults = faultsOf(shop);
    const send = (path, input) => faults.watch(path, input, owner.send(path, input));

    // An object in a read's answer is the nearest thing to a real form. It is read again, so that its version holds.
    const sources = [];
    const reread = async ({ path, sent, at }) => ({
      ...sent,
      ...valueAt(JSON.parse((await send(path, sent)).text), at),
    });
    const accepted = new Set();

    for (const { path, kind, input } of operations) {
      const keys = keysOf(input);
      const overlap = (source) =>
        source.path.split('/')[0] === path.split('/')[0] ? keys.filter((key) => source.keys.includes(key)).length : 0;
      const best = sources.reduce((most, source) => Math.max(most, overlap(source)), 1);
      const fitting = sources.filter((source) => overlap(source) === best);
      const tries = fc.tuple(shapedLike(input), fc.nat(), spoilers);

      for (const [turn, [shaped, which, spoil]] of samples(
        tries,
        path,
        3 * (Math.min(keys.length / 4, 4) + 0.1),
      ).entries()) {
        const how = ['real', 'shaped', 'spoiled', 'spoiled', 'spoiled'][turn % 5];
        const source = how !== 'shaped' && fitting[which % fitting.length];
        const whole = source ? { ...shaped, ...pick(keys, await reread(source)) } : shaped;
        const sent = source && how === 'spoiled' ? spoil(whole) : whole;
        const { ok, text } = await send(path, sent);
        if (ok) accepted.add(path);
        if (!ok || kind !== 'read') continue;
        const got = JSON.parse(text);
        for (const at of [[], ...pathsIn(got).filter((inner) => inner.length <= 3)].slice(0, 200)) {
          if (isObject(valueAt(got, at)))
            sources.push({ path, sent, at, keys: Object.keys({ ...sent, ...valueAt(got, at) }) });
        }
      }
    }
    for (const path of ['/', '/shop/', '/cart/', '/sitemap.xml']) await faults.watch(path, {}, owner.get(path));
    expect(faults.all()).toEqual([]);
    // Input that the schemas all turned away would prove nothing.
    expect([...accepted]).toEqual(
      expect.arrayContaining(['products/save', 'pages/save', 'settings/save', 'fields/save']),
    );
  },
);

// Input that is only shaped like an edit hardly ever names a real row, and so would stop at the first check.
test('no change or remake of a real order fails when one of its values is spoiled', async () => {
  const shop = await shopForTest();
  const id = await teamOrder(shop, { payment_method: 'cod' });
  const owner = await Clerk.join(shop);
  const faults = faultsOf(shop);
  const { address } = await owner.ask('changes/form', { id });
  const answers = { player_name: { text: 'LI' } };
  const rows = [
    { number: 1, choices: { pa_size: '2xl' }, answers },
    { number: null, quantity: 1, answers },
  ];
  const edit = { items: [{ position: 0, answers: { rush: { options: ['yes'] } }, rows }] };
  const real = {
    preview: { id, edit: { ...edit, address: { ...address.value, city: 'Brooklyn' } } },
    quoteRemake: { id, units: [{ key: '0.1', count: 1 }], charge: 500, restock: true },
  };
  for (const [name, input] of Object.entries(real)) {
    expect((await owner.ask(`changes/${name}`, input)).problems).toEqual([]);
    for (const spoil of samples(spoilers, name, pathsIn(input).length / 3)) {
      const sent = spoil(input);
      await faults.watch(name, sent, owner.send(`changes/${name}`, sent));
    }
  }
  expect(faults.all()).toEqual([]);
});
