import { expect, expectAccessible, hydrated, PHONE } from '../support/browser';
import { fillCheckout } from '../support/checkout';
import { test } from '../support/providers/paying-test';
import { inputsIn } from '../support/shopper';

const press = (page, name) => page.getByRole('button', { name }).click();
const heading = (page, name) => page.getByRole('heading', { level: 1, name });
const main = (page) => page.getByRole('main');

/** Orders one bottle, for $20.45. */
async function order(page, method: string, scripts = true) {
  const product = await (await page.request.get('/product/team-water-bottle/')).text();
  const form = { product_id: inputsIn(product)['add-to-cart'], quantity: 1 };
  await page.request.post('/?wc-ajax=add_to_cart', { form });
  await page.goto('/checkout/');
  if (scripts) await hydrated(page);
  await fillCheckout(page);
  await page.getByRole('radio', { name: method }).check();
  await press(page, 'Place order');
}

async function payAgain(page, method: string) {
  await hydrated(page);
  await page.getByRole('radio', { name: method }).check();
  await press(page, 'Continue');
}

async function expectPaid(page) {
  await expect(heading(page, 'Order received')).toBeVisible();
  await expect(main(page)).toContainText('We have received your payment of $20.45.');
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a declined PayPal payment is paid again by card', async ({ page }) => {
    await order(page, 'PayPal');
    await press(page, 'Pay with a declined card');
    await expect(main(page).getByRole('alert')).toContainText('Your payment did not go through.');
    await expectAccessible(page);

    await payAgain(page, 'Card');
    await press(page, 'Pay by card');
    await expectPaid(page);
    await expectAccessible(page);
  });
});

test('an order that was left unpaid is named by the cart, and goes back into it', async ({
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
  await order(page, 'Card');
  await page.getByRole('link', { name: 'Back to the shop' }).click();
  await hydrated(page);
  await context.setOffline(true);
  await press(page, 'Continue');
  await press(page, 'Put it back in the cart');
  await expect(main(page).getByRole('alert').filter({ hasText: 'could not reach the shop' })).toHaveCount(2);
  await context.setOffline(false);

  const waiting = /Order #\d+, for \$20\.45, is waiting to be paid/;
  await page.goto('/cart/');
  await expect(main(page)).toContainText(waiting);
  await page.goto('/product/team-water-bottle/');
  await hydrated(page);
  await page.getByRole('link', { name: 'Cart, 0 items' }).press('Enter');
  await expect(page.getByRole('region', { name: 'Your cart' })).toContainText(waiting);
  await press(page, 'Put it back in the cart');
  await expect(main(page)).toContainText('nothing was charged');
  await page.getByRole('link', { name: 'Proceed to checkout' }).click();
  await expect(page.getByRole('textbox', { name: 'Street address' })).toHaveValue('12 Court Street');
  await expect(page.getByRole('row', { name: /^Total/ })).toContainText('$20.45');
});

test('the Back button and a declined card lead to paying by PayPal', async ({ page, paying }) => {
  await order(page, 'Card');
  await expect(heading(page, 'Stripe stand-in')).toBeVisible();
  await page.goBack();
  await expect(heading(page, 'Pay for your order')).toBeVisible();
  await payAgain(page, 'Card');
  await press(page, 'Use a declined card');
  await page.getByRole('link', { name: 'Back to the shop' }).click();

  await payAgain(page, 'PayPal');
  await press(page, 'Pay now');
  await expectPaid(page);
  expect(paying.stripe.sessions.at(-1).status).toBe('expired');
});

test('a provider that is down leaves the order, to be paid by transfer or on delivery', async ({ page, paying }) => {
  paying.paypal.down = true;
  for (const [method, told] of [
    ['Bank transfer', 'Send $20.45 to this account'],
    ['Pay on delivery', 'Please have $20.45 ready'],
  ]) {
    await order(page, 'PayPal');
    await expect(main(page).getByRole('alert')).toContainText('We could not reach the payment service.');
    await payAgain(page, method);
    await expect(main(page)).toContainText(told);
  }
  paying.paypal.down = false;
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('a bank debit is shown as on its way, and as paid when it has cleared', async ({ page, paying }) => {
    await order(page, 'Card', false);
    await page.getByRole('link', { name: 'Back to the shop' }).click();
    await press(page, 'Continue');
    await press(page, 'Pay by bank debit');
    await expect(main(page)).toContainText('There is no need to pay again.');

    paying.stripe.clear(true);
    await expect(async () => {
      await page.reload();
      expect(await main(page).textContent()).toContain('We have received your payment');
    }).toPass();
  });
});
