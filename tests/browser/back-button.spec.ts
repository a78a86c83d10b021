import { expect, hydrated, PHONE, test, visit } from '../support/browser';
import { formOf, JERSEY } from '../support/product-form';

test.use(PHONE);

const QUICK_VIEW = { name: 'Quick view: Adult Basketball Jersey' };

test('Back closes what is open over a product, and leaves once nothing is', async ({ page }) => {
  const dialog = page.getByRole('dialog');
  await visit(page, '/shop/');
  await page.getByRole('link', { name: 'Adult Basketball Jersey' }).first().click();
  await formOf(page).text('Player name').fill('ONEIL');
  await page.getByRole('button', { name: 'Hide the preview' }).click();
  await page.getByRole('button', { name: 'Photos' }).click();
  const asked = [];
  page.on('request', (request) => request.url().includes('.data') && asked.push(request.url()));
  // Back can come the moment that a dialog shows, so its entry in the history must be there by then.
  await page.evaluate(() => {
    new MutationObserver(() => {
      if (document.querySelector('dialog[open]') && !history.state.overlay?.depth) console.error('Back would leave');
    }).observe(document.body, { subtree: true, attributeFilter: ['open'] });
  });

  for (const opener of [
    page.getByRole('link', { name: /^Open picture 1 / }),
    page.getByRole('link', { name: 'Size guide' }).first(),
    page.getByRole('link', { name: /^Cart, / }),
    page.getByRole('button', { name: 'Menu', exact: true }),
  ]) {
    await opener.press('Enter');
    await expect(dialog).toBeVisible();
    await page.goBack();
    await expect(dialog).toHaveCount(0);
    await expect(page).toHaveURL(JERSEY);
    await expect(opener).toBeFocused();
  }
  await expect(formOf(page).text('Player name')).toHaveValue('ONEIL');
  expect(asked).toEqual([]);

  // Closed by hand it costs no extra press, even after a reload.
  await page.getByRole('link', { name: 'Size guide' }).first().click();
  await dialog.getByRole('button', { name: 'Close' }).click();
  await page.reload();
  await hydrated(page);
  await page.goBack();
  await expect(page).toHaveURL('/shop/');
  await expect(page.getByRole('button', QUICK_VIEW)).toBeVisible();
});

test('quick view closes after its lightbox, keeps what was typed, and hands it to the product’s page', async ({
  page,
}) => {
  const { choose, radio, text, total } = formOf(page);
  const quickView = page.getByRole('dialog', { name: 'Adult Basketball Jersey' });
  const lightbox = page.getByRole('dialog', { name: 'Pictures' });
  await visit(page, '/');
  await visit(page, '/shop/');
  await page.getByRole('button', QUICK_VIEW).tap();
  await choose('Navy', 'L');
  await text('Player name').fill('ONEIL');
  await quickView.getByRole('link', { name: /^Open picture 1 / }).click();
  await expect(lightbox).toBeVisible();
  await page.goBack();
  await expect(lightbox).toBeHidden();
  await expect(quickView).toBeVisible();
  await page.goBack();
  await expect(quickView).toBeHidden();

  await page.getByRole('button', QUICK_VIEW).tap();
  await expect(text('Player name')).toHaveValue('ONEIL');
  await text('Player number').fill('00');
  await quickView.getByRole('link', { name: 'View full details' }).click();
  await expect(page).toHaveURL(`${JERSEY}?attribute_pa_color=navy&attribute_pa_size=l`);
  await expect(quickView).toBeHidden();
  await expect(radio('L')).toBeChecked();
  await expect(text('Player name')).toHaveValue('ONEIL');
  await expect(total).toHaveText('$74.95');
  await page.goBack();
  await expect(page).toHaveURL('/shop/');
  await page.goBack();
  await expect(page).toHaveURL('/');
});

test('a set’s quantities pass from quick view to its page, where Back closes the cart’s dropdown', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await visit(page, '/?s=practice+day+set');
  const opener = page.getByRole('button', { name: 'Quick view: Practice Day Set' });
  // Its icon is one of those that come in a file of their own.
  await expect.poll(() => opener.locator('use').evaluate((icon) => icon.getBBox().width)).toBeGreaterThan(0);
  await opener.press('Enter');
  await page.getByRole('dialog').getByRole('spinbutton').first().fill('3');
  await page.getByRole('link', { name: 'View full details' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Practice Day Set');
  await expect(page.getByRole('spinbutton').first()).toHaveValue('3');

  const cart = page.getByRole('region', { name: 'Your cart' });
  await page.getByRole('link', { name: /^Cart, / }).press('Enter');
  await expect(cart).toBeVisible();
  await page.goBack();
  await expect(cart).toBeHidden();
  await expect(page).toHaveURL('/product/practice-day-set/');
});

test('Back closes the filters and keeps what was ticked in them, and the next Back takes that back', async ({
  page,
}) => {
  const panel = page.getByRole('dialog', { name: 'Filters' });
  await visit(page, '/shop/');
  await page.getByRole('button', { name: /^Filter/ }).tap();
  await panel.getByRole('checkbox', { name: /^On sale/ }).check();
  await expect(page).toHaveURL(/sale/);
  await expect(panel.getByRole('button', { name: /^Show \d+/ })).not.toHaveAttribute('aria-busy');
  await page.goBack();
  await expect(panel).toBeHidden();
  await expect(page).toHaveURL(/sale/);
  await page.goBack();
  await expect(page).toHaveURL('/shop/');
});
