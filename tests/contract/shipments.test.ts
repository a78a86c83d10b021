import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { shopForFile } from '../support/contract';
import { Clerk } from '../support/office';
import { correct, teamOrder } from '../support/team-order';

const shop = await shopForFile();
const staff = await Clerk.join(shop, 'staff');
const printer = await Clerk.join(shop, 'production');
const CUTTER = { width: 460, length: 2000, mirrored: false, boxed: true };

async function threeJerseys() {
  const id = await teamOrder(shop, {}, { quantity: 3, player_name_3: 'OKAFOR', player_number_3: '7' });
  await staff.ask('orders/pay', { id, note: '' });
  return id;
}

const orders = (...args) => shop.run('orders', ...args.map(String));
const shown = async (id) => JSON.parse((await orders('show', id, '--json')).stdout);
const tick = (id, unit) => printer.ask('production/tick', { id, garment: `0.${unit}`, made: true, revision: 1 });

it('keeps to the job only what is still to be made or sent, and cuts a shipped garment again when chosen', async () => {
  const [id, other] = [await threeJerseys(), await threeJerseys()];
  const pieces = async (only) => {
    const { sheets } = await printer.ask('cutting/overview', { id, ...CUTTER, only });
    return sheets.reduce((count, sheet) => count + sheet.pieces, 0);
  };
  const [first, third] = [await pieces('0.1'), await pieces('0.3')];
  await tick(id, 1);
  expect(await orders('ship', id, '--items', '1:1')).toMatchObject({ code: 0, stderr: '' });
  await orders('refund', id, '--items', '1#2');

  const { data } = Papa.parse((await orders('job', id, other)).stdout, { header: true, skipEmptyLines: true });
  expect(data.map((row) => `${row.Order}.${row.Item}`)).toEqual([`${id}.3`, `${other}.1`, `${other}.2`, `${other}.3`]);
  expect([await pieces(''), await pieces('0.1'), await pieces('0.2')]).toEqual([third, first, 0]);
  const { rows } = await printer.ask('production/list', { status: 'partly-shipped' });
  expect(rows).toMatchObject([{ id, made: 0, left: 1, shipped: 1 }]);
  expect(JSON.stringify(await printer.ask('production/show', { id }))).not.toContain('$');

  await expect(correct(staff, id, 1, { player_name: 'LI' })).rejects.toThrow('This has been shipped');
  await expect(correct(staff, id, 2, { player_name: 'LI' })).rejects.toThrow('This item is not on the order');
  await correct(staff, id, null, { team_name: 'OWLS' });
  const { order, history } = await shown(id);
  expect(history.at(-1).detail).toMatch(/to “OWLS”\. Already shipped with “HAWKS”: item 1$/);
  expect(order.units.map(({ state }) => state)).toEqual(['shipped', 'removed', 'to-make']);
  expect(await orders('job', id, 99999)).toMatchObject({ code: 1, stdout: '' });
});

it('ships, warns, corrects and undoes from the command line', async () => {
  const id = await threeJerseys();
  await tick(id, 1);
  await correct(staff, id, 1, { player_name: "O'NEIL" });
  const part = ['ship', id, '--items', '1:2', '--key', 'box', '--carrier', 'UPS', '--tracking', 'TYPO'];
  expect((await orders(...part)).stderr).toBe(
    'Warning: Item 1 was corrected after it was made.\nWarning: 1 item is not ticked as made.\n',
  );
  expect((await orders(...part)).stdout).toContain('nothing more');
  expect((await orders('ship', id, '--items', '1:2')).stderr).toContain('only 1 left');
  expect((await orders('ship', id, '--items', '1:9')).stderr).toContain('only 1 left');
  expect((await orders('show', id)).stdout).toMatch(/Item 3, Player number: 7\n {2}For all of line 1:\n.*Team name/s);
  await orders('track', id, '--tracking', '1Z999');
  expect((await orders('show', id)).stdout).toMatch(/1#2 +shipped.*1#3 +to-make.*2 of 3 items +UPS 1Z999/s);

  expect((await orders('ship', id)).stdout).toBe(`Order ${id} is shipped.\n`);
  expect((await orders('unship', id)).stderr).toContain('Name one with --shipment');
  const [first, second] = (await shown(id)).order.shipments;
  await orders('deliver', id, '--shipment', second.id);
  await orders('unship', id, '--shipment', first.id);
  expect((await shown(id)).order).toMatchObject({
    fulfilment: 'partly-shipped',
    shipments: [{ id: second.id, deliveredAt: expect.any(Number) }],
    units: [{ state: 'to-make' }, { state: 'to-make' }, { state: 'shipped' }],
  });
});
