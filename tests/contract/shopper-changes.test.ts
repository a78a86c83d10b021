import { afterAll, describe, expect, it } from 'vitest';
import { register } from '../support/account';
import { formIn, linkTo, placeOf } from '../support/change-form';
import { checkOut } from '../support/checkout';
import { JERSEY } from '../support/custom-fields';
import { Mailbox } from '../support/mailbox';
import { Clerk } from '../support/office';
import { startPayingShop } from '../support/providers/paying-shop';
import { crestedRoster, manyPlayers, rosterFields, TEAM } from '../support/roster-form';
import { inputsIn, Shopper, textIn } from '../support/shopper';

const OWNER = 'owner@shop.example';
const DANA = 'dana@example.com';
const mailbox = await new Mailbox().open();
const { shop, remove, stripe } = await startPayingShop({
  env: { SMTP_URL: mailbox.url },
  settings: { owner_email: OWNER },
});
afterAll(async () => {
  await remove();
  await mailbox.close();
});
const staff = await Clerk.join(shop, 'staff');
const jerseyId = await new Shopper(shop).productId(JERSEY);
const PAIR = TEAM.slice(0, 2);

/** A paid order, and another browser that holds nothing but its link. */
async function checkedOut(buyer: Shopper) {
  const path = (await checkOut(buyer)).headers.get('location');
  const id = Number(/\d+/.exec(path)[0]);
  await staff.ask('orders/pay', { id, version: (await staff.ask('orders/show', { id })).version, note: '' });
  const browser = new Shopper(shop);
  const changePath = path.replace('order-received', 'order-change');
  const record = async () => JSON.parse((await shop.run('orders', 'show', `${id}`, '--json')).stdout);
  return {
    ...{ id, path, changePath, browser, record },
    open: async (address = changePath) => formIn(await browser.html(address)),
    page: async () => textIn(await browser.html(path)),
    /** Presses a button, and gives the page that comes of it. */
    async press(change_intent: string, form: Record<string, string>, address = changePath) {
      const response = await browser.post(address, { ...form, change_intent });
      const next = response.headers.get('location');
      const html = await (next ? browser.html(next) : response.text());
      return { status: response.status, html, text: textIn(html), form: formIn(html) };
    },
    async tick(garment: string) {
      const { revision } = await staff.ask('production/progress', { id });
      return staff.send('production/tick', { id, garment, made: true, revision });
    },
    async ship(more = {}) {
      const { version } = await staff.ask('production/show', { id });
      await staff.ask('production/ship', { id, version, carrier: '', number: '', url: '', ...more });
    },
    mail: async (to: string, subject: string) =>
      (await mailbox.take(to, new RegExp(`^(?=.*#${id}\\b).*${subject}`))).text.replace(/\s+/g, ' '),
  };
}

async function ordered(players = PAIR, more = {}) {
  const buyer = new Shopper(shop);
  await buyer.call('add_team_to_cart', { ...(await crestedRoster(buyer, players)), ...more });
  return checkedOut(buyer);
}

const typed = (form: Record<string, string>, player: string, values: Record<string, string>) => ({
  ...form,
  ...Object.fromEntries(Object.entries(values).map(([name, value]) => [`${name}_${placeOf(form, player)}`, value])),
});
const SAVED = 'Your changes are saved.';

describe('correcting an order', () => {
  it('saves a name at once and only once, and tells the customer and the owner', async () => {
    const { changePath, path, browser, open, press, record, mail } = await ordered();
    expect(linkTo(await browser.html(path), 'Change details')).toBe(changePath);
    const form = typed(await open(), "O'NEIL", { player_name: "<i>O'NEILL" });
    const before = await record();

    const previewed = await press('preview', form);
    expect(previewed.html).toMatch(/New proof.*aria-label="[^"]*&lt;I&gt;O&#x27;NEILL, 00/is);
    expect(previewed.text).toContain('No change in price');
    expect(await record()).toEqual(before);

    const answers = await Promise.all([press('save', form), press('save', form)]);
    expect(answers.filter(({ text }) => text.includes(SAVED))).toHaveLength(1);
    const again = await press('save', form);
    expect(again.text).toContain('already saved, so nothing was done twice');
    expect(again.text.match(/You changed your order.*?O'NEIL.*?<i>O'NEILL.*?No charge/g)).toHaveLength(1);
    expect(await record()).toMatchObject({ balanceDue: 0, order: { revision: before.order.revision + 1 } });
    expect(await mail(OWNER, 'has changed')).toMatch(/O'NEIL.*<i>O'NEILL.*The price is the same/);
    expect(await mail(DANA, 'change')).toContain("<i>O'NEILL");
  });

  it('shows what a larger size costs before it is charged, and takes it on the pay page', async () => {
    const { path, browser, open, press, record, page } = await ordered(TEAM);
    const asked = await press('save', typed(await open(), 'SILVA', { attribute_pa_size: '2xl' }));
    expect(asked.text).toMatch(/Nothing is saved yet.*After saving, \$5\.00 is to pay\. \$5\.00 more/);
    expect((await press('save', { ...asked.form, change_agreed: '1' })).text).toContain('Nothing is saved yet');
    expect((await record()).balanceDue).toBe(0);

    expect((await press('save', asked.form)).text).toContain(SAVED);
    expect((await record()).balanceDue).toBe(500);
    const payPath = path.replace('order-received', 'order-pay');
    expect((await browser.post(payPath, { payment_method: 'stripe' })).headers.get('location')).toContain(stripe.url);
    stripe.pay();
    await browser.get(payPath);
    expect(await page()).toContain('We have received your payment of $1,294.10.');
  });

  it('says that the shop will owe for a smaller size, and sends no money back by itself', async () => {
    const { open, press, record } = await ordered([TEAM[6]]);
    const asked = await press('save', typed(await open(), 'VAN DER BERG', { attribute_pa_size: 'm' }));
    expect(asked.text).toMatch(/we owe you \$5\.00.*\$5\.00 less/);
    await press('save', asked.form);
    expect(await record()).toMatchObject({ balanceDue: -500, refunds: [], concerns: [{ reason: 'change-owed' }] });
  });

  it('keeps all that was typed when one entry is wrong, and changes nothing that the form does not ask', async () => {
    const { open, press, record } = await ordered();
    const before = await record();
    const form = typed(typed(await open(), 'OKAFOR', { player_number: '444' }), "O'NEIL", { player_name: 'NEIL' });
    const refused = await press('save', form);
    expect([refused.status, refused.form]).toEqual([422, form]);
    expect(refused.html).toMatch(new RegExp(`data-field="player_number_${placeOf(form, 'OKAFOR')}" data-invalid`));

    const beyond = {
      team_name: 'OTHERS',
      attribute_pa_color_1: 'navy',
      quantity_1: '0',
      change_row_3: '0.new',
      player_name_3: 'FREE',
    };
    expect((await press('save', { ...(await open()), ...beyond })).text).toContain('nothing is different');
    expect(await record()).toEqual(before);
  });

  it('refuses an old form, and then saves its change without undoing the newer one', async () => {
    const { open, press, page } = await ordered();
    const old = await open();
    await press('save', typed(old, "O'NEIL", { player_name: 'NEWER' }));
    const stale = await press('save', typed(old, "O'NEIL", { player_number: '12' }));
    expect(stale.text).toContain('Your order has changed since you opened this form');
    expect(stale.form).toEqual(typed(stale.form, 'NEWER', { player_number: '12' }));
    await press('save', stale.form);
    expect(await page()).toMatch(/NEWER 12 M/);
  });

  it('moves the parcel only when asked, charges its tax, and mails the address on file', async () => {
    const { open, press, record, mail } = await ordered();
    const fresno = {
      shipping_address_1: '9 Palm Way',
      shipping_city: 'Fresno',
      shipping_state: 'CA',
      shipping_postcode: '93650',
    };
    const form = { ...(await open()), ...fresno, billing_email: 'thief@example.com' };
    expect((await press('save', form)).text).toContain('nothing is different');
    const moved = { ...form, ship_to_different_address: 'on' };
    const mistyped = await press('save', { ...moved, shipping_postcode: '' });
    expect([mistyped.status, mistyped.form.shipping_address_1]).toEqual([422, '9 Palm Way']);
    expect(mistyped.html).toMatch(/<input[^>]*aria-invalid="true"[^>]*name="shipping_postcode"/);

    const asked = await press('save', moved);
    expect(asked.text).toContain('This includes a change of $13.04 in tax.');
    await press('save', asked.form);
    expect(await record()).toMatchObject({
      balanceDue: 1304,
      order: { email: DANA, shipping: { line1: '9 Palm Way' } },
    });
    expect(await mail(DANA, 'change')).toMatch(/12 Court Street.*9 Palm Way/);
  });

  it('changes a kit’s player on all their garments, and the size of one part', async () => {
    const buyer = new Shopper(shop);
    await buyer.call('add_team_to_cart', rosterFields(await buyer.productId('basketball-kit'), PAIR));
    const { open, press, record } = await checkedOut(buyer);
    expect(
      (await press('save', typed(await open(), 'OKAFOR', { player_number: '8', part_shorts: 'xl' }))).text,
    ).toContain(SAVED);
    const worn = (await record()).order.groups.map(({ lines }) =>
      lines
        .filter(({ answers }) => answers.some(({ text }) => /\b8$/.test(text)))
        .map(({ choices }) => choices.at(-1).value),
    );
    expect(worn).toEqual([['L'], ['XL']]);
  });

  it('corrects the name on a product that asks for it once', async () => {
    const buyer = new Shopper(shop);
    await buyer.add('personalised-gym-towel', { towel_name: 'CATRER', towel_size: 'bath', quantity: 2 });
    const { open, press } = await checkedOut(buyer);
    const form = await open();
    expect(form.towel_name_1).toBe('CATRER');
    expect((await press('save', { ...form, towel_name_1: '' })).html).toMatch(/data-field="towel_name_1" data-invalid/);
    expect((await press('save', { ...form, towel_name_1: 'CARTER' })).text).toMatch(
      /are saved.*CATRER.*CARTER.*No charge/,
    );
  });

  it('shows 500 players a page at a time, and keeps a change while another is found', async () => {
    const { changePath, browser, open, press, page } = await ordered(manyPlayers(500), { attribute_pa_color: 'navy' });
    expect((await browser.html(changePath)).length).toBeLessThan(200_000);
    const first = typed(await open(), 'PLAYER 1', { player_name: 'FIRST' });
    const turned = await press('preview', { ...first, change_turn: '20' });
    expect(turned.text).toContain('476 to 500 of 500');
    const { form } = await press('find', { ...turned.form, change_search: 'player 333' });
    expect(Object.keys(form).filter((name) => name.startsWith('player_name_'))).toHaveLength(2);
    await press('save', typed(form, 'PLAYER 333', { player_name: 'FOUND' }));
    expect(await page()).toMatch(/You changed your order.*PLAYER 1\b.*FIRST.*PLAYER 333.*FOUND.*No charge/);
  });
});

describe('once a garment is in production', () => {
  it('gives the press and the shopper exactly one winner', async () => {
    const { id, open, press, page } = await ordered([TEAM[0]]);
    const form = typed(await open(), "O'NEIL", { player_name: 'RACER' });
    const { revision } = await staff.ask('production/progress', { id });
    const [saved, ticked] = await Promise.all([
      press('save', form),
      staff.send('production/tick', { id, garment: '0.1', made: true, revision }),
    ]);
    expect(saved.text.includes(SAVED)).toBe(!ticked.ok);
    expect((await page()).includes('RACER')).toBe(!ticked.ok);
  });

  it('names the garment, keeps the rest, and passes the wish on as a message', async () => {
    const { id, path, browser, open, press, tick, record, mail } = await ordered();
    const address = { ship_to_different_address: 'on', shipping_address_1: '14 Court Street' };
    const form = { ...typed(await open(), "O'NEIL", { player_name: 'LATE' }), ...address };
    await tick('0.1');
    const refused = await press('save', form);
    expect(refused.status).toBe(422);
    expect(refused.text).toMatch(/O'NEIL, 00\) has gone into production.*The rest of what you typed is still here/);
    expect(refused.form).toMatchObject({
      ...address,
      change_message: expect.stringMatching(/O'NEIL.*Player name LATE$/),
    });
    expect((await record()).order.shipping.line1).toBe('12 Court Street');

    const saved = await press('save', refused.form);
    expect(saved.text).toMatch(/Your changes are saved.*has not been sent yet/);
    const sent = await press('message', saved.form);
    expect(sent.text).toMatch(/Your message has been sent.*You wrote to us.*Player name LATE/);
    expect((await press('message', saved.form)).text).toContain('it was not sent twice');
    expect(await mail(OWNER, 'Message from Dana Reyes')).toContain('Player name LATE');
    const { order, concerns, history } = await record();
    expect([order.shipping.line1, JSON.stringify(order.groups).includes('LATE')]).toEqual(['14 Court Street', false]);
    expect(concerns).toMatchObject([{ reason: 'message' }]);
    expect(history.filter(({ kind }) => kind === 'message')).toMatchObject([
      { actor: 'shopper', detail: saved.form.change_message },
    ]);

    const html = await browser.html(path);
    expect(textIn(html)).toContain('in production');
    expect(linkTo(html, 'Message the shop')).toMatch(new RegExp(`order-change/${id}/.*#message$`));
  });

  it('takes five messages a day, and gives back one that it refuses', async () => {
    const { press } = await ordered([TEAM[0]]);
    const send = (change_message: string) => press('message', { change_message });
    expect((await send(' ')).text).toContain('Please write a message.');
    expect((await send('x'.repeat(2001))).text).toContain('at most 2000 characters');
    for (const number of [1, 2, 3, 4, 5]) expect((await send(`Note ${number}`)).status).toBe(303);
    const sixth = await send('Note 6');
    expect([sixth.status, sixth.form.change_message]).toEqual([422, 'Note 6']);
    expect(sixth.text).toContain('several messages already');
    expect(sixth.text).not.toContain('Your order has changed');
  });
});

describe('a late player', () => {
  const LATE = { player_name_1: 'NEWCOMER', player_number_1: '99', attribute_pa_size_1: 'm' };

  it('joins the order at its tier with no second crest fee, once', async () => {
    const { path, browser, open, press, record, mail } = await ordered(TEAM);
    const late = linkTo(await browser.html(path), 'Add a late player');
    const blank = await open(late);
    const unsized = await press('save', { ...blank, ...LATE, attribute_pa_size_1: '', player_number_1: '23' }, late);
    expect(unsized.text).toMatch(/Choose one.*already has number 23/);
    const longer = await press('another', { ...blank, ...LATE }, late);
    expect(longer.form).toMatchObject({ ...LATE, player_name_2: '', change_agreed: '6995' });

    expect((await press('save', longer.form, late)).text).toContain(SAVED);
    expect((await press('save', longer.form, late)).text).toContain('already saved');
    const { balanceDue, order } = await record();
    expect([balanceDue, order.units.length]).toEqual([6995, 19]);
    expect(await mail(OWNER, 'has changed')).toMatch(/NEWCOMER.*costs \$69\.95 more/);
  });

  it('makes a new order once the team’s has left', async () => {
    const { path, browser, open, press, ship } = await ordered();
    const late = linkTo(await browser.html(path), 'Add a late player');
    const form = { ...(await open(late)), ...LATE };
    await ship();
    const refused = await press('save', form, late);
    expect(refused.form.change_message).toContain('NEWCOMER');
    const html = await browser.html(path);
    expect(linkTo(html, 'Add a late player')).toMatch(/^\/product\/.*\/team\/\?order=/);
    expect(linkTo(refused.html, 'Place a new order for them')).toBe(linkTo(html, 'Add a late player'));
    expect(linkTo(html, 'Change details')).toBeUndefined();
  });

  it('is written into the team’s list, whose links open nothing of the order', async () => {
    const coach = new Shopper(shop);
    const roster = `/product/${JERSEY}/team/`;
    const shared = await coach.post(roster, { ...rosterFields(jerseyId, PAIR), roster_intent: 'share' });
    const coachPath = shared.headers.get('location');
    const [playerPath] = /\/team\/\?key=\w+/.exec(await coach.html(coachPath));
    const [coachKey, shareKey] = [coachPath, playerPath].map((link) => /key=(\w+)/.exec(link)[1]);
    const review = `${roster}?key=${coachKey}`;
    await coach.post(review, { ...formIn(await coach.html(review)), roster_intent: 'add' });
    const { id, path, changePath, browser, open, press } = await checkedOut(coach);
    const late = linkTo(await browser.html(path), 'Add a late player');
    await press('save', (await press('preview', { ...(await open(late)), ...LATE }, late)).form, late);

    const listed = await coach.html(coachPath);
    expect(textIn(listed)).toContain('NEWCOMER');
    await coach.post(coachPath, { _token: inputsIn(listed)._token, team_intent: 'reopen' });
    const parent = new Shopper(shop);
    const theirs = await parent.html(playerPath);
    expect(textIn(theirs)).toContain('99');
    for (const secret of [/key=(\w+)/.exec(path)[1], 'Court Street']) expect(theirs + listed).not.toContain(secret);

    const form = typed(await open(), 'OKAFOR', { player_name: 'PRANK' });
    const otherKey = /key=(\w+)/.exec((await ordered([TEAM[0]])).path)[1];
    for (const key of [shareKey, coachKey, otherKey, '']) {
      const address = `/checkout/order-change/${id}/?key=${key}`;
      for (const response of [
        await parent.get(address),
        await parent.post(address, { ...form, change_intent: 'save' }),
      ]) {
        const html = await response.text();
        expect([response.status, html.includes('OKAFOR')]).toEqual([404, false]);
        expect(html).toContain('This link does not work');
      }
    }
    expect(await browser.html(changePath)).not.toContain('PRANK');
  });
});

it('is offered on the account’s order too, until the owner switches it off', async () => {
  const member = await register(new Shopper(shop), mailbox, 'member@example.com');
  const { _token } = inputsIn(await member.html('/my-account/edit-account/'));
  await member.call('add_team_to_cart', { ...rosterFields(jerseyId, PAIR), _token });
  const { id, changePath, open, press, record } = await checkedOut(member);
  const account = () => member.html(`/my-account/view-order/${id}/`);
  expect(linkTo(await account(), 'Change details')).toBe(changePath);
  const form = typed(await open(), 'OKAFOR', { player_name: 'OFF' });
  const before = await record();

  await shop.set({ shopper_changes: false });
  try {
    expect(linkTo(await account(), 'Change details')).toBeUndefined();
    expect(linkTo(await account(), 'Add a late player')).toMatch(/^\/product\//);
    for (const intent of ['save', 'message']) {
      expect((await press(intent, { ...form, change_message: 'Hello' })).text).toContain('We do not take changes');
    }
    expect(await record()).toEqual(before);
  } finally {
    await shop.set({ shopper_changes: true });
  }
});
