import { expect, PHONE, test, visit } from '../support/browser';
import { expectSubtotal, formOf, JERSEY, picture } from '../support/product-form';

test.use(PHONE);
test.beforeEach(({ expectedErrors }) => void expectedErrors.push(/ERR_INTERNET_DISCONNECTED/));

test('a jersey filled in while the connection comes and goes loses nothing, and is added once', async ({
  page,
  context,
}) => {
  const { form, choose, text, checkbox, labelled, button, add, total } = formOf(page);
  const photo = page.getByRole('link', { name: /^Open picture 1 / });
  await visit(page, JERSEY);

  await context.setOffline(true);
  await photo.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('The image could not be loaded.');
  await choose('Navy', 'M');
  await text('Player name').fill('ONEIL');
  await expect(form).toContainText('We could not confirm this price.');
  await expect(total).toHaveText('$70.95');
  await checkbox('Add a team crest').check();
  await expect(form).toContainText('Crest artwork will show when you are back online.');
  await page.getByRole('button', { name: 'Live preview' }).press('Enter');
  await expect(page.getByText('Live preview will show when you are back online.')).toBeVisible();
  await expect(page.getByText(/Loading chunk (preview|file)/)).toHaveCount(0);

  await context.setOffline(false);
  await expect(labelled('Crest artwork')).toBeAttached();
  await expect(page.getByRole('img', { name: 'Back: ONEIL' }).first()).toBeAttached();
  const navy = page.locator('img[fetchpriority=high][alt*=navy]').first();
  await expect.poll(() => navy.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);

  await context.setOffline(true);
  await labelled('Crest artwork').setInputFiles(await picture('hawk.png'));
  await expect(form).toContainText('Upload error');
  await context.setOffline(false);
  await labelled('Crest artwork').setInputFiles(await picture('hawk.png'));
  await expect(total).toHaveText('$90.95');

  await expect(add).toBeEnabled();
  await context.setOffline(true);
  await add.press('Enter');
  await expect(form).toContainText('We could not reach the shop');
  await page.keyboard.press('Tab');
  await expect(button('Try again').last()).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(add).toBeFocused();
  await expect(form).toContainText('We could not reach the shop');
  await context.setOffline(false);
  await page.keyboard.press('Enter');
  await expectSubtotal(page, '$90.95');
});

test('the preview draws no letters until there is a garment under them', async ({ page }) => {
  await visit(page, JERSEY);
  const held = [];
  await page.route(
    () => true,
    (route) => (route.request().resourceType() === 'image' ? held.push(route) : route.continue()),
  );
  await formOf(page).text('Player name').fill('ONEIL');
  const garment = page.getByRole('region', { name: 'Live preview' }).getByRole('img', { name: 'Back: ONEIL' });
  const letters = garment.locator('svg').first();
  await expect(letters).toBeAttached();
  await expect(letters).toBeHidden();
  await expect(page.getByRole('link', { name: /^Open picture 1 / })).toBeVisible();

  await page.route(
    () => true,
    (route) => (route.request().resourceType() === 'image' ? route.abort('internetdisconnected') : route.continue()),
  );
  for (const route of held) await route.abort('internetdisconnected');
  await expect(garment.getByText('The picture could not be loaded.').first()).toBeVisible();
  await expect(letters).toBeHidden();

  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(letters).toBeVisible();
});

test('quick view recovers from opening and adding offline, by keyboard', async ({ page, context }) => {
  const { form, radio, text, add } = formOf(page);
  const dialog = page.getByRole('dialog');
  await visit(page, '/shop/');
  await context.setOffline(true);
  await page.getByRole('button', { name: 'Quick view: Adult Basketball Jersey' }).press('Enter');
  await expect(dialog.getByRole('alert')).toBeVisible();
  await context.setOffline(false);
  await dialog.getByRole('button', { name: 'Try again' }).press('Enter');
  await expect(form).toBeVisible();
  await expect(dialog.getByRole('button', { name: 'Close' })).toBeFocused();

  await context.setOffline(true);
  for (const name of ['Red', 'M']) await radio(name).press('Space');
  await text('Player number').pressSequentially('00');
  await page.keyboard.press('Enter');
  await expect(form).toContainText('We could not reach the shop');
  await context.setOffline(false);
  await add.press('Enter');
  await expectSubtotal(page, '$68.95');
});

test('a calendar that was opened offline comes with the connection', async ({ page, context }) => {
  const field = formOf(page).form.locator('[data-field]', { hasText: 'Date to engrave' });
  await visit(page, '/product/engraved-trophy/');
  await context.setOffline(true);
  await field.getByRole('button').press('Enter');
  await expect(field).toContainText('The picker will show when you are back online.');
  await context.setOffline(false);
  await expect(field.locator('[aria-current=date]')).toBeFocused();
});
