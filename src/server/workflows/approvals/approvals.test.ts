import { describe, expect, it } from 'vitest';
import { DAY } from '~/core/time/zone';
import { proofAnswersOf } from '../../areas/approvals';
import { letterFor, render } from '../../areas/mail/compose';
import { describeOrder, orderHistory } from '../../areas/orders';
import { orderVersion } from '../../views/orders/order-record';
import { proofPage } from '../../views/orders/proof-page';
import { countOrders } from '../../views/orders/search-orders';
import { jobCsv } from '../../views/production/job-csv';
import { late, remove, resize, rows, SHOPPER, teamOrder, texts } from '../changes/changes.fixture';
import { remakeGarments } from '../changes/remake-garments';
import { rowsOf } from '../checkout/place-order.fixture';
import { cancelOrder, startMaking } from '../fulfilment/manage-order';
import { shipOrder } from '../fulfilment/ship-order';
import { holdOrder } from '../payments/hold-order';
import { refundOrder } from '../payments/refund-order';
import { handOutJob } from '../production/mark-progress';
import { answerProof } from './answer-proof';
import { askForApproval, dropApproval, recordApproval } from './manage-approval';

const actor = 'sam@shop.example';

async function orderToApprove(options = {}) {
  const world = await teamOrder({ players: 4, meta: { proof_approval: 'yes' }, ...options });
  const { shop, id, order } = world;
  return {
    ...world,
    answer: async (answer, more = {}) =>
      answerProof(shop, id, 'shopper', {
        name: 'Dana Lee',
        note: '',
        revision: (await order()).revision,
        answer,
        ...more,
      }),
    standing: async () => {
      const { fulfilment, units } = await order();
      return [fulfilment, ...units.map(({ approval }) => approval)];
    },
    async letters() {
      const entries = (await rowsOf(shop, 'outbox')).sort((a, b) => a.id - b.id);
      const written = await Promise.all(entries.map((entry) => letterFor(shop, entry)));
      return Promise.all(written.filter(Boolean).map((letter) => render(shop, letter, 'https://shop.example')));
    },
    async csv() {
      let text = '';
      for await (const part of jobCsv([await handOutJob(shop, id)])) text += part;
      return text.match(/\bP\d\b|NEW/g) ?? [];
    },
  };
}

describe('a proof', () => {
  it('keeps a paid order from being made until it is approved, and counts the dispatch day from then', async () => {
    const { shop, id, clock, order, answer, standing, tick, csv, letters } = await orderToApprove();
    expect(await standing()).toEqual(['approval', 'awaited', 'awaited', 'awaited', 'awaited']);
    const before = await order();
    expect(describeOrder(shop, before).afterPayment.approval).toBe('alone');
    await expect(tick('0.1')).rejects.toThrow(/not approved/);
    await expect(startMaking(shop, id, { actor })).rejects.toThrow(/awaiting approval/);
    await expect(shipOrder(shop, id, { actor })).rejects.toThrow(/not approved/);
    expect(await csv()).toEqual([]);

    clock.now += 14 * DAY;
    expect([await answer('approved'), await answer('approved')]).toEqual(['approved', 'approved']);
    expect(await standing()).toEqual(['ready', 'approved', 'approved', 'approved', 'approved']);
    expect(Date.parse((await order()).dispatchOn) - Date.parse(before.dispatchOn)).toBe(14 * DAY);
    expect(await proofAnswersOf(shop, id)).toMatchObject([
      { name: 'Dana Lee', at: clock.now, revision: 1, count: 4, actor: 'shopper' },
    ]);
    expect((await letters()).map(({ subject }) => subject)).toEqual([
      expect.stringMatching(/is approved$/),
      `Proof approved: order #${id}`,
    ]);
    expect(await csv()).toEqual(['P1', 'P2', 'P3', 'P4']);
  });

  it('can be approved before the money comes, and the order then waits for that alone', async () => {
    const { shop, order, answer, standing, payOnline } = await orderToApprove({ isPaid: false });
    expect(describeOrder(shop, await order()).afterPayment.approval).toBe('with-payment');
    await answer('approved');
    expect([(await standing())[0], describeOrder(shop, await order()).afterPayment.approval]).toEqual([
      'waiting',
      undefined,
    ]);
    await payOnline();
    expect((await standing())[0]).toBe('ready');
  });

  it('holds an order that is paid on delivery from its first moment', async () => {
    const { shop, standing } = await orderToApprove({ paymentMethod: 'cod' });
    expect([(await standing())[0], await countOrders(shop, { status: 'open' })]).toEqual(['approval', 0]);
  });

  it('is reopened only for what an edit touched or added, which the one mail asks for', async () => {
    const { shop, id, order, answer, standing, change, preview, tick, csv, letters } = await orderToApprove();
    await answer('approved');
    await shop.db.deleteFrom('outbox').execute();
    const edit = rows(resize(1, 'l'), remove(2), late('NEW'));
    expect((await preview(edit)).toApprove).toBe(2);
    await change(edit, { settle: 'waive' });
    expect(await standing()).toEqual(['ready', 'awaited', 'approved', 'approved', 'approved', 'awaited']);
    expect((await letters()).map(({ text }) => text)).toEqual([
      expect.stringMatching(/2 items are new or have changed.*order-proof/s),
    ]);
    expect((await proofPage(shop, await order(), 1)).groups[0].garments.map(({ number }) => number)).toEqual([1, 5]);
    expect([await csv(), await countOrders(shop, { status: 'approval' })]).toEqual([['P3', 'P4'], 1]);
    await tick('0.3');
    await expect(tick('0.1')).rejects.toThrow(/not been approved/);
    await expect(shipOrder(shop, id, { actor })).rejects.toThrow(/proof has not been approved/);

    // The file that is out lacks them, so it is outdated by their approval.
    await answer('approved');
    expect([(await order()).revision, await csv()]).toEqual([3, ['P1', 'P3', 'P4', 'NEW']]);
    expect((await proofAnswersOf(shop, id)).map(({ revision, count }) => [revision, count])).toEqual([
      [1, 4],
      [2, 2],
    ]);
  });

  it('is not reopened by a new address or a remake, and is by a change to the remake', async () => {
    const { shop, id, order, answer, standing, change } = await orderToApprove();
    await answer('approved');
    await change({ address: { ...(await order()).shipping, line1: '2 Other Street' } });
    await shipOrder(shop, id, { actor });
    await remakeGarments(shop, id, {
      actor,
      key: 'again',
      revision: 2,
      reason: 'Torn',
      units: [{ key: '0.1', count: 1 }],
    });
    expect(await standing()).toEqual(['partly-shipped', ...Array(5).fill('approved')]);
    await change(rows({ number: 5, answers: texts({ name: 'PI' }) }));
    expect((await standing()).at(-1)).toBe('awaited');
  });

  it('is never approved unseen, when an edit and the answer race', async () => {
    const { answer, change, order } = await orderToApprove();
    const [outcome] = await Promise.all([answer('approved', { revision: 1 }), change(rows(resize(1, 'l')))]);
    expect((await order()).units.map(({ approval }) => approval).slice(0, 2)).toEqual([
      'awaited',
      outcome === 'stale' ? 'awaited' : 'approved',
    ]);
    expect(await answer('approved', { revision: 1, name: 'Kim' })).toBe('stale');
  });

  it('that is declined flags the order once, until an edit sends it back to the customer', async () => {
    const { shop, id, answer, standing, change, flags, letters } = await orderToApprove();
    expect([await answer('declined'), await answer('approved', { name: ' ' })]).toEqual(['noteMissing', 'nameMissing']);
    const wish = { note: 'P2 is <b>PAT</b>' };
    expect([await answer('declined', wish), await answer('declined', wish)]).toEqual(['declined', 'declined']);
    expect([await flags(), await standing()]).toEqual([['proof-declined'], ['approval', ...Array(4).fill('declined')]]);
    const [toOwner, ...others] = await letters();
    expect([toOwner.html.includes('&lt;b&gt;PAT'), others]).toEqual([true, []]);

    await change(rows({ number: 2, answers: texts({ name: 'PAT' }) }));
    expect([await flags(), await standing()]).toEqual([[], ['approval', ...Array(4).fill('awaited')]]);
    expect(await answer('approved', { revision: 1 })).toBe('stale');
    expect((await proofAnswersOf(shop, id)).map((each) => each.answer)).toEqual(['declined']);
  });

  it('can be asked for on any order, taken down by staff, or done without', async () => {
    const { shop, id, order, standing, tick, change, letters } = await orderToApprove({ meta: {} });
    await tick('0.1');
    const version = await orderVersion(shop, id);
    await askForApproval(shop, id, { actor, version, detail: 'See the crest.' });
    await expect(askForApproval(shop, id, { actor, version })).rejects.toThrow(/changed after you opened it/);
    expect(await standing()).toEqual(['making', undefined, 'awaited', 'awaited', 'awaited']);
    expect((await letters()).map(({ text }) => text)).toEqual([expect.stringContaining('See the crest.')]);

    await expect(recordApproval(shop, id, actor, { name: 'Dana', note: '', revision: 1 })).rejects.toThrow(/changed/);
    await recordApproval(shop, id, actor, { name: 'Dana', note: 'Rang, rudely', revision: 2 });
    expect(JSON.stringify([await letters(), await proofPage(shop, await order(), 1)])).not.toMatch(
      /See the crest|rudely/,
    );

    await change(rows(resize(2, 'l')));
    await dropApproval(shop, id, { actor });
    await change(rows(resize(2, 'm')));
    expect(await standing()).toEqual(['making', undefined, undefined, undefined, undefined]);
    const steps = (await orderHistory(shop, id)).filter(({ kind }) => kind === 'approval');
    expect(steps.map(({ value }) => value)).toEqual(['asked', 'approved', 'dropped']);
  });

  it('stops waiting for a garment that is refunded, and takes no answer once the order is cancelled', async () => {
    const { shop, id, answer, standing, change, flags } = await orderToApprove();
    await answer('approved');
    await change(rows({ number: 1, answers: texts({ name: 'NEW' }) }), { editor: SHOPPER });
    await answer('declined', { note: 'Drop it' });
    await refundOrder(shop, id, { actor, key: 'one', units: [{ key: '0.1', count: 1 }] });
    expect([await flags(), await countOrders(shop, { status: 'approval' })]).toEqual([[], 0]);
    await change({ items: [{ position: 0, answers: texts({ team: 'RIVER HAWKZ' }) }] });
    expect((await standing())[0]).toBe('approval');
    await cancelOrder(shop, id, { actor }, true);
    expect(await answer('approved')).toBe('nothingWaits');
  });

  it('does not let a disputed order into the queue', async () => {
    const { shop, order, answer, standing } = await orderToApprove();
    const waiting = await order();
    expect(await shop.transaction((tx) => holdOrder(tx, waiting, { actor: 'stripe' }))).toBe(true);
    await answer('approved');
    expect((await standing())[0]).toBe('waiting');
  });
});
