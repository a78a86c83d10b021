import { expect, expectAccessible, test } from '../support/browser';
import { checkOut } from '../support/checkout';
import { Clerk } from '../support/office';
import { crestedRoster, TEAM } from '../support/roster-form';
import { Shopper } from '../support/shopper';
import { correct, teamOrder } from '../support/team-order';

/** The first two are 2XL, and the other sixteen M. */
const PLAYERS = TEAM.map(([name, number], at) => [name, number, at < 2 ? '2XL' : 'M']);

const press = (page, name: string) => page.getByRole('button', { name, exact: true }).last().click();
const region = (page, name: string) => page.getByRole('region', { name, exact: true });

test('staff change a size, add a player, drop seven and remake one', async ({ page, shop }) => {
  test.slow();
  const [staff, coach] = [await Clerk.join(shop, 'staff'), new Shopper(shop)];
  await coach.call('add_team_to_cart', await crestedRoster(coach, PLAYERS));
  const id = Number(/order-received\/(\d+)/.exec((await checkOut(coach)).headers.get('location'))[1]);
  const payInFull = () => staff.ask('orders/pay', { id, note: '' });
  const change = () => page.getByRole('link', { name: 'Change order' }).click();
  const dialog = page.getByRole('dialog');
  await payInFull();
  await staff.open(page, `/orders/${id}`);
  await expect(region(page, 'Price')).toContainText('Total$1,289.10');

  await change();
  await page.getByRole('combobox', { name: 'Size, row 3' }).selectOption('2XL');
  await expect(page.getByText('$5.00 more')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Review');
  await expect(region(page, 'What changes')).toContainText(/item 3.*Size: M → 2XL \+\$5\.00/);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save and ask for $5.00' }).dblclick();
  await expect(region(page, '$5.00 to pay').getByRole('textbox', { name: 'Payment link' })).toHaveValue(/\?key=/);

  await change();
  await press(page, 'Add a player');
  await page.keyboard.type('NOVAK');
  await page.getByRole('textbox', { name: 'Player number, row 19' }).fill('99');
  await page.getByRole('combobox', { name: 'Size, row 19' }).selectOption('M');
  await press(page, 'Review');
  await press(page, 'Save and ask for $69.95');
  await expect(region(page, '$74.95 to pay')).toContainText('2 items can be made, but cannot leave');
  await expectAccessible(page);
  await payInFull();

  await change();
  for (const row of [4, 5, 6, 7, 8, 9, 10, 11]) await press(page, `Remove row ${row}`);
  await press(page, 'Put back row 11');
  await press(page, 'Review');
  await press(page, 'Save and refund $489.65');
  await expect(region(page, 'Price')).toContainText('Refunded-$489.65');
  await expect(region(page, 'Changes').getByRole('heading', { level: 3 })).toHaveCount(3);

  await press(page, 'Remake');
  await dialog.getByRole('checkbox', { name: /NOVAK/ }).check();
  await dialog.getByRole('textbox', { name: 'Reason' }).fill('The number peeled');
  await expectAccessible(page);
  await press(page, 'Remake 1 item for free');
  await expect(region(page, 'Changes')).toContainText(/Remake, revision \d Free.*The number peeled/);

  await page.getByRole('link', { name: 'See the order as it was placed' }).click();
  await expect(region(page, 'Price')).toContainText('Total$1,289.10');
  await expect(region(page, 'Goods')).toContainText('16 × ');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'To make' }).click();
  await expect(page.getByRole('row', { name: new RegExp(`#${id} `) })).toContainText('1 remake');
  await page.goto(`/admin/production/${id}/sheet`);
  await expect(page.getByRole('row', { name: /Remake NOVAK 99$/ })).toBeVisible();
});

test('a stale edit keeps what was typed, and a lost reply adds nobody twice', async ({
  page,
  shop,
  expectedErrors,
}) => {
  expectedErrors.push(/(409|ERR_FAILED).*changes\/save/);
  const staff = await Clerk.join(shop, 'staff');
  const id = await teamOrder(shop);
  await staff.ask('orders/pay', { id, note: '' });
  await page.setViewportSize({ width: 390, height: 844 });
  await staff.open(page, `/orders/${id}/change`);
  const name = (row: number) => page.getByRole('textbox', { name: `Player name, row ${row}` });

  await press(page, 'Add a player');
  await name(3).fill('NOVAK');
  await page.getByRole('combobox', { name: 'Size, row 3' }).selectOption('L');
  await page.getByRole('textbox', { name: 'City' }).fill('Brooklyn');
  await page.keyboard.press('Enter');
  await press(page, 'Review');
  await page.getByRole('radio', { name: /^Waive/ }).check();
  await correct(staff, id, 1, { player_name: "O'NEIL" });
  await press(page, 'Save and waive $73.45');
  await expect(page.getByRole('alert')).toContainText("O'NIEL → O'NEIL");
  await expect(name(1)).toHaveValue("O'NEIL");
  await expect(name(3)).toHaveValue('NOVAK');
  await expectAccessible(page);

  await page.route(
    '**/changes/save',
    async (route) => {
      await route.fetch();
      await route.abort();
    },
    { times: 1 },
  );
  await press(page, 'Review');
  await press(page, 'Save and waive $73.45');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('could not be reached');
  await press(page, 'Save and waive $73.45');
  await expect(region(page, 'Changes')).toContainText('$73.45 waived');
  await expect(region(page, 'Goods').getByRole('cell', { name: 'NOVAK' })).toHaveCount(1);
  await expect(region(page, 'Delivery')).toContainText('Brooklyn');
});

/** The buttons that are filled with ink. */
const mainButtons = (page) =>
  page
    .getByRole('main')
    .getByRole('button')
    .evaluateAll((buttons) =>
      buttons.flatMap((button) => (getComputedStyle(button).color === 'rgb(255, 255, 255)' ? button.textContent : [])),
    );

test('a changed order reads by size, says where its price comes from, and has one main button', async ({
  page,
  shop,
}) => {
  test.slow();
  const [staff, coach] = [await Clerk.join(shop, 'staff'), new Shopper(shop)];
  await coach.call('add_team_to_cart', await crestedRoster(coach, PLAYERS));
  const id = Number(/order-received\/(\d+)/.exec((await checkOut(coach)).headers.get('location'))[1]);
  await staff.ask('orders/pay', { id, note: '' });
  await staff.open(page, `/orders/${id}/change`);

  await page.getByRole('radio', { name: 'Navy' }).check();
  await page.getByRole('combobox', { name: 'State' }).selectOption('California');
  await press(page, 'Review');
  await expect(region(page, 'What changes').getByRole('listitem')).toHaveText([
    'Adult Basketball Jersey, items 1–18 Colour: Red → Navy',
    /^Shipping address/,
  ]);
  await expect(page.getByRole('dialog').getByRole('term')).toHaveText(['Sales tax (7.25%)', 'Difference']);
  await press(page, 'Back');
  await page.getByRole('combobox', { name: 'State' }).selectOption('New York');
  await page.getByRole('radio', { name: 'Red' }).check();

  await page.getByRole('combobox', { name: 'Size, row 5' }).selectOption('2XL');
  await page.getByRole('combobox', { name: 'Size, row 9' }).selectOption('2XL');
  await press(page, 'Remove row 7');
  await press(page, 'Add a player');
  await page.keyboard.type('NOVAK');
  await page.getByRole('textbox', { name: 'Player number, row 19' }).fill('99');
  await page.getByRole('combobox', { name: 'Size, row 19' }).selectOption('M');
  await press(page, 'Review');
  await press(page, 'Save and ask for $10.00');
  const counts = page.getByRole('strong').filter({ hasText: /^\d+ × / });
  await expect(region(page, 'Goods').locator(counts)).toHaveText(['14 × Red, M', '4 × Red, 2XL', '1 × Red, M']);
  await expect(region(page, 'Goods').getByRole('table').last()).toContainText('Removed');
  await expectAccessible(page);

  await expect.poll(() => mainButtons(page)).toEqual(['Start making']);
  await press(page, 'Start making');
  await expect.poll(() => mainButtons(page)).toEqual(['Mark as paid']);
  await staff.ask('orders/pay', { id, note: '' });
  await page.reload();
  await expect.poll(() => mainButtons(page)).toEqual(['Ship']);

  await page.getByRole('link', { name: 'Packing slip' }).click();
  await expect(counts).toHaveText(['14 × Red, M', '4 × Red, 2XL']);
  await page.goBack();
  await page.getByRole('link', { name: 'Invoice' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Invoice');
  await expect(page.getByRole('table', { name: 'Price rows' }).getByRole('row', { name: /Jersey/ })).toHaveText([
    /Red, M15\$54\.95\$824\.25/,
    /Red, 2XL4\$59\.95\$239\.80/,
  ]);
});

test('a trophy has no players, no example that looks like an answer, and its sizes at their prices', async ({
  page,
  shop,
}) => {
  const [staff, shopper] = [await Clerk.join(shop, 'staff'), new Shopper(shop)];
  await shopper.add('engraved-trophy', { cup: '12', plate: 'brass' });
  const [, id] = /order-received\/(\d+)/.exec((await checkOut(shopper)).headers.get('location'));
  await staff.open(page, `/orders/${id}/change`);

  await expect(page.getByRole('option', { name: /^16 in/ })).toHaveText('16 in ($63.00)');
  const inscriptions = page.getByRole('textbox', { name: 'Inscription' });
  expect(await inscriptions.evaluate((box) => getComputedStyle(box, '::placeholder').color)).toBe('rgba(0, 0, 0, 0)');
  await press(page, 'Add a row');
  await expect(inscriptions.last()).toBeFocused();
});

test('plain goods that were added later say which items they are', async ({ page, shop }) => {
  const [staff, shopper] = [await Clerk.join(shop, 'staff'), new Shopper(shop)];
  await shopper.add('team-water-bottle');
  const id = Number(/order-received\/(\d+)/.exec((await checkOut(shopper)).headers.get('location'))[1]);
  await staff.ask('orders/pay', { id, note: '' });
  await staff.open(page, `/orders/${id}/change`);
  await page.getByRole('textbox', { name: 'Quantity, row 1' }).fill('4');
  await press(page, 'Review');
  await press(page, 'Save and ask for $37.50');
  await page.getByRole('link', { name: 'Change order' }).click();
  await expect(region(page, 'Team Water Bottle').getByRole('listitem')).toHaveText([/^Item 1/, /^Items 2–4/]);
});
