import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { checkOut, checkoutForm } from '../support/checkout';
import { shopForFile } from '../support/contract';
import { JERSEY, picture, RED_M, upload } from '../support/custom-fields';
import { Clerk } from '../support/office';
import { startPayingShop } from '../support/providers/paying-shop';
import { deliver } from '../support/providers/stand-in';
import { Shopper, textIn } from '../support/shopper';
import { answersEdit, changeRequest, correct, newCrest, teamOrder } from '../support/team-order';

const shop = await shopForFile({
  settings: {
    shop_location: { country: 'US', state: 'NY' },
    shipping_zones: [{ name: 'All', methods: ['free', 'pickup'].map((kind) => ({ kind, label: kind })) }],
  },
});
const staff = await Clerk.join(shop, 'staff');
const owner = await Clerk.join(shop);

const TRACKING = { carrier: 'UPS', number: '1Z999', url: 'https://track.example/1Z999' };
const show = (id: number) => staff.ask('orders/show', { id });
const crestOf = async (id: number) => (await show(id)).work.groups[0].answers.flatMap(({ uploads }) => uploads)[0];
const pathOf = (id: string) => join(shop.env.DATA_DIR, 'files/uploads', `${id}.original`);
const customerOf = async (orderId: number) => ({ id: (await show(orderId)).customerId });
const erase = async (orderId: number) => staff.ask('customers/erase', await customerOf(orderId));

async function command(...args: (string | number)[]): Promise<void> {
  const { code, stderr } = await shop.run('orders', ...args.map(String));
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
}

async function replaceCrest(id: number): Promise<void> {
  const crest = await newCrest(staff, 'eagles.png', await picture(32).png().toBuffer());
  await staff.ask('changes/save', { ...(await changeRequest(staff, id, answersEdit(null, crest))), mail: false });
}

describe('a customer who is a guest', () => {
  it('is exported by staff, with nobody else’s order and no secret', async () => {
    const id = await teamOrder(shop, { billing_email: 'Export@example.com' });
    await teamOrder(shop, { billing_email: 'other@example.com' });
    const held = await staff.ask('customers/personalData', await customerOf(id));
    expect(held).toMatchObject({ account: null, orders: [{ id, phone: '212 555 0142' }] });
    expect(JSON.stringify(held)).toContain("O'NIEL");
    expect(JSON.stringify(held)).not.toContain((await show(id)).shopperPath.split('key=')[1]);
  });

  it('is erased by staff from history, tracking, mail, the audit log and every revision’s artwork', async () => {
    const email = 'gone@example.com';
    const id = await teamOrder(shop, { billing_email: email });
    const original = await crestOf(id);
    await correct(staff, id, 1, { player_name: 'REYES' });
    await replaceCrest(id);
    const replacement = await crestOf(id);
    await command('paid', id, '--note', 'From Dana Reyes');
    await command('refund', id, '1', '--reason', 'Dana was kept waiting');
    await staff.ask('production/ship', { id, ...TRACKING });
    const { shopperPath, sale, customerId } = await show(id);

    expect(await erase(id)).toEqual({ waiting: [] });
    const file = await show(id);
    const shown = JSON.stringify([
      file,
      (await shop.run('orders', 'show', `${id}`)).stdout,
      await owner.ask('audit/list'),
    ]);
    expect(shown.match(/dana|reyes|o'niel|hawks|eagles|1Z999|gone@|court street/i)?.[0]).toBeUndefined();
    expect(file).toMatchObject({
      refunded: 100,
      sale: { totals: sale.totals },
      work: { address: ['NY', 'United States'] },
    });
    expect((await new Shopper(shop).get(shopperPath)).status).toBe(404);
    for (const crest of [original, replacement]) await expect(readFile(pathOf(crest.id))).rejects.toThrow('ENOENT');
    expect((await staff.ask('customers/list', { search: email })).total).toBe(0);
    expect(await staff.ask('customers/erase', { id: customerId })).toEqual({ waiting: [] });
  });

  it('cannot be someone who works in the shop', async () => {
    await expect(erase(await teamOrder(shop, { billing_email: owner.email }))).rejects.toThrow('works in the shop');
  });
});

it('keeps an erased customer’s order until its goods and its money are settled', async () => {
  const billing_email = 'waits@example.com';
  const toCollect = await teamOrder(shop, { billing_email, shipping_method: 'pickup:pickup' });
  const unpaid = await teamOrder(shop, { billing_email, payment_method: 'cod' });
  const owed = await teamOrder(shop, { billing_email });
  for (const id of [toCollect, owed]) await command('paid', id);
  for (const id of [toCollect, unpaid]) await staff.ask('production/ship', { id, carrier: '', number: '', url: '' });
  await command('cancel', owed);
  const names = () => Promise.all([toCollect, unpaid, owed].map(async (id) => (await show(id)).work.name));

  expect((await erase(owed)).waiting).toEqual([
    { id: toCollect, reason: 'has not been collected' },
    { id: unpaid, reason: 'is not paid' },
    { id: owed, reason: 'is owed a refund' },
  ]);
  expect(await names()).toEqual(Array(3).fill('Dana Reyes'));

  await staff.ask('production/advance', { id: toCollect, to: 'delivered' });
  await command('paid', unpaid);
  await command('refund', owed);
  await shop.restart();
  await expect.poll(names).toEqual(['', '', '']);
});

it('keeps a shipped order through a dispute, and after losing it until the owner gives up on the money', async () => {
  const { shop, stripe, remove } = await startPayingShop();
  onTestFinished(remove);
  const staff = await Clerk.join(shop, 'staff');
  const shopper = new Shopper(shop);
  const email = 'disputes@example.com';
  const hear = async () => {
    for (const webhook of stripe.webhooks.splice(0)) await deliver(webhook, `${shop.url}/webhooks/stripe`);
  };
  await shopper.add('team-water-bottle');
  const entries = { payment_method: 'stripe', billing_state: 'CA', billing_email: email };
  await shopper.post('/checkout/', checkoutForm(await (await checkOut(shopper, entries)).text(), entries));
  const { id } = (await staff.ask('orders/list')).rows[0];
  const { customerId } = await staff.ask('orders/show', { id });
  const waiting = async () =>
    (await staff.ask('customers/erase', { id: customerId })).waiting.map(({ reason }) => reason);
  stripe.pay();
  await hear();
  await staff.ask('production/ship', { id, ...TRACKING });

  stripe.dispute();
  await hear();
  expect(await waiting()).toEqual(['has a dispute that is still open']);
  expect(JSON.stringify(await staff.ask('orders/show', { id }))).toMatch(/Dana Reyes.*1Z999|1Z999.*Dana Reyes/);
  stripe.endDispute('lost');
  await hear();
  expect(await waiting()).toEqual(['had its payment taken back, and is still flagged']);
  await staff.ask('orders/resolve', { id });
  expect(await waiting()).toEqual([]);
  expect(JSON.stringify(await staff.ask('orders/show', { id }))).not.toMatch(/Dana|1Z999/);
});

describe('artwork', () => {
  it('that a correction replaced stays with that correction', async () => {
    const id = await teamOrder(shop);
    const { pixels: _, ...original } = await crestOf(id);
    await replaceCrest(id);
    const { history, shopperPath } = await show(id);
    expect(history.findLast(({ kind }) => kind === 'corrected').replaced).toEqual([original]);
    const kept = await new Shopper(shop).get(`/uploads/${original.id}?${shopperPath.split('?')[1]}`);
    expect(Buffer.from(await kept.arrayBuffer())).toEqual(await picture().png().toBuffer());
  });

  it('that is lost is logged, and flags its order once', async () => {
    const id = await teamOrder(shop);
    const crest = await crestOf(id);
    await rm(pathOf(crest.id));
    for (const _ of [1, 2]) expect((await staff.get(`/uploads/${crest.id}`)).status).toBe(404);
    expect((await show(id)).flags).toEqual([{ reason: 'artwork-lost', detail: expect.stringContaining('hawks.png') }]);
    await expect.poll(() => shop.log).toMatch(new RegExp(`${crest.id.slice(0, 8)}.*\\[${id}\\].*missing`));
  });

  it('that is lost flags an order still to be made, without anyone asking for the file', async () => {
    const id = await teamOrder(shop);
    await rm(pathOf((await crestOf(id)).id));
    await shop.restart();
    await expect.poll(async () => (await show(id)).flags).toMatchObject([{ reason: 'artwork-lost' }]);
  });

  it('that is lost keeps its cart from becoming an order, until it is back', async () => {
    const shopper = new Shopper(shop);
    const bytes = await picture().png().toBuffer();
    const { file } = await upload(
      shopper,
      { product_id: await shopper.productId(JERSEY), name: 'crest' },
      'a.png',
      bytes,
    );
    await shopper.add(JERSEY, { ...RED_M, add_crest: 'yes', crest: `${file.file}||${file.file_name}` });
    await rm(pathOf(file.file));

    const refused = await checkOut(shopper);
    expect(refused.headers.get('location')).toBeNull();
    expect(textIn(await refused.text())).toContain('“a.png” is no longer available.');
    expect(textIn(await shopper.html('/cart/'))).toContain('“a.png” is no longer available.');
    await writeFile(pathOf(file.file), bytes);
    expect((await checkOut(shopper)).headers.get('location')).toContain('order-received');
  });
});

it('puts no player’s name or number in an address of the order’s page', async () => {
  const { shopperPath } = await show(await teamOrder(shop, {}, { player_name_1: 'OKAFOR' }));
  const html = await new Shopper(shop).html(shopperPath);
  expect(html).toContain('Back: OKAFOR');
  expect(html.match(/(src|srcset|href|action)="[^"]*(OKAFOR|HAWKS|text=)[^"]*"/gi)).toBeNull();
});

it.each(['mp4', 'webm'])('serves a review’s %s video without the place where it was made', async (kind) => {
  const video = await readFile(new URL(`../support/videos/located.${kind}`, import.meta.url));
  const writer = new Shopper(shop);
  const form = new FormData();
  const review = { rating: '5', comment: `Filmed as ${kind}.`, author: 'Kim', email: 'kim@example.com' };
  const entries = { ...review, wcpr_gdpr_checkbox: 'on', comment_post_ID: await writer.productId(JERSEY) };
  for (const [name, value] of Object.entries(entries)) form.set(name, String(value));
  form.set('wcpr_image_upload[]', new File([video], `match.${kind}`));
  expect((await writer.post('/wp-comments-post.php', form)).status).toBe(303);

  const [{ media }] = await (await writer.get(`/?wc-ajax=own_reviews&post_id=${entries.comment_post_ID}`)).json();
  const response = await writer.get(`/videos/${media[0].key}.${kind}`);
  expect([response.status, response.headers.get('content-type')]).toEqual([200, `video/${kind}`]);
  const served = Buffer.from(await response.arrayBuffer());
  expect([video.includes('40.7128'), served.includes('40.7128'), served.length]).toEqual([true, false, video.length]);
});
