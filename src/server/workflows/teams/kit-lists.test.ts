import { expect, it } from 'vitest';
import { unitName } from '~/core/orders/unit-names';
import { answers } from '~/core/pricing/quote.fixture';
import { seenOf } from '~/core/roster/merge';
import { requireOrder } from '../../areas/orders';
import { correct } from '../changes/correct.fixture';
import { kitShop } from '../checkout/kits.fixture';
import { pick, sell } from '../checkout/place-order.fixture';
import { recordPayment } from '../payments/record-payment';
import { refundOrder } from '../payments/refund-order';
import * as teams from '.';

it('follows a kit’s players from the link through the order, a correction, refunds and a late player', async () => {
  const { shop, ids, add, order } = await kitShop();
  const terms = await teams.rosterTerms(shop, ids.kit);
  const coach = { visitorId: 'coach', address: '' };
  const design = { choices: { pa_color: 'red' }, answers: {}, players: [] };
  const key = await teams.startTeamList(shop, coach, { terms, roster: design, source: null });
  const { shareKey } = await teams.viewAsCoach(shop, key);
  const join = (name: string, size: string, parts = {}) =>
    teams.saveEntry(
      shop,
      { ...coach, visitorId: name, shareKey },
      { size, answers: { ...answers({ name }), ...parts } },
    );
  await join('Ava', 'l', { part_socks: { options: ['yes'] } });
  await join('Ben', 'ym');
  await join('Cy', 'm', { part_shorts: { options: ['l'] }, part_color: { options: ['navy'] } });

  // Another kit and a ball come first, so the team's place in the cart is not its place on the order.
  await add(['Zed 9 m']);
  await pick(shop, 'coach', await sell(shop, 1000));
  const opened = await teams.openRoster(shop, 'coach', terms, { kind: 'list', key });
  await teams.addTeam(shop, 'coach', { terms, ...opened, seen: seenOf(terms, opened.roster) });
  const { id } = await order();
  await recordPayment(shop, id, { actor: 'owner', key: 'paid' });
  const unitsOf = async (name: string) => {
    const placed = await requireOrder(shop, id);
    return placed.units.filter((unit) => unitName(placed, unit).includes(name));
  };
  const listed = async () =>
    (await teams.viewAsCoach(shop, key)).entries.map(({ answers, orderId }) => [answers.name.text, orderId]);

  const [jersey] = await unitsOf('Cy');
  const { groups } = await requireOrder(shop, id);
  const position = groups.findIndex(({ kit }) => kit?.id === groups[jersey.group].kit.id);
  await correct(shop, id, groups[jersey.group].kit.players[jersey.number - 1], { name: 'Sy' }, position);

  const refund = (key: string, units) =>
    refundOrder(shop, id, {
      key,
      actor: 'owner',
      lines: units.map((unit) => ({ line: unit.lineId, item: unit.number })),
    });
  await refund('one garment', (await unitsOf('Ava')).slice(0, 1));
  await refund('whole kit', await unitsOf('Ben'));
  expect(await listed()).toEqual([
    ['Ava', id],
    ['Ben', null],
    ['Sy', id],
  ]);

  const [team] = await teams.reopenableTeams(shop, await requireOrder(shop, id));
  expect((await teams.openRoster(shop, 'coach', terms, team.source)).roster).toEqual(design);
});
