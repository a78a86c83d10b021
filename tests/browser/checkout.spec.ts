import { expect, expectAccessible, hydrated, PHONE, test } from '../support/browser';
import { fillCheckout } from '../support/checkout';

const total = (page) => page.getByRole('row', { name: /^Total/ });
const press = (page, name) => page.getByRole('button', { name }).click();
const received = (page) => page.getByRole('heading', { level: 1, name: 'Order received' });

/** Opens the checkout with one plain jersey, at $64.95. */
async function openCheckout(page, scripts = true) {
  await page.goto('/product/adult-basketball-jersey/');
  const product_id = await page.locator('form.cart [name="add-to-cart"]').first().getAttribute('value');
  const form = { product_id, quantity: 1, attribute_pa_color: 'navy', attribute_pa_size: 'l' };
  await page.request.post('/?wc-ajax=add_to_cart', { form });
  await page.goto('/checkout/');
  if (scripts) await hydrated(page);
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('totals follow the address, a coupon and the bump, and the order holds them', async ({ page }) => {
    await openCheckout(page);
    await expect(total(page)).toContainText('$72.90');
    await expect(page.getByRole('button', { name: 'Update totals' })).toBeHidden();
    await fillCheckout(page, { state: 'California', zip: '93650' });
    await expect(total(page)).toContainText('$77.61');

    await page.getByText('Have a coupon?').click();
    await page.getByRole('textbox', { name: 'Coupon code' }).fill('team10');
    await page.keyboard.press('Enter');
    await expect(total(page)).toContainText('$70.64');
    await press(page, 'Add Team Water Bottle');
    await expect(total(page)).toContainText('$82.70');
    await expectAccessible(page);

    await press(page, 'Place order');
    await expect(received(page)).toBeVisible();
    await expect(total(page)).toContainText('$82.70');
    await expect(page.getByRole('region', { name: 'Pay by bank transfer' })).toContainText('0000123456');
    await expect(page.getByRole('link', { name: 'Cart, 0 items' })).toBeVisible();
    await expectAccessible(page);
  });

  test('the first mistake takes the focus, and its message goes when it is corrected', async ({
    page,
    expectedErrors,
  }) => {
    expectedErrors.push(/status of 422/);
    await openCheckout(page);
    await fillCheckout(page, { zip: '100' });
    await press(page, 'Place order');
    const zip = page.getByRole('textbox', { name: 'ZIP code' });
    await expect(zip).toBeFocused();
    await expect(zip).toHaveAccessibleDescription('ZIP code is not valid.');
    await expectAccessible(page);

    await zip.fill('10001');
    await expect(zip).toHaveAccessibleDescription('');
    await page.getByRole('radio', { name: 'Pay on delivery' }).check();
    await press(page, 'Place order');
    await expect(page.getByText('Please have $72.90 ready')).toBeVisible();
  });
});

test('a country brings its own regions, and entries outlast a trip to the cart', async ({ page }) => {
  await openCheckout(page);
  await fillCheckout(page);
  await page.getByRole('combobox', { name: 'Country' }).selectOption('Canada');
  await page.getByRole('combobox', { name: 'Province' }).selectOption('Ontario');
  await page.getByRole('combobox', { name: 'Country' }).selectOption('Germany');
  await expect(page.getByRole('combobox', { name: 'Province' })).toBeHidden();
  await expect(page.getByRole('textbox', { name: 'Region' })).toBeHidden();
  await page.getByRole('textbox', { name: 'Postcode' }).press('Tab');
  await expect(page.getByRole('textbox', { name: 'City' })).toBeFocused();
  await expect(page.getByRole('textbox', { name: 'City' })).not.toHaveValue('');

  await page.getByRole('link', { name: 'Edit cart' }).click();
  await page.getByRole('link', { name: 'Proceed to checkout' }).click();
  await expect(page.getByRole('textbox', { name: 'Street address' })).toHaveValue('12 Court Street');
  await expect(page.getByRole('combobox', { name: 'Country' })).toHaveValue('DE');
});

test('the totals follow a change made to the cart in another tab', async ({ page, context }) => {
  await openCheckout(page);
  await fillCheckout(page);
  const other = await context.newPage();
  await other.goto('/checkout/');
  await hydrated(other);
  await press(other, 'Add Team Water Bottle');
  await expect(total(other)).toContainText('$85.40');
  await page.bringToFront();
  await expect(total(page)).toContainText('$85.40');
  await press(page, 'Remove Team Water Bottle');
  await expect(total(page)).toContainText('$72.90');
});

test('the page of terms opens in a lightbox', async ({ page }) => {
  await openCheckout(page);
  await page.getByRole('link', { name: 'Read them' }).click();
  await expect(page.getByRole('dialog', { name: 'Delivery and terms' })).toContainText('within 30 days');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('link', { name: 'Read them' })).toBeFocused();
});

test.describe('with no page of terms', () => {
  test.use({ ownShop: { settings: { terms: 'No returns on printed kit.' } } });

  test('the setting opens in a lightbox', async ({ page, shop }) => {
    await shop.run('content', 'remove', 'page', 'terms');
    await openCheckout(page);
    await press(page, 'Read them');
    await expect(page.getByRole('dialog', { name: 'Terms and conditions' })).toContainText(
      'No returns on printed kit.',
    );
    await page.keyboard.press('Escape');
    await expect(page.getByRole('button', { name: 'Read them' })).toBeFocused();
  });
});

test('an answer lost on the way keeps the form, and a second press finds the same order', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  await openCheckout(page);
  await fillCheckout(page);
  let lost = '';
  await page.route(/wc-ajax=visitor/, (route) => route.abort());
  await page.route(/checkout.*\.data/, async (route) => {
    if (lost || route.request().postData()?.includes('intent=')) return route.continue();
    lost = await (await route.fetch()).text();
    await route.abort();
  });

  await press(page, 'Place order');
  await expect(page.getByRole('alert')).toContainText('We could not reach the shop');
  await press(page, 'Place order');
  await expect(received(page)).toBeVisible();
  expect(lost).toContain(new URL(page.url()).searchParams.get('key'));
});

test.describe('with several ways to deliver', () => {
  const methods = [
    { kind: 'flat', label: 'Standard', cost: 795 },
    { kind: 'flat', label: 'Express', cost: 1995 },
    { kind: 'pickup', label: 'Collect', description: '12 Gym Road' },
  ];
  const shop_location = { country: 'US', state: 'OH' };
  test.use({ ownShop: { settings: { shop_location, shipping_zones: [{ name: 'USA', regions: ['US'], methods }] } } });

  test('the total follows the choice, and an address outside the zones is told so', async ({ page }) => {
    await openCheckout(page);
    await fillCheckout(page);
    await page.getByRole('combobox', { name: 'Country' }).selectOption('France');
    await expect(page.getByRole('alert')).toHaveText('We cannot ship this order to that address.');
    await page.getByRole('combobox', { name: 'Country' }).selectOption('United States');
    await page.getByRole('combobox', { name: 'State' }).selectOption('Ohio');

    await page.getByRole('radio', { name: 'Express' }).check();
    await expect(total(page)).toContainText('$84.90');
    await page.getByRole('radio', { name: 'Collect' }).check();
    await expect(total(page)).toContainText('$64.95');
    await press(page, 'Place order');
    await expect(received(page)).toBeVisible();
    await expect(page.getByText('12 Gym Road')).toBeVisible();
  });
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('a New Yorker orders with one press', async ({ page }) => {
    await openCheckout(page, false);
    await fillCheckout(page);
    await press(page, 'Place order');
    await expect(received(page)).toBeVisible();
    await expect(total(page)).toContainText('$72.90');
  });

  test('a second address updates the totals, and a changed total is confirmed', async ({ page }) => {
    await openCheckout(page, false);
    await fillCheckout(page);
    await page.getByRole('checkbox', { name: 'Ship to a different address' }).check();
    const shipping = page.getByRole('group', { name: 'Shipping address' });
    const typed = {
      'First name': 'Sam',
      'Last name': 'Lee',
      'Street address': '1 Gym Road',
      City: 'Fresno',
      'ZIP code': '93650',
    };
    for (const [name, value] of Object.entries(typed)) await shipping.getByRole('textbox', { name }).fill(value);
    await shipping.getByRole('combobox', { name: 'State' }).selectOption('California');
    await press(page, 'Update totals');
    await expect(total(page)).toContainText('$77.61');

    await shipping.getByRole('combobox', { name: 'State' }).selectOption('Oregon');
    await press(page, 'Place order');
    await expect(page.getByRole('alert')).toContainText('Your total is now $72.90.');
    await press(page, 'Place order');
    await expect(page.getByText('1 Gym Road Fresno, OR 93650')).toBeVisible();
  });
});
