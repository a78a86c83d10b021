import { expect, expectAccessible, hydrated, PHONE, visit } from '../support/browser';
import { Clerk } from '../support/office';
import { test } from '../support/providers/paying-test';
import { acceptQuote, askDepositAndApproval, draftTeamQuote, enterSchool, saveAndSend } from '../support/quotes';

const press = (page, name: string) => page.getByRole('button', { name, exact: true }).last().click();

/** The names of the screen's filled buttons. */
const mainButtons = (page) =>
  page
    .getByRole('main')
    .getByRole('button')
    .or(page.getByRole('main').getByRole('link'))
    .evaluateAll((all) =>
      all.filter((each) => getComputedStyle(each).color === 'rgb(255, 255, 255)').map((each) => each.textContent),
    );

test('a school goes from a quote through approval, a deposit, two size changes and its balance to two shipments', async ({
  page,
  shop,
  browser,
}) => {
  test.slow();
  const school = await (await browser.newContext({ ...PHONE, baseURL: shop.url })).newPage();
  const errors: string[] = [];
  school.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  school.on('pageerror', (error) => errors.push(error.message));
  const dialog = page.getByRole('dialog');
  const next = async (name: string) => {
    await page.reload();
    await expect.poll(() => mainButtons(page)).toEqual([name]);
  };
  const approve = async (count: string) => {
    await school.getByRole('link', { name: 'Check the proof' }).click();
    await expect(school.getByRole('form', { name: 'Your answer' })).toContainText(count);
    await hydrated(school);
    await expectAccessible(school);
    await press(school, 'Approve the proof');
    await expect(school.getByText('Thank you. The proof is approved.')).toBeVisible();
  };

  await draftTeamQuote(page, await Clerk.join(shop, 'staff'));
  await enterSchool(page);
  await askDepositAndApproval(page);
  await visit(school, await saveAndSend(page));
  await acceptQuote(school, { purchaseOrder: 'PO-42' });
  await expect(school.getByRole('main')).toContainText('A deposit of $644.55 is due');
  await approve('all 18 items');
  const orderPage = school.url();

  await page.reload();
  await page.getByRole('link', { name: /^Open order/ }).click();
  await expect(page.getByRole('region', { name: 'Goods' })).toContainText('Pat Lee approved revision 1');
  await next('Mark as paid');
  await press(page, 'Mark as paid');
  await expect(dialog.getByRole('textbox', { name: 'Amount received' })).toHaveValue('644.55');
  await dialog.getByRole('button', { name: /^Record/ }).click();
  await expect(page.getByRole('region', { name: '$644.55 to pay' })).toBeVisible();
  await next('Start making');

  await page.getByRole('link', { name: 'Change order' }).click();
  const sizes = page.getByRole('combobox', { name: /^Size, row/ });
  await expect(sizes).toHaveCount(18);
  const held = await sizes.evaluateAll((all) => all.map(({ value }) => value));
  await sizes.nth(held.indexOf('m')).selectOption('2XL');
  await sizes.nth(held.lastIndexOf('m')).selectOption('L');
  await press(page, 'Review');
  await expect(dialog).toContainText('approve the proof of 2 items');
  await press(page, 'Save and ask for $5.00');
  await expect(page.getByRole('region', { name: '$649.55 to pay' })).toBeVisible();
  await next('Record approval');
  await expectAccessible(page);

  await visit(school, orderPage);
  await approve('all 2 items');
  await next('Start making');
  await press(page, 'Start making');
  await expect(page.getByRole('main')).toContainText('Being made');
  await next('Mark as paid');

  await school.getByRole('link', { name: 'Pay $649.55 online' }).click();
  await press(school, 'Continue to pay $649.55');
  await press(school, 'Pay by card');
  await expect(school.getByRole('main')).toContainText('We have received your payment of $1,294.10.');

  await next('Ship');
  await press(page, 'Ship');
  await press(page, 'None');
  for (const at of [0, 1, 2]) await dialog.getByRole('checkbox').nth(at).check();
  await dialog.getByLabel('Tracking number').fill('1Z-FIRST');
  await press(page, 'Mark as shipped');
  await expect(page.getByRole('region', { name: 'Shipment 1' })).toBeVisible();
  await next('Ship');
  await press(page, 'Ship');
  await expect(dialog).toContainText('15 of 15 chosen');
  await press(page, 'Mark as shipped');
  await expect(page.getByRole('region', { name: 'Shipment 2' })).toBeVisible();

  await visit(school, orderPage);
  await expect(school.getByRole('heading', { level: 1 })).toHaveText('Order shipped');
  await expect(school.getByRole('region', { name: 'Parcel 1' })).toContainText('1Z-FIRST');
  await expect(school.getByRole('region', { name: 'Parcel 2' })).toBeVisible();
  expect(errors).toEqual([]);
  await school.context().close();
});

test('an order with a deposit, a proof and a due date says truly when it starts and leaves', async ({ page, shop }) => {
  const main = page.getByRole('main');
  await draftTeamQuote(page, await Clerk.join(shop, 'staff'));
  await enterSchool(page);
  await askDepositAndApproval(page);
  await page.getByLabel('Due date').fill(`${new Date().getFullYear() + 1}-01-20`);
  const link = await saveAndSend(page);
  const quote = page.url();

  await visit(page, link);
  await expect(main).toContainText('Pay from your own bank.');
  await expect(main).not.toContainText('We start on your order when');
  await acceptQuote(page);
  await expect(main).toContainText('We start once it has arrived and the proof is approved.');
  await expect(main).not.toContainText('We start on your order when');

  await page.goto(quote);
  await page.getByRole('link', { name: /^Open order/ }).click();
  await expect(main).toContainText('The order is made once it has come and the proof is approved.');
  await expect(page.getByRole('region', { name: 'Delivery' })).toContainText('January 20');
  await expect(main).not.toContainText('at the earliest');

  await page.getByRole('button', { name: 'Mark as paid' }).click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Record/ })
    .click();
  await expect(main).toContainText('18 items cannot be made until the customer approves.');
  await expect(page.getByRole('region', { name: '$644.55 to pay' })).toContainText('18 items cannot leave until');
});
