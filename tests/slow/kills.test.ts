import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Books } from '../support/books';
import { demoWithMail, emptyPlace, processFor, revive } from '../support/deployed';
import { lacksPostgres } from '../support/servers/tools';

const KILLS = Number(process.env.KILLS ?? 5);
const BUYERS_AT_ONCE = 2;

test.for(['sqlite', 'postgres'])(
  `loses and doubles nothing on %s when killed ${KILLS} times in the middle of checkouts`,
  async (dialect, { skip }) => {
    skip(dialect === 'postgres' && lacksPostgres());
    const { env, mailbox } = await demoWithMail(await emptyPlace(dialect));
    const shop = processFor(env);
    await shop.serve();
    const books = await Books.open(shop);

    // The moment of the kill homes in on that of the commit, however fast this machine is.
    let aimMs = 40;
    let confirmedBeforeKill = 0;
    for (let kills = 0; kills < KILLS || confirmedBeforeKill === 0; ) {
      const buyers = await books.atTheButton(BUYERS_AT_ONCE);
      const presses = Promise.all(buyers.map((buyer) => buyer.press()));
      await pause(aimMs * (0.5 + Math.random()));
      await shop.stop('SIGKILL');
      const confirmed = (await presses).filter(Boolean).length;
      // Only a kill that cut a checkout off counts.
      if (confirmed < buyers.length) kills += 1;
      aimMs *= confirmed === 0 ? 1.08 : 0.7;
      confirmedBeforeKill += confirmed;

      // Everyone presses again. Whoever had an order must get the same one.
      await revive(shop);
      for (const buyer of buyers) expect(await buyer.press()).toBe(true);
    }

    expect(confirmedBeforeKill).toBeGreaterThan(0);
    await books.expectBalanced();
    await books.expectMailed(mailbox);
    expect(shop.log).toBe('');
  },
);
