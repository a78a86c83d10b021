import { expect, expectAccessible, test } from '../support/browser';
import { Clerk } from '../support/office';
import { teamOrder } from '../support/team-order';

test.use({ ownShop: { settings: { invoice_seller: '12 Gym Road\nTax number 77' } } });

test('an owner takes payment, corrects a name, refunds a part and sees it on the dashboard', async ({ page, shop }) => {
  const id = await teamOrder(shop);
  const dialog = page.getByRole('dialog');
  const press = (name: string) => page.getByRole('button', { name, exact: true }).last().click();
  await (await Clerk.join(shop)).open(page, '/');
  await page.getByRole('link', { name: '1 unpaid order' }).click();
  await expect(page.getByRole('combobox', { name: 'Payment' })).toHaveValue('unpaid');
  await expectAccessible(page);
  await page.getByRole('link', { name: `#${id} Dana Reyes` }).click();
  await expect(page.getByRole('cell', { name: '<b>BO</b>' })).toBeVisible();

  await press('Mark as paid');
  await dialog.getByRole('button', { name: 'Mark as paid' }).click();
  await expect(dialog).toBeHidden();

  await page.getByRole('link', { name: 'Change order' }).click();
  await page.getByRole('textbox', { name: 'Player name, row 1' }).fill("O'NEIL");
  const number = page.getByRole('textbox', { name: 'Player number, row 1' });
  await number.fill('123');
  await press('Review');
  await expect(number).toHaveAccessibleDescription(/at most 2/);
  await expect(number).toBeFocused();
  await number.fill('12');
  await press('Review');
  await press('Save changes');
  await expect(page.getByRole('region', { name: 'History' })).toContainText("from “O'NIEL” to “O'NEIL”");

  await press('Refund');
  await dialog.getByRole('textbox', { name: 'Amount' }).fill('7.50');
  await dialog.getByRole('button', { name: 'Refund' }).click();
  await expect(page.getByRole('row', { name: /^Refund.*Done -\$7\.50/ })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Invoice' }).click();
  await expect(page.getByRole('article')).toContainText(/Tax number 77.*Crest artwork.*New total.*Refunded-\$7\.50/s);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Customers' }).click();
  await page.getByRole('link', { name: 'Dana Reyes', exact: true }).click();
  await expect(page.getByRole('table', { name: 'Orders' })).toContainText('Partly refunded');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Dashboard' }).click();
  await expect(page.getByRole('application', { name: 'Sales over time' })).toBeVisible();
  await expectAccessible(page);
  await press('Show as a table');
  await expect(
    page.getByRole('table', { name: 'Sales over time' }).getByRole('cell', { name: '1', exact: true }),
  ).toHaveCount(1);
});

test('a printer lands on the queue, prints a slip without prices and ships', async ({ page, shop }) => {
  const id = await teamOrder(shop);
  await shop.run('orders', 'paid', `${id}`);
  await (await Clerk.join(shop, 'production')).open(page, '/');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('To make');
  await page.getByRole('link', { name: `#${id} Dana Reyes` }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'hawks.png' }).click();
  expect((await download).suggestedFilename()).toBe('hawks.png');

  await page.getByRole('link', { name: 'Packing slip' }).click();
  await expect(page.getByRole('row', { name: "1 O'NIEL 00" })).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText('$');
  await expectAccessible(page);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('navigation')).toBeHidden();
  await expect(page.getByRole('button')).toHaveCount(0);
  await page.emulateMedia({ media: 'screen' });

  await page.getByRole('link', { name: `Order ${id}` }).click();
  await page.getByRole('button', { name: 'Ship', exact: true }).click();
  await page.getByRole('textbox', { name: 'Tracking number' }).fill('1Z999');
  await page.getByRole('button', { name: 'Mark as shipped' }).click();
  await expect(page.getByRole('region', { name: 'History' })).toContainText('1Z999');
});
