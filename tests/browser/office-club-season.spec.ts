import { expect, PHONE } from '../support/browser';
import { fillCheckout } from '../support/checkout';
import { addItem, addToOrder, enterStore, fillItem, goToCheckout, openItem } from '../support/club-parent';
import { closeStore, openStore } from '../support/club-stores';
import { Clerk } from '../support/office';
import { test } from '../support/providers/paying-test';

const [JERSEY, HOODIE] = ['Adult Basketball Jersey', 'Team Hoodie'];
const numbered = (number: string) => ({ 'Player number': number });

test('a store opens, three families pay, one is refunded, it closes, and its statement is right to the cent', async ({
  page,
  shop,
  browser,
}) => {
  test.slow();
  const owner = await Clerk.join(shop);
  await owner.open(page, '/stores');
  const items = [
    { product: JERSEY, price: '59.00', share: '8.00' },
    { product: HOODIE, price: '52.55', share: '12.5%' },
  ];
  const path = await openStore(page, { name: 'Elm Foxes' }, { items, passcode: 'go foxes' });
  const storeScreen = page.url();

  const errors: string[] = [];
  const family = async (options = {}) => {
    const phone = await (await browser.newContext({ ...PHONE, baseURL: shop.url, ...options })).newPage();
    phone.on(
      'console',
      (message) =>
        message.type() === 'error' && !/status of 4(01|03|22)/.test(message.text()) && errors.push(message.text()),
    );
    phone.on('pageerror', (error) => errors.push(error.message));
    await enterStore(phone, path, 'Go Foxes');
    return phone;
  };
  const pay = async (phone, email: string, total: string) => {
    await goToCheckout(phone);
    await fillCheckout(phone);
    await phone.getByRole('textbox', { name: 'E-mail address' }).fill(email);
    await expect(phone.getByRole('table', { name: 'Totals' })).toContainText(total);
    await phone.getByRole('button', { name: 'Place order' }).click();
    await phone.getByRole('button', { name: 'Pay by card' }).click();
    await expect(phone.getByRole('main')).toContainText('It is made after the club’s order deadline');
    return Number(/order-received\/(\d+)/.exec(phone.url())[1]);
  };

  const [okafors, ruizes, lees] = [await family(), await family({ javaScriptEnabled: false }), await family()];
  await addItem(okafors, JERSEY, { player: 'Ada Okafor', squad: 'U12', size: 'M', answers: numbered('7') });
  await addItem(okafors, HOODIE, { size: 'M' });
  // 63.00 and 52.55, with the club's 7.25% tax.
  const first = await pay(okafors, 'okafor@example.com', '$123.93');

  await openItem(ruizes, JERSEY);
  await fillItem(ruizes, { player: 'Ben Ruiz', squad: 'U12', size: 'L', answers: numbered('7') });
  await ruizes.getByRole('button', { name: 'Add to cart' }).click();
  await expect(ruizes.getByRole('textbox', { name: 'Player number' })).toHaveAccessibleDescription(/taken/);
  await expect(ruizes.getByRole('main')).not.toContainText('Okafor');
  await fillItem(ruizes, { answers: numbered('8') });
  await addToOrder(ruizes);
  await addItem(ruizes, JERSEY, { player: 'Bea Ruiz', squad: 'U14', size: 'S', answers: numbered('7') });
  const second = await pay(ruizes, 'ruiz@example.com', '$135.14');

  await addItem(lees, HOODIE, { player: 'Kai Lee', squad: 'U14', size: 'L' });
  const third = await pay(lees, 'lee@example.com', '$56.36');
  await owner.open(page, `/orders/${third}`);
  await page.getByRole('button', { name: 'Refund', exact: true }).click();
  await page.getByRole('dialog').getByRole('checkbox').first().check();
  await page.getByRole('dialog').getByRole('button', { name: 'Refund $56.36' }).click();
  await expect(page.getByRole('region', { name: 'Price' })).toContainText('Refunded-$56.36');

  await page.goto(storeScreen);
  await closeStore(page);
  await expect(page.getByRole('region', { name: 'Orders' })).toContainText('Sent to be made: 2 orders with 4 items');
  const organiser = await page.getByRole('textbox', { name: 'Organiser’s link' }).inputValue();
  const { rows } = await owner.ask('production/list', { search: 'Ada' });
  expect([rows.map(({ id }) => id), (await owner.ask('orders/show', { id: second })).sale.fulfilment]).toEqual([
    [first],
    'ready',
  ]);

  await lees.goto(path);
  await expect(lees.getByRole('main')).toContainText(/closed/i);
  await lees.goto(organiser);
  await expect(lees.getByRole('main')).not.toContainText(/example\.com|Court Street|Dana/);
  await lees
    .getByRole('link', { name: /statement/i })
    .first()
    .click();
  // Three jerseys at 8.00, and the one hoodie that stays at 12.5% of 52.55.
  await expect(lees.getByRole('table').first().getByRole('row')).toHaveText([
    /Item/,
    /Jersey3\$24\.00/,
    /Hoodie1\$6\.57/,
    /\$30\.57$/,
  ]);
  expect(errors).toEqual([]);
  for (const phone of [okafors, ruizes, lees]) await phone.context().close();
});
