import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { checkOut } from '../support/checkout';
import { shopForFile } from '../support/contract';
import { Clerk } from '../support/office';
import { Shopper } from '../support/shopper';
import { correct, teamOrder } from '../support/team-order';

const shop = await shopForFile();
const staff = await Clerk.join(shop, 'staff');
const [left, right] = [await Clerk.join(shop, 'production'), await Clerk.join(shop, 'production')];

async function paidOrder(answers = {}) {
  const id = await teamOrder(shop, {}, answers);
  await staff.ask('orders/pay', { id, note: '' });
  return id;
}

const tick = (clerk, id, unit, { made = true, revision = 1 } = {}) =>
  clerk.ask('production/tick', { id, garment: `0.${unit}`, made, revision });
const progress = (id) => left.ask('production/progress', { id });
const queued = async (id) => (await left.ask('production/list', { search: `#${id}` })).rows[0];

describe('the queue', () => {
  it('puts a later rush order before an earlier one that is due later', async () => {
    const ids = [await paidOrder(), await paidOrder({ rush: 'yes' })];
    const { rows } = await left.ask('production/list');
    expect(rows.map(({ id }) => id).filter((id) => ids.includes(id))).toEqual(ids.toReversed());
  });
});

describe('ticks', () => {
  it('from two presses at once are all kept, and start the order once', async () => {
    const id = await paidOrder({ quantity: 12 });
    const units = Array.from({ length: 10 }, (_, at) => at + 1);
    await Promise.all(units.map((unit) => tick(unit % 2 ? left : right, id, unit)));
    await tick(left, id, 3, { made: false });
    const { ticks } = await tick(right, id, 1);

    expect(Object.keys(ticks).sort()).toEqual(units.flatMap((unit) => (unit === 3 ? [] : `0.${unit}`)).sort());
    expect([ticks['0.1'].actor, ticks['0.2'].actor]).toEqual([left.email, right.email]);
    expect(await queued(id)).toMatchObject({ fulfilment: 'making', made: 9, units: 12 });
    const { history } = await left.ask('production/show', { id });
    expect(history.filter(({ value }) => value === 'making')).toHaveLength(1);
  });

  it('are refused for an item that is not there, and an order that is on hold, shipped or cancelled', async () => {
    await expect(tick(staff, await teamOrder(shop), 1)).rejects.toThrow('not ready');
    const [shipped, cancelled] = [await paidOrder(), await paidOrder()];
    await expect(tick(left, shipped, 3)).rejects.toThrow('no such item');
    await left.ask('production/ship', { id: shipped, carrier: '', number: '', url: '' });
    await expect(tick(left, shipped, 1)).rejects.toThrow('is shipped');
    await shop.run('orders', 'cancel', `${cancelled}`);
    await expect(tick(left, cancelled, 1)).rejects.toThrow('Do not make it');
    for (const operation of ['progress', 'csv']) {
      await expect(left.ask(`production/${operation}`, { id: cancelled })).rejects.toThrow('Do not make it');
    }
  });
});

describe('a correction', () => {
  it('outdates the sheet only if it follows the printing, until the new revision is printed', async () => {
    const id = await paidOrder();
    await correct(staff, id, 1, { player_name: "O'NEAL" });
    expect((await queued(id)).sheet).toBe('unprinted');
    await left.ask('production/printed', { id, revision: 2 });
    expect((await queued(id)).sheet).toBe('printed');

    await correct(staff, id, 1, { player_name: "O'NEIL" });
    expect((await queued(id)).sheet).toBe('outdated');
    await left.ask('production/printed', { id, revision: 2 });
    expect((await queued(id)).sheet).toBe('outdated');
    await expect(left.ask('production/printed', { id, revision: 4 })).rejects.toThrow('no revision 4');
    await left.ask('production/printed', { id, revision: 3 });
    expect((await queued(id)).sheet).toBe('printed');
  });

  it('takes back the ticks of what it changes, and refuses one from a screen that has not seen it', async () => {
    const id = await paidOrder();
    await Promise.all([tick(left, id, 1), tick(left, id, 2)]);
    await correct(staff, id, 2, { player_number: '07' });
    expect((await progress(id)).ticks).toMatchObject({ '0.1': { outdated: false }, '0.2': { outdated: true } });
    await expect(tick(right, id, 2)).rejects.toThrow(/409.*just been corrected/);
    await tick(right, id, 1);
    await tick(right, id, 2, { revision: 2 });
    expect((await queued(id)).made).toBe(2);

    await correct(staff, id, null, { team_name: 'OWLS' });
    expect((await queued(id)).made).toBe(0);
    await expect(tick(right, id, 1, { revision: 2 })).rejects.toThrow('just been corrected');
  });
});

describe('the CSV', () => {
  it('has a row for each garment, with names as they were typed and formulas as text', async () => {
    const names = { player_name_3: '=1+1', player_name_4: 'Núñez, "Jr"', player_number_4: '07' };
    const id = await paidOrder({ quantity: 4, team_name: '@HAWKS', ...names });
    await tick(left, id, 2);
    const response = await left.send('production/csv', { id });
    expect(response.headers.get('content-disposition')).toContain(`order-${id}-rev1.csv`);
    const { data } = Papa.parse(await response.text(), { header: true, skipEmptyLines: true });
    expect(data[0]).toEqual({
      ...{ Order: `${id}`, Item: '1', Product: 'Adult Basketball Jersey', SKU: 'KR-BJ100-RED-M' },
      ...{ Colour: 'Red', Size: 'M', 'Team name': "'@HAWKS", 'Add a team crest': 'Yes', 'Crest artwork': 'hawks.png' },
      ...{ 'Player name': "O'NIEL", 'Player number': '00', Quantity: '1', Made: 'no', Remake: 'no' },
    });
    expect(data.slice(1).map((row) => [row['Player name'], row['Player number'], row.Made])).toEqual([
      ['<b>BO</b>', '0', 'yes'],
      ["'=1+1", '', 'no'],
      ['Núñez, "Jr"', '07', 'no'],
    ]);
  });
});

describe('products that were added to a pack', () => {
  it('reach the job with their number', async () => {
    const coach = new Shopper(shop);
    const kit = { kit_color: 'navy', pieces: 'full', outfield: 10, 'extras[]': 'match-football' };
    await coach.add('squad-travel-pack', { ...kit, 'extras[quantity][match-football]': 3 });
    const [, id] = /received\/(\d+)/.exec((await checkOut(coach)).headers.get('location'));
    const { work } = await staff.ask('production/show', { id: Number(id) });
    expect(work.groups[0].answers.flatMap(({ goods = [] }) => goods)).toEqual([
      { name: 'Match Football', quantity: 3, once: true },
    ]);
  });
});

describe('cut files', () => {
  const CUTTER = { width: 460, length: 2000, mirrored: false, boxed: false, only: '' };
  const overview = (id, options = {}) => left.ask('cutting/overview', { id, ...CUTTER, ...options });

  async function zipOf(id, options = {}) {
    const response = await left.send('cutting/all', { id, ...CUTTER, ...options });
    const files = Object.entries(unzipSync(new Uint8Array(await response.arrayBuffer())));
    return new Map(files.map(([name, bytes]) => [name, strFromU8(bytes)]));
  }

  /** The height in millimetres at which another program draws one piece. */
  async function heightDrawn(svg, title) {
    const alone = svg.replace(/<path.*\n/g, (path) => (path.includes(title) ? path : ''));
    const twoPixelsEach = alone.replace(/"(\d+)mm"/g, (_, millimetres) => `"${millimetres * 2}"`);
    const { info } = await sharp(Buffer.from(twoPixelsEach)).trim().toBuffer({ resolveWithObject: true });
    return info.height / 2;
  }

  it('hold each text as outlines at true size, one colour to a file', async () => {
    const id = await paidOrder({ player_name_1: 'HILL' });
    const files = await zipOf(id);
    expect([...files.keys()]).toEqual([
      `order-${id}-rev1-white-f8f8f6-1of1.svg`,
      `order-${id}-rev1-black-17181c-1of1.svg`,
    ]);
    for (const svg of files.values()) {
      expect(svg).toMatch(/^<svg [^>]*width="460mm" height="(\d+)mm" viewBox="0 0 460 \1">/);
      expect(new Set(svg.match(/<\w+/g))).toEqual(new Set(['<svg', '<path', '<title']));
      expect(new Set(svg.match(/fill="[^"]*"/g)).size).toBe(1);
      expect(svg.match(/<path/g)).toHaveLength(8);
      expect(svg).toContain('Player name: &lt;B&gt;BO&lt;/B&gt;');
    }

    const { work } = await left.ask('production/show', { id });
    const { heightMm, outlineMm } = work.groups[0].lettering.sides[1].areas.find(
      ({ label }) => label === 'Back number',
    );
    const sevens = await zipOf(await paidOrder({ player_number_1: '7' }));
    const [letters, outline] = await Promise.all([...sevens.values()].map((svg) => heightDrawn(svg, 'Back number: 7')));
    expect(Math.abs(letters - heightMm)).toBeLessThanOrEqual(1);
    expect(Math.abs(outline - heightMm - 2 * outlineMm)).toBeLessThanOrEqual(1);
  });

  it.each([460, 330])('are mirrored on request, on vinyl of %i mm', async (width) => {
    const id = await paidOrder({ team_name: 'RIVER HAWKS' });
    /** Which way round each cut runs, and how much it encloses. A turn changes neither. */
    const areas = async (mirrored) => {
      const [svg] = (await zipOf(id, { width, mirrored })).values();
      return svg.match(/M[\d. L]+Z/g).map((contour) => {
        const points = contour.match(/[\d.]+ [\d.]+/g).map((point) => point.split(' ').map(Number));
        expect(points.filter(([x]) => x > width)).toEqual([]);
        return points.reduce((area, [x, y], at) => area + (points.at(at - 1)[0] * y - x * points.at(at - 1)[1]) / 2, 0);
      });
    };
    const [plain, mirrored] = [await areas(false), await areas(true)];
    expect(plain.length).toBeGreaterThan(20);
    expect(mirrored).toEqual(plain.map((area) => expect.closeTo(-area, -1)));
  });

  it('name what they leave out, and why', async () => {
    const id = await paidOrder();
    const small = { width: 250, length: 300 };
    const { leftOut } = await overview(id, small);
    expect(leftOut.join('\n')).toMatch(/item 1, Back number: 00\. At \d+ × \d+ mm, it does not fit on a sheet/);
    expect((await zipOf(id, small)).get('NOT-CUT.txt')).toBe(`${leftOut.join('\r\n')}\r\n`);
    await expect(overview(id, { width: 0 })).rejects.toThrow('from 100 to 5000');
  });

  it('are in the audit log when they are downloaded, and not when they are previewed', async () => {
    const [id, owner] = [await paidOrder(), await Clerk.join(shop)];
    const [{ fileName }] = (await overview(id)).sheets;
    const fetched = async (name) => (await left.send(`cutting/${name}`, { id, ...CUTTER, fileName })).text();
    const logged = async () =>
      (await owner.ask('audit/list')).rows.filter(({ summary }) => summary === `Downloaded a cut file of order ${id}`);
    expect(await fetched('preview')).toMatch(/^<svg /);
    expect(await logged()).toHaveLength(0);
    await fetched('sheet');
    expect(await logged()).toHaveLength(1);
  });

  it('can hold only what was corrected, and are not served from before the correction', async () => {
    const id = await paidOrder();
    const [{ fileName }] = (await overview(id)).sheets;
    const sheet = () => left.send('cutting/sheet', { id, ...CUTTER, boxed: true, fileName });
    expect((await (await sheet()).text()).match(/fill="none"/g)).toHaveLength(8);

    await correct(staff, id, 1, { player_name: "O'NEIL" });
    expect((await sheet()).status).toBe(422);
    const [svg] = (await zipOf(id, { only: 'corrected' })).values();
    expect(svg.match(/item \d/g)).toEqual(Array(4).fill('item 1'));
    expect(svg).toContain('O&apos;NEIL');
  });
});
