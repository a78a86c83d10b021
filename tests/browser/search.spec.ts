import { expect, expectAccessible, PHONE, test, visit } from '../support/browser';
import { BOTTLE, JERSEY, tileOf, tiles } from '../support/listing';

const PAGE = '/product-category/basketball/jerseys/';
const box = (page) => page.getByRole('combobox', { name: 'Search products' });
const options = (page) => page.getByRole('listbox', { name: 'Suggestions' }).getByRole('option');

test('suggests despite typos, and is driven by the keyboard', async ({ page }) => {
  await visit(page, PAGE);
  await box(page).fill('basketbal jersy');
  await expect(options(page).first()).toContainText(JERSEY);
  await expect(box(page)).toHaveAttribute('aria-expanded', 'true');

  await page.keyboard.press('ArrowUp');
  await expect(page.getByRole('option', { name: 'See all results', selected: true })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(box(page)).toHaveAttribute('aria-expanded', 'false');
  await expect(box(page)).toHaveValue('basketbal jersy');

  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await expect(box(page)).toHaveAttribute('aria-activedescendant', await options(page).first().getAttribute('id'));
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/product/adult-basketball-jersey/');
  await expect(options(page)).toHaveCount(0);
});

test('typing and tabbing in the sticky header leave the page where it is', async ({ page }) => {
  await visit(page, '/product/adult-basketball-jersey/');
  await box(page).focus();
  await page.evaluate(() => scrollTo({ top: 600, behavior: 'instant' }));
  await page.keyboard.type('trophies');
  await expect(options(page).first()).toContainText('Engraved Trophy');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  expect(await page.evaluate(() => scrollY)).toBe(600);
});

test('asks after 300 ms of quiet and two characters, and drops a late answer', async ({ page }) => {
  await page.clock.install();
  await visit(page, PAGE);
  await page.clock.pauseAt(Date.now() + 60_000);
  const asked = [];
  await page.route('**/admin-ajax.php', (route) => asked.push(route));
  for (const [text, pause] of [
    ['j', 1000],
    ['je', 299],
    ['jersey', 300],
    ['bottle', 300],
  ]) {
    await box(page).fill(text);
    await page.clock.runFor(pause);
  }
  await expect.poll(() => asked.map((route) => route.request().postDataJSON().key)).toEqual(['jersey', 'bottle']);

  await page.clock.resume();
  await asked[1].continue();
  await expect(options(page).first()).toContainText(BOTTLE);
  const late = page.waitForEvent('requestfinished', (request) => request === asked[0].request());
  await asked[0].continue();
  await late;
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('option', { name: BOTTLE, selected: true })).toBeVisible();
});

test('says when nothing matches or the request fails, and hides on an outside click', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/admin-ajax/);
  await visit(page, PAGE);
  await box(page).fill('xylophone');
  const note = page.getByText('No results for “xylophone”.').last();
  await expect(note).toBeVisible();
  await page.getByRole('heading', { level: 1 }).click();
  await expect(note).toHaveCount(0);

  await page.route('**/admin-ajax.php', (route) => route.abort());
  await box(page).fill('xylophones');
  await expect(page.getByText('Suggestions could not be loaded.').last()).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'No results' })).toBeVisible();
  await expectAccessible(page);
});

test('the results page names its correction, and can be narrowed', async ({ page }) => {
  await visit(page, '/?s=jersy');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Results for “jersey”');
  await expect(box(page)).toHaveValue('jersy');
  await expect(page.getByLabel('Sort by')).toHaveValue('relevance');
  await expectAccessible(page);

  const filters = page.getByRole('region', { name: 'Filters' });
  await filters.getByRole('link', { name: /^Basketball/ }).click();
  await expect(page).toHaveURL('/?s=jersy&product_cat=basketball');
  await filters.getByRole('checkbox', { name: /^Youth S/ }).check();
  await expect(tiles(page).getByRole('heading')).toHaveText([
    'Youth Basketball Jersey',
    'Basketball Kit',
    'Pro Game Shorts',
  ]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('results that come late leave what has been typed since, and the cursor', async ({ page }) => {
    await visit(page, PAGE);
    const held = new Promise((resolve) => page.route(/\.data\?s=/, resolve, { times: 1 }));
    await page.getByRole('button', { name: 'Search the shop' }).tap();
    await box(page).fill('team');
    await page.keyboard.press('Enter');
    await page.keyboard.type(' wat');
    await (await held).continue();
    await expect(page.locator('[data-announcer]')).toContainText('team');
    await page.keyboard.type('er');
    await expect(box(page)).toHaveValue('team water');

    await page.keyboard.press('Enter');
    await expect(page).toHaveURL('/?s=team+water');
    await expect(box(page)).toBeHidden();
    await page.goBack();
    await expect(page).toHaveTitle(/team(?! water)/);
    await page.getByRole('button', { name: 'Search the shop' }).tap();
    await expect(box(page)).toHaveValue('team');
  });

  test('Back closes the search and keeps its text, and costs no extra press after a search', async ({ page }) => {
    await visit(page, PAGE);
    const opener = page.getByRole('button', { name: 'Search the shop' });
    await opener.tap();
    await box(page).fill('bottle');
    await page.goBack();
    await expect(box(page)).toBeHidden();
    await expect(opener).toBeFocused();
    await expect(page).toHaveURL(PAGE);

    await opener.tap();
    await expect(box(page)).toHaveValue('bottle');
    await page.keyboard.press('Enter');
    await expect(tileOf(page, BOTTLE)).toBeVisible();
    await page.goBack();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Jerseys');
  });

  test('a suggestion opens by touch', async ({ page }) => {
    await visit(page, PAGE);
    await page.getByRole('button', { name: 'Search the shop' }).tap();
    await box(page).fill('bottle');
    await expect(options(page).first()).toContainText(BOTTLE);
    await expectAccessible(page);
    await options(page).first().tap();
    await expect(page).toHaveURL('/product/team-water-bottle/');
  });
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('the form leads to the results', async ({ page }) => {
    await page.goto(PAGE);
    await box(page).fill('water');
    await page.keyboard.press('Enter');
    await expect(tileOf(page, BOTTLE)).toBeVisible();
  });
});
