import { expect, expectAccessible, visit } from '../support/browser';
import { checkOut, fillCheckout } from '../support/checkout';
import { Clerk } from '../support/office';
import { test } from '../support/providers/paying-test';

test('a school is approved, orders on account, is asked for a deposit, and is listed with its balance', async ({
  page,
  shop,
  expectedErrors,
}) => {
  expectedErrors.push(/422.*customers\/save/);
  // The owner is the customer too, so that one browser serves both.
  const owner = await Clerk.join(shop);
  await owner.add('team-water-bottle');
  await checkOut(owner, { billing_email: owner.email });
  const [main, dialog] = [page.getByRole('main'), page.getByRole('dialog')];
  const press = (name: string) => page.getByRole('button', { name }).last().click();
  const fill = (name: string, text: string) => page.getByRole('textbox', { name }).fill(text);

  await owner.open(page, `/customers?search=${owner.email}`);
  await main.getByRole('link', { name: 'Sam owner' }).click();
  await page.getByRole('link', { name: 'Edit customer' }).click();
  await fill('Club or company', 'Oak School');
  await fill('Days to pay', '400');
  await fill('Tax exemption', 'EX-123');
  await press('Save');
  await expect(page.getByRole('alert')).toContainText('from 0 to 365');
  await expectAccessible(page);
  await fill('Days to pay', '30');
  await press('Save');
  await expect(page.getByRole('region', { name: 'Terms and notes' })).toContainText('EX-123');

  await owner.add('limited-game-ball');
  await visit(page, '/checkout/');
  await fillCheckout(page, { state: 'California', zip: '93721' });
  await page.getByRole('radio', { name: 'On account' }).check();
  await fill('Purchase order number', 'PO-2044');
  await expect(page.getByRole('row', { name: 'Tax Exempt' })).toBeVisible();
  await press('Place order');
  await expect(main).toContainText('$156.95 is due by');
  await expectAccessible(page);
  const path = page.url();
  const [, id] = /order-received\/(\d+)/.exec(path);

  await owner.open(page, `/orders/${id}`);
  await press('Edit terms');
  await press('50% deposit');
  await expectAccessible(page);
  await press('Save terms');
  await expect(page.getByRole('region', { name: '$78.48 deposit to pay' })).toBeVisible();

  await visit(page, path);
  await page.getByRole('link', { name: 'Pay $78.48 online' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Pay the deposit');
  await press('Continue to pay $78.48');
  await press('Pay by card');
  await expect(main).toContainText('We have received $78.48.');

  await owner.open(page, `/orders/${id}`);
  await press('Ask for the balance');
  await expect(dialog).toContainText('Ask for $78.47');
  await press('Send request');
  await expect(main).toContainText('Asked for $78.47');
  await page.getByRole('link', { name: 'Balances' }).click();
  await expect(page.getByRole('row', { name: 'Oak School' })).toContainText('$78.47');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'By order' }).click();
  await expect(page.getByRole('row', { name: `Order ${id}` })).toContainText('PO-2044');
  await owner.open(page, `/orders/${id}/invoice`);
  await expect(page.getByRole('article')).toContainText(/PO-2044.*Payment due.*EX-123/s);
  await owner.open(page, `/orders/${id}/slip`);
  await expect(page.getByRole('article')).toContainText('PO-2044');
});
