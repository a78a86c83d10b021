import { expect, expectAccessible, hydrated, PHONE, test } from '../support/browser';
import { addItem, addToOrder, enterStore, fillItem, goToCheckout, openItem } from '../support/club-parent';

const STORE = '/club/river-hawks/';
const JERSEY = 'Adult Basketball Jersey';

test.use(PHONE);

test('a parent orders for two children on a phone, sees the lettering, and edits from the cart', async ({ page }) => {
  const player = page.getByRole('textbox', { name: 'Player', exact: true });
  const calls: string[] = [];
  page.on(
    'request',
    (request) => /admin-ajax|wc-ajax=(?!visitor|kitroom_)/.test(request.url()) && calls.push(request.url()),
  );
  await enterStore(page, STORE);
  await expectAccessible(page);

  await openItem(page, JERSEY);
  await page.getByRole('button', { name: 'Add to cart' }).click();
  await expect(player).toBeFocused();
  const answers = { 'Player name': 'Okafor', 'Player number': '61' };
  await fillItem(page, { player: 'Ada Okafor', squad: 'Under 12', size: '2XL', answers });
  await expect(page.getByRole('img', { name: /OKAFOR, 61/ }).first()).toBeVisible();
  await expect(page.getByRole('row', { name: 'Total' })).toContainText('$69.00');
  await expectAccessible(page);
  await addToOrder(page);

  await openItem(page, 'Basketball Kit');
  await expect(player).toHaveValue('Ada Okafor');
  await page.getByRole('link', { name: 'Another player' }).click();
  await expect(player).toBeFocused();
  await fillItem(page, { player: 'Ben Okafor', squad: 'Under 14', size: 'M' });
  await addToOrder(page);

  await openItem(page, 'Team Hoodie');
  await expect(player).toHaveValue('Ben Okafor');
  await page.getByRole('link', { name: 'Ada Okafor' }).click();
  await expect(page.getByRole('combobox', { name: 'Squad' })).toHaveValue('u12');
  await fillItem(page, { size: 'S' });
  await addToOrder(page);
  await expect(page.getByRole('region', { name: 'Your order' })).toContainText('3 items · $206.00');
  expect(calls).toEqual([]);

  await page.getByRole('region', { name: 'Your order' }).getByRole('link', { name: 'View cart' }).click();
  await page
    .getByRole('main')
    .getByRole('link', { name: /Edit options/ })
    .first()
    .click();
  await expect(page.getByRole('textbox', { name: 'Player number' })).toHaveValue('61');
  await hydrated(page);
  await fillItem(page, { answers: { 'Player number': '62' } });
  await page.getByRole('button', { name: 'Update cart' }).click();
  await expect(page).toHaveURL(/\/cart\//);
  await expect(page.getByRole('main')).toContainText('62');
  await expect(page.getByRole('main')).toContainText('$206.00');
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('the player is remembered, and the checkout comes to $129.77', async ({ page }) => {
    await enterStore(page, STORE);
    const answers = { 'Player name': 'Lund', 'Player number': '63' };
    await addItem(page, JERSEY, { player: 'Eli Lund', squad: 'Under 14', size: 'M', answers });
    await addItem(page, 'Team Hoodie', { size: 'M' });
    await goToCheckout(page);
    await expect(page.getByRole('main')).toContainText('$129.77');
  });
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(`a mixed cart, ${javaScriptEnabled ? 'with' : 'without'} scripts`, () => {
    test.use({ javaScriptEnabled });

    test('the store’s button checks out the store’s items, though the shop’s were added later', async ({ page }) => {
      await enterStore(page, STORE);
      const answers = { 'Player number': javaScriptEnabled ? '66' : '67' };
      await addItem(page, JERSEY, { player: `Noa ${answers['Player number']}`, squad: 'Under 14', size: 'M', answers });
      await page.goto('/product/team-water-bottle/');
      if (javaScriptEnabled) await hydrated(page);
      const added = page.waitForResponse(
        (response) =>
          response.request().method() === 'POST' &&
          response.status() < 400 &&
          /add_to_cart|\/product\//.test(response.url()),
      );
      await page.getByRole('button', { name: 'Add to cart' }).first().click();
      await added;

      await enterStore(page, STORE);
      await page.getByRole('region', { name: 'Your order' }).getByRole('button', { name: 'Checkout' }).click();
      await expect(page.getByRole('main')).toContainText('This checkout is for River Hawks');
      await expect(page.getByRole('main')).toContainText(`Player number: ${answers['Player number']}`);
      await page.goto('/cart/');
      const later = page.getByRole('region', { name: 'For your next order' });
      await expect(later).toContainText('Water Bottle');
      await expect(later).not.toContainText('Jersey');
    });
  });
}
