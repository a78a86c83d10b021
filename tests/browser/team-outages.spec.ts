import type { Page } from '@playwright/test';
import { expect, expectAccessible, hydrated, PHONE, test, visit } from '../support/browser';
import { JERSEY } from '../support/product-form';
import { designTeam, pasteRoster } from '../support/roster';

test.use(PHONE);
test.beforeEach(
  ({ expectedErrors }) => void expectedErrors.push(/ERR_CONNECTION_RESET|ERR_INTERNET_DISCONNECTED|status of 422/),
);

const cell = (page: Page, label: string, row: number) => page.getByLabel(`${label}, row ${row}`, { exact: true });
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).press('Enter');
const unanswered = (page: Page) => expect(page.getByRole('alert')).toContainText('The shop did not answer.');

/** The next write to this address reaches the shop, and its answer never comes back. */
function loseAnswer(page: Page, address: RegExp): Promise<unknown> {
  return page.route(
    address,
    async (route) => {
      await route.fetch({ maxRedirects: 0 });
      await route.abort('connectionreset');
    },
    { times: 1 },
  );
}

test('a linked colour comes along, and a team and a jersey whose answers were lost are added once', async ({
  page,
}) => {
  await visit(page, `${JERSEY}?attribute_pa_color=navy`);
  await page.getByRole('link', { name: 'Order for a team' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Order for a team');
  await expect(page.getByRole('radio', { name: 'Navy' })).toBeChecked();
  await pasteRoster(page, 'Smith 23 2XL\nLee 7');
  await expect(page.getByText('2 players The total needs a size for each player.')).toBeVisible();
  await cell(page, 'Size', 2).selectOption('M');
  const total = (await page.getByText(/^2 players \$/).innerText()).match(/\$[\d.]+/)[0];

  await loseAnswer(page, /add_team_to_cart/);
  await press(page, 'Add team to cart');
  await unanswered(page);
  await page.reload();
  await hydrated(page);
  await cell(page, 'Player name', 2).fill('Li');
  await press(page, 'Add team to cart');
  await expect(page.getByRole('table', { name: 'List of all 2' })).toContainText(/Li/);
  await expect(page.getByRole('row', { name: /^Subtotal/ })).toContainText(total);
  await page.goBack();
  await expect(cell(page, 'Player name', 1)).toHaveValue('');

  await visit(page, `${JERSEY}?attribute_pa_color=navy&attribute_pa_size=m`);
  await loseAnswer(page, /wc-ajax=add_to_cart/);
  await press(page, 'Add to cart');
  await press(page, 'Try again');
  await expect(page).toHaveURL(/\/cart\//);
  await expect(page.getByRole('link', { name: 'Cart, 3 items' })).toBeVisible();
});

test('a team link outlasts outages on the roster, the player’s page, the coach’s page and the review', async ({
  page,
  context,
}) => {
  await designTeam(page);
  await pasteRoster(page, 'Smith 1 M');
  await context.setOffline(true);
  await press(page, 'Create a team link');
  await unanswered(page);
  await context.setOffline(false);
  await page.reload();
  await expect(cell(page, 'Player name', 1)).toHaveValue('Smith');
  await loseAnswer(page, /create_team_link/);
  await press(page, 'Create a team link');
  await unanswered(page);
  await press(page, 'Create a team link');
  const link = await page.getByRole('textbox', { name: 'Link for your players' }).inputValue();
  const coachPage = page.url();
  await visit(page, '/team/coach/');
  await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(1);

  await visit(page, link);
  await page.getByRole('textbox', { name: 'Player name' }).fill('Smith');
  await page.getByRole('textbox', { name: 'Player number' }).fill('2');
  await press(page, 'Save my details');
  await expect(page.getByRole('alert').last()).toHaveText('Choose the size.');
  await hydrated(page);
  await page.getByRole('radio', { name: 'L', exact: true }).press('Space');
  await loseAnswer(page, /\/team\/\?key/);
  await press(page, 'Save my details');
  await unanswered(page);
  await expectAccessible(page);
  await press(page, 'Save my details');
  await expect(page.getByRole('link', { name: /^Change/ })).toHaveCount(1);

  await visit(page, coachPage);
  await context.setOffline(true);
  await press(page, 'Close the list and review');
  await unanswered(page);
  await context.setOffline(false);
  await press(page, 'Close the list and review');
  await expect(cell(page, 'Size', 2)).toHaveValue('l');
  await hydrated(page);
  const review = page.url();
  await context.setOffline(true);
  await cell(page, 'Player name', 2).fill('Smyth');
  await expect(page.getByText('The shop cannot be reached.')).toBeVisible();
  await context.setOffline(false);
  await expect(page.getByText('Your changes are saved to the team list.')).toBeVisible();

  // A correction that never reached the shop meets a change that the player has made since.
  await page.route(/save_team_list/, (route) => route.abort('connectionreset'));
  await cell(page, 'Player number', 2).fill('22');
  await cell(page, 'Size', 1).selectOption('S');
  await expect(page.getByText('The shop cannot be reached.')).toBeVisible();
  await visit(page, coachPage);
  await page.unrouteAll();
  await press(page, 'Reopen the list');
  await expect(page.getByRole('textbox', { name: 'Link for your players' })).toBeVisible();
  await visit(page, link);
  await page.getByRole('link', { name: 'Change Smyth 2' }).press('Enter');
  await page.getByRole('textbox', { name: 'Player number' }).fill('9');
  await press(page, 'Save my details');
  await expect(page.getByRole('link', { name: 'Change Smyth 9' })).toBeVisible();
  await visit(page, review);
  await expect(page.getByText('was changed to “9” meanwhile, so your “22” was not saved.')).toBeVisible();
  await expectAccessible(page);
  await cell(page, 'Player name', 1).fill('Jones');
  await page.getByRole('link', { name: 'Back to the team list' }).press('Enter');
  await expect(
    page
      .getByRole('main')
      .getByRole('listitem')
      .filter({ hasText: /Jones|Smyth/ }),
  ).toHaveText(['1JonesS', '9SmythL']);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a cached form whose answer was lost adds once, and again once the answer was seen', async ({ page }) => {
    const add = async () => {
      await page.goto(`${JERSEY}?attribute_pa_color=navy&attribute_pa_size=m`);
      await press(page, 'Add to cart');
    };
    await page.route(`**${JERSEY}*`, async (route) => {
      if (route.request().method() === 'GET') return route.fallback();
      await route.fetch({ maxRedirects: 0 });
      await route.fulfill({ contentType: 'text/html', body: 'The connection broke.' });
    });
    await add();
    await expect(page.getByText('The connection broke.')).toBeVisible();
    await page.unrouteAll();
    await add();
    await expect(page.getByRole('row', { name: /^Subtotal/ })).toContainText('$64.95');
    await add();
    await expect(page.getByRole('row', { name: /^Subtotal/ })).toContainText('$129.90');
  });
});
