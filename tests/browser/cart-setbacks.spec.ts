import type { Page } from '@playwright/test';
import { expect, expectAccessible, test, visit } from '../support/browser';
import { fillCheckout } from '../support/checkout';
import { inputsIn } from '../support/shopper';

const TOWEL = '/product/personalised-gym-towel/';
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const textbox = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const total = (page: Page) => page.getByRole('row', { name: /^Total/ });

async function add(page: Page, path: string, form: Record<string, string | number>) {
  const { 'add-to-cart': product_id } = inputsIn(await (await page.request.get(path)).text());
  await page.request.post('/?wc-ajax=add_to_cart', { form: { product_id, ...form } });
}

test('the trophy offers only dates that can be met, counts its fee once and points out blanks', async ({ page }) => {
  await visit(page, '/product/engraved-trophy/');
  const form = page.locator('form.cart');
  const ceremony = form.getByLabel('Ceremony', { exact: true });
  await form.getByRole('spinbutton', { name: 'Quantity' }).fill('3');
  await form.getByLabel('Inscription').first().fill('Champions 2026');
  await expect(form).toContainText('2 of the 3 will come blank.');
  await ceremony.fill('2020-01-03T18:00');
  await ceremony.press('Enter');
  await expect(form).toContainText('The earliest we can deliver is');
  await expect(form).not.toContainText('$15.00');

  await ceremony.fill('');
  await form
    .getByRole('button', { name: /calendar/i })
    .first()
    .press('Enter');
  await expect(page.locator('.flatpickr-day:focus')).toBeVisible();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  expect((await ceremony.inputValue()).slice(0, 10)).toBe((await ceremony.getAttribute('min')).slice(0, 10));
  await expect(form.getByRole('row', { name: 'Total for one' })).toContainText('$42.00');
  await expect(form.getByRole('row', { name: 'Total for 3' })).toContainText('$141.00');
});

test('the mini-cart of a product page is edited by keyboard, and outlasts a lost connection', async ({
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
  await add(page, TOWEL, { towel_name: 'ANA' });
  await visit(page, TOWEL);
  await page.getByRole('link', { name: 'Cart, 1 item' }).press('Enter');
  const mini = page.getByRole('region', { name: 'Your cart' });
  const [edit, name] = [mini.getByRole('button', { name: 'Edit Name' }), mini.getByRole('textbox', { name: 'Name' })];
  await edit.press('Enter');
  await expect(name).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(edit).toBeFocused();
  await edit.press('Enter');
  await name.fill('BO');
  await context.setOffline(true);
  await name.press('Enter');
  await expect(mini.getByRole('alert')).toContainText('could not reach the shop');
  await context.setOffline(false);
  await name.press('Enter');
  await expect(mini.getByText('BO', { exact: true })).toBeVisible();
  await expect(edit).toBeFocused();
});

test('an age that needs a guardian asks for one in the cart', async ({ page }) => {
  await visit(page, '/product/training-session/');
  const form = page.locator('form.cart');
  await form.getByLabel('Age of the player').fill('30');
  await form
    .getByRole('radio', { name: /^Thursday/, disabled: false })
    .nth(1)
    .check();
  await form.getByRole('radio', { name: /^6:30 pm/ }).check();
  await form.getByRole('button', { name: 'Add to cart' }).click();
  await button(page, 'Edit Age of the player').press('Enter');
  const editor = page.getByRole('form', { name: 'Edit Age of the player' });
  await editor.getByLabel('Age of the player').fill('10');
  await page.keyboard.press('Enter');
  await expect(editor.getByRole('textbox', { name: 'Parent or guardian' })).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.type('Sam Lee');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toContainText(/Age of the player: 10.*Parent or guardian: Sam Lee/);
});

test('the cart outlasts a lost connection, and keeps the focus', async ({ page, context, expectedErrors }) => {
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
  await add(page, '/product/team-water-bottle/', { quantity: 1 });
  await visit(page, '/cart/');
  const main = page.getByRole('main');
  await context.setOffline(true);
  await button(page, 'Increase quantity').press('Enter');
  await expect(main.getByRole('alert')).toBeVisible();
  await context.setOffline(false);
  await main.getByRole('button', { name: 'Try again' }).press('Enter');
  await expect(main.getByRole('row', { name: /^Subtotal/ })).toContainText('$25.00');
  await expect(main.getByRole('spinbutton')).toBeFocused();

  await main.getByRole('link', { name: /^Remove/ }).press('Enter');
  await expect(button(page, 'Undo')).toBeFocused();
  await context.setOffline(true);
  await page.keyboard.press('Enter');
  await expect(main.getByRole('alert')).toBeVisible();
  await context.setOffline(false);
  await page.keyboard.press('Enter');
  await expect(main.getByRole('spinbutton')).toHaveValue('2');
  await expect(main).toBeFocused();
});

test('the checkout leads nowhere else, follows what is mended, and outlasts a lost connection and Back', async ({
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 422|ERR_INTERNET_DISCONNECTED/);
  await add(page, TOWEL, { towel_name: 'ANA', quantity: 3 });
  await visit(page, '/checkout/');
  await expect(page.getByRole('banner')).toContainText('Secure checkout');
  await expect(page.getByRole('link')).toHaveText([/^Skip/, 'Sign in', 'Edit cart', 'Read them']);

  await page.getByText('Have a coupon?').press('Enter');
  await textbox(page, 'Coupon code').fill('TEAM10');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status').filter({ hasText: 'TEAM10' })).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Have a coupon?')).toBeFocused();

  const elsewhere = page.getByRole('checkbox', { name: 'Ship to a different address' });
  await elsewhere.check();
  await button(page, 'Place order').click();
  const mistakes = page.getByRole('alert').filter({ hasText: 'has not been placed' });
  await expect(mistakes).toContainText('Shipping address: City is required.');
  await elsewhere.uncheck();
  await expect(mistakes).not.toContainText('Shipping address');
  await fillCheckout(page);
  await expect(mistakes).toBeHidden();

  await context.setOffline(true);
  await page.getByRole('combobox', { name: 'State' }).selectOption('California');
  await expect(page.getByRole('alert')).toContainText('We could not reach the shop');
  await context.setOffline(false);
  await expect(total(page)).toContainText('$85.17');

  await button(page, 'Place order').press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Order received');
  await page.goBack();
  await expect(page.getByRole('main')).toContainText(/Your order #\d+ has been placed/);
  await expect(button(page, 'Place order')).toBeHidden();
  await page.goForward();
  await expect(page.getByRole('link', { name: 'Cart, 0 items' })).toBeVisible();
});
