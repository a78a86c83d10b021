import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sum } from '~/core/money/money';
import { isReplacement, unitKey } from '~/core/orders/units';
import { garmentsOf } from '~/core/production/garments';
import { Refusal } from '../../platform/refusal';
import { workOrder } from '../../views/orders/work-order';
import { bestSellers } from '../../views/reports/best-sellers';
import { kitShop } from '../checkout/kits.fixture';
import { sell, unitsLeft } from '../checkout/place-order.fixture';
import { expectLedgerBalanced } from '../fulfilment/restock-order.fixture';
import { shipOrder } from '../fulfilment/ship-order';
import { recordPayment } from '../payments/record-payment';
import { refundOrder } from '../payments/refund-order';
import { deskOf, late, remove, resize, rows, texts } from './changes.fixture';
import { remakeGarments } from './remake-garments';

const actor = 'owner';
const part = (id: string, value: string) => ({ [`part_${id}`]: { options: value ? [value] : [] } });
const asked = (id: string, amount: number, fee: boolean) => ({
  ...{ id, type: 'text', label: id, constraints: { required: true } },
  price: { type: 'fixed', amount, fee },
});
const ON_SOCKS = [{ ...asked('mark', 300, false), scope: 'unit' }, asked('stripe', 2500, true)];
const picks = (...keys: string[]) => keys.map((key) => ({ key, count: 1 }));

async function kitOrder(team: string[], { onSocks = [], answers = {}, summed = false } = {}) {
  const made = await kitShop({ summed });
  const { shop } = made;
  if (onSocks.length > 0) await made.ask([made.ids.socks], ...onSocks);
  await made.add(team, texts(answers));
  const { id, placedAt } = await made.order();
  await recordPayment(shop, id, { actor });
  const desk = deskOf(shop, id);
  return {
    ...{ ...made, ...desk, editProduct: made.change },
    moved: async (edit) => (await desk.change(edit)).change.difference.total,
    top: async () =>
      (await bestSellers(shop, { from: placedAt, to: placedAt + 1 }, 5)).map((row) => [row.name, row.units, row.sales]),
    discontinue: (productId: number, gone: string) =>
      made.change(productId, ({ variations }) => ({ variations: variations.filter(({ sku }) => sku !== gone) })),
    refund: (key: string) => refundOrder(shop, id, { actor, key, units: picks(key) }),
    remake: async (key: string) =>
      remakeGarments(shop, id, {
        actor,
        key,
        units: picks(key),
        reason: 'Fit',
        revision: (await desk.order()).revision,
      }),
    remakes: async () =>
      garmentsOf(workOrder(shop, await desk.order()).groups).flatMap(({ key, isRemake }) => (isRemake ? key : [])),
  };
}

describe('an optional part with fields of its own', () => {
  it('asks and charges them as it comes, and gives them back as it goes', async () => {
    const { preview, moved, job, top } = await kitOrder(['A 1 m', 'B 2 m'], { onSocks: ON_SOCKS });
    const socks = { number: 1, answers: { ...part('socks', 'yes'), ...texts({ mark: 'AA' }) } };
    const { problems } = await preview(rows({ number: 1, answers: part('socks', 'yes') }));
    expect(problems.map(({ input }) => input)).toEqual(['stripe', 'mark']);

    expect(await moved({ items: [{ position: 0, answers: texts({ stripe: 'Gold' }), rows: [socks] }] })).toBe(4000);
    expect([(await job()).at(-1), await top()]).toEqual(['2.1 Red M A 1 AA', [['Kit', 2, 23_800]]]);
    expect(await moved(rows({ number: 1, answers: part('socks', '') }))).toBe(-4000);
    expect(await top()).toEqual([['Kit', 2, 19_800]]);
  });

  it('refuses an answer that only a shipped garment bears', async () => {
    const { shop, id, change } = await kitOrder(['A 1 m socks=yes mark:AA'], {
      onSocks: ON_SOCKS,
      answers: { stripe: 'Gold' },
    });
    await shipOrder(shop, id, { actor, units: picks('2.1') });
    const edit = rows({ number: 1, answers: texts({ name: 'Zed', mark: 'ZZ' }) });
    await expect(change(edit)).rejects.toThrow(/has been shipped/);
  });
});

describe('a part that is no longer made in a player’s size', () => {
  it('leaves the other players free to change, and that one to be renamed or removed', async () => {
    const { ids, discontinue, change, moved, job } = await kitOrder(['A 1 m', 'C 3 xl']);
    await discontinue(ids.shorts, 'S-RED-XL');
    expect(await moved(rows(resize(1, 'l'), { number: 2, answers: texts({ name: 'Cy' }) }))).toBe(0);
    expect(await moved(rows(late('D')))).toBe(9900);
    await expect(change(rows(resize(1, 'xl')))).rejects.toThrow(/does not come in Red, XL/);
    expect(await moved(rows(remove(2)))).toBe(-9900);
    expect(await job()).toEqual(['0.1 Red L A 1', '0.3 Red M D 99', '1.1 Red L A 1', '1.3 Red M D 99']);
  });

  it('is not left on the job beside its successor', async () => {
    const { ids, discontinue, change, refund, moved, job } = await kitOrder(['A 1 m socks=m']);
    await discontinue(ids.socks, 'K-RED-M');
    const larger = rows({ number: 1, answers: part('socks', 'l') });
    await expect(change(larger)).rejects.toThrow(/no longer sold like this/);
    await refund('2.1');
    expect([await moved(larger), (await job()).slice(2)]).toEqual([1200, ['2.2 Red L A 1']]);
  });
});

describe('a player of whose garments some have gone', () => {
  it('pays nothing for a size that costs the kit nothing', async () => {
    const { shop, id, moved } = await kitOrder(['A 1 l']);
    await shipOrder(shop, id, { actor, units: picks('1.1') });
    expect(await moved(rows({ ...resize(1, 'xl'), answers: part('shorts', 'l') }))).toBe(0);
    expect(await moved(rows(resize(1, 'ym')))).toBe(0);
  });

  it.each([false, true])('does not get back a refunded garment with a new size (summed: %s)', async (summed) => {
    const { refund, moved, job } = await kitOrder(['A 1 m'], { summed });
    await refund('0.1');
    expect([await moved(rows(resize(1, 'ym'))), await job()]).toEqual([0, ['1.1 Red YM A 1']]);
  });

  it('gets a refunded part again when its own size is chosen', async () => {
    const { refund, moved, job } = await kitOrder(['A 1 m socks=m']);
    await refund('2.1');
    expect(await moved(rows({ number: 1, answers: part('socks', 'l') }))).toBe(1200);
    expect((await job()).at(-1)).toBe('2.2 Red L A 1');
  });
});

describe('a remake in a size that is another product', () => {
  it('stays free, a remake, and no second sale', async () => {
    const { shop, id, remake, remakes, moved, job, top, stockOf } = await kitOrder(['A 1 m']);
    await shipOrder(shop, id, { actor });
    await remake('0.1');
    expect(await moved(rows({ ...resize(1, 'ym'), answers: part('shorts', 'm') }))).toBe(0);
    expect([await job(), await remakes(), await top()]).toEqual([['2.1 Red YM A 1'], ['2.1'], [['Kit', 1, 9900]]]);
    expect([await stockOf('J-RED-M'), await stockOf('Y-RED-YM')]).toEqual([9, 9]);

    expect(await moved(rows(resize(1, 'xl')))).toBe(0);
    expect([await job(), await remakes(), await top()]).toEqual([['0.3 Red XL A 1'], ['0.3'], [['Kit', 1, 9900]]]);
    await expectLedgerBalanced(shop);
  });

  it('stays free when all of the player’s garments are made again', async () => {
    const { shop, id, remake, moved } = await kitOrder(['A 1 m']);
    await shipOrder(shop, id, { actor });
    for (const key of ['0.1', '1.1']) await remake(key);
    expect(await moved(rows(resize(1, 'ym')))).toBe(0);
  });

  it('does not send the player’s added products again', async () => {
    const { shop, ids, ask, add, order } = await kitShop();
    const bag = await sell(shop, 200, 5, { name: 'Bag' });
    const options = [{ value: 'bag', label: 'Bag', product: { id: bag } }];
    await ask([ids.adult, ids.youth], { id: 'extras', type: 'productGroup', label: 'Extras', options });
    await add(['A 1 m'], { extras: { options: ['bag'] } });
    const { id, change, job } = deskOf(shop, (await order()).id);
    await recordPayment(shop, id, { actor });
    const { revision } = await shipOrder(shop, id, { actor });
    await remakeGarments(shop, id, { actor, key: 'a', units: picks('0.1'), reason: 'Fit', revision });
    await change(rows({ ...resize(1, 'ym'), answers: part('shorts', 'm') }));
    expect([await job(), await unitsLeft(shop, bag)]).toEqual([['2.1 Red YM A 1'], 4]);
  });

  it('stays marked and sold when the first had not left', async () => {
    const { remake, remakes, moved, top } = await kitOrder(['A 1 m']);
    await remake('0.1');
    expect(await moved(rows(resize(1, 'ym')))).toBe(0);
    expect([await remakes(), await top()]).toEqual([['2.1'], [['Kit', 1, 9900]]]);
  });
});

it('keeps each player’s garments, the stock and the top products whole through random changes', {
  timeout: 300_000,
}, async () => {
  const row = fc.record({
    number: fc.option(fc.integer({ min: 1, max: 3 }), { freq: 8 }),
    choices: fc.record({ pa_size: fc.constantFrom('ym', 'm', 'l', 'xl') }, { requiredKeys: [] }),
    answers: fc.constantFrom(
      { ...part('socks', 'l'), ...texts({ mark: 'ZZ' }) },
      ...[part('socks', ''), part('shorts', 'm'), part('color', 'navy'), texts({ name: 'Zed' })],
    ),
  });
  const steps = fc.array(fc.tuple(fc.constantFrom('change', 'change', 'ship', 'refund', 'remake'), fc.nat(99), row), {
    minLength: 10,
    maxLength: 14,
  });
  const done = new Set();
  const holds = async (life) => {
    const world = await kitOrder(['A 1 m socks=m mark:AA', 'B 2 ym'], {
      onSocks: ON_SOCKS,
      answers: { stripe: 'Gold' },
    });
    const { shop, id } = world;
    for (const [name, dice, edit] of life) {
      const { units } = await world.order();
      const key = unitKey(units[dice % units.length]);
      const run = {
        change: () => world.change({ items: [{ position: 0, answers: texts({ stripe: 'Gold' }), rows: [edit] }] }),
        ship: () => shipOrder(shop, id, { actor, units: picks(key) }),
        refund: () => world.refund(key),
        remake: () => world.remake(key),
      }[name];
      await run().then(
        () => done.add(name),
        (error) => expect(error).toBeInstanceOf(Refusal),
      );

      const order = await world.order();
      const sold = order.units.filter((unit) => unit.creditId === null && !isReplacement(unit));
      const worn = sold.map(({ group, number }) => {
        const { name, kit } = order.groups[group];
        return `${kit.leads ? 'Jersey' : name} ${kit.players[number - 1]}`;
      });
      expect(worn).toEqual([...new Set(worn)]);
      expect(sum(order.units.filter(isReplacement).map(({ amount }) => amount))).toBe(0);
      const [[, kits] = ['', 0]] = await world.top();
      expect(kits).toBe(worn.filter((each) => each.startsWith('Jersey')).length);
    }
    await expectLedgerBalanced(shop);
  };
  await fc.assert(fc.asyncProperty(steps, holds), {
    seed: Number(process.env.FUZZ_SEED ?? 20_261_231),
    numRuns: Number(process.env.FUZZ_RUNS ?? 6),
    endOnFailure: true,
  });
  expect(done.size).toBe(4);
});
