import { expect, expectAccessible, hydrated, PHONE, test, visit } from '../support/browser';
import { BOTTLE, JERSEY, scrollNearEnd, scrollPosition, tileNames, tileOf, tiles } from '../support/listing';

const notice = (page) => page.getByRole('alert').filter({ hasText: 'We could not reach the shop' });
const retry = (page) => notice(page).getByRole('button', { name: 'Try again' });

test.beforeEach(({ expectedErrors }) => {
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED|Error loading route module|imported module|status of 502/);
});

test('by keyboard, a filter, a sort, more products and Back wait for the connection', async ({ page, context }) => {
  await visit(page, '/shop/');
  const before = await tileNames(page);
  const filters = page.getByRole('region', { name: 'Filters' });
  const inStock = filters.getByRole('checkbox', { name: /^In stock/ });
  await context.setOffline(true);
  await inStock.press('Space');
  await expect(retry(page)).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(retry(page)).toBeFocused();
  await page.getByLabel('Sort by').selectOption('price');
  await filters.getByLabel('Max').fill('90');
  await page.keyboard.press('Enter');
  await expect(notice(page)).toBeVisible();
  await expect(filters.getByLabel('Max')).toBeFocused();
  await expect(inStock).toBeChecked();
  expect(await tileNames(page)).toEqual(before);

  await context.setOffline(false);
  await retry(page).press('Enter');
  const chosen = '?max_price=90&filter_stock_status=instock&orderby=price';
  await expect(page).toHaveURL(`/shop/${chosen}`);
  await expect(page.getByRole('link', { name: 'Clear all' })).toBeVisible();
  await expect(filters.getByLabel('Max')).toBeFocused();

  await context.setOffline(true);
  await scrollNearEnd(page);
  await expect(page.getByRole('alert').filter({ hasText: 'More products could not be loaded.' })).toBeVisible();
  const again = page.getByRole('button', { name: 'Try again' });
  await again.press('Enter');
  await expect(again).toBeFocused();
  await context.setOffline(false);
  await again.press('Enter');
  await expect(tiles(page).nth(12).getByRole('heading').getByRole('link')).toBeFocused();

  await context.setOffline(true);
  await page.goBack();
  await expect(notice(page)).toBeVisible();
  await expect(tiles(page)).toHaveCount(24);
  await context.setOffline(false);
  await retry(page).click();
  await expect(tiles(page)).toHaveCount(12);
  await expect(page).toHaveURL(`/shop/${chosen}`);
});

test('any link keeps the page, even when its script is lost, and leads on after a retry', async ({ page, context }) => {
  await visit(page, '/product-category/basketball/');
  const heading = page.getByRole('heading', { level: 1 });
  await context.setOffline(true);
  // Pointing at a product fetches its script ahead of the click.
  const link = tileOf(page, JERSEY).getByRole('link', { name: JERSEY });
  await Promise.all([page.waitForEvent('console', (line) => /route module/.test(line.text())), link.hover()]);
  await Promise.all([
    page.waitForEvent('requestfailed', (request) => request.url().endsWith('/healthz')),
    link.click(),
  ]);
  await expect(notice(page)).toBeVisible();
  await expect(heading).toHaveText('Basketball');
  await context.setOffline(false);
  await retry(page).click();
  await expect(heading).toHaveText(JERSEY);
  await hydrated(page);

  // A plain link, which the router does not take.
  await page.getByRole('textbox', { name: 'Team name' }).fill('HAWKS');
  await page.getByRole('main').evaluate((main) => main.insertAdjacentHTML('afterbegin', '<a href="/about/">Plain</a>'));
  await context.setOffline(true);
  await page.getByRole('link', { name: 'Plain' }).click();
  await notice(page).getByRole('button', { name: 'Dismiss' }).click();
  await expect(notice(page)).toHaveCount(0);
  await expect(page.getByRole('textbox', { name: 'Team name' })).toHaveValue('HAWKS');
  await page.getByRole('link', { name: 'Plain' }).click();
  await expect(notice(page)).toBeVisible();
  await context.setOffline(false);
  await retry(page).click();
  await expect(page).toHaveURL('/about/');
});

test('a link leaves every kind of page standing', async ({ page, context, expectedErrors }) => {
  expectedErrors.push(/status of 404/);
  await visit(page, '/product/team-water-bottle/');
  await page.getByRole('button', { name: 'Add to cart' }).first().click();
  await expect(page.getByRole('link', { name: 'Cart, 1 item', includeHidden: true })).toBeAttached();
  const heading = page.getByRole('heading', { level: 1 });
  for (const path of [
    '/about/',
    '/product/adult-basketball-jersey/team/',
    '/cart/',
    '/checkout/',
    '/my-account/',
    '/nope/',
  ]) {
    await visit(page, path);
    const title = await heading.textContent();
    await context.setOffline(true);
    await page
      .getByRole('link', { name: path === '/checkout/' ? 'Edit cart' : /^Kitroom/ })
      .first()
      .press('Enter');
    await expect(retry(page), path).toBeFocused();
    await notice(page).getByRole('button', { name: 'Dismiss' }).press('Enter');
    await expect(notice(page)).toHaveCount(0);
    await expect(heading).toHaveText(title);
    await expect(page).toHaveURL(path);
    await context.setOffline(false);
  }

  await visit(page, '/cart/');
  await context.setOffline(true);
  await page
    .getByRole('main')
    .getByRole('link', { name: /^Remove/ })
    .click();
  await expect(notice(page)).toBeVisible();
  await context.setOffline(false);
  await retry(page).click();
  await expect(page.getByRole('link', { name: 'Cart, 0 items' })).toBeVisible();
});

test('retrying a part whose script is lost does not reload into nothing', async ({ page, context }) => {
  await visit(page, '/about/');
  await context.setOffline(true);
  await page.getByRole('link', { name: 'Cart, 0 items' }).press('Enter');
  await page.getByRole('alert').getByRole('button', { name: 'Try again' }).press('Enter');
  await expect(retry(page)).toBeFocused();
  await context.setOffline(false);
  await Promise.all([page.waitForEvent('load'), page.keyboard.press('Enter')]);
  await expect(page).toHaveURL('/about/');
});

test('the search box keeps its text, and suggests and searches once it can', async ({ page, context }) => {
  await visit(page, '/?s=jersey');
  const box = page.getByRole('combobox', { name: 'Search products' });
  await context.setOffline(true);
  await box.fill('bottle');
  await expect(page.getByRole('search').getByRole('button', { name: 'Try again' })).toBeVisible();
  await context.setOffline(false);
  await box.press('ArrowDown');
  await expect(page.getByRole('listbox').getByRole('option').first()).toContainText(BOTTLE);

  await page.route(/\.data\?s=/, (route) => route.fulfill({ status: 502 }), { times: 1 });
  await box.press('Enter');
  await expect(notice(page)).toBeVisible();
  await expect(box).toBeFocused();
  await expect(box).toHaveValue('bottle');
  await expect(tileOf(page, JERSEY)).toBeVisible();
  await box.press('Enter');
  await expect(tiles(page).first()).toContainText(BOTTLE);
  await expect(notice(page)).toHaveCount(0);
});

test('a page of products that comes late does not call off a link', async ({ page }) => {
  await visit(page, '/shop/');
  const hold = (address) => new Promise((resolve) => page.route(address, resolve));
  const [more, category] = [hold('**/shop/page/2/'), hold(/basketball\/_\.data/)];
  await scrollNearEnd(page);
  await more;
  await page
    .getByRole('region', { name: 'Filters' })
    .getByRole('link', { name: /^Basketball/ })
    .click();
  await expect(page.locator('#products')).toHaveAttribute('aria-busy');
  await (await more).continue();
  await expect(page.getByText('Showing 12 of')).toBeAttached();
  await (await category).continue();
  await expect(page).toHaveURL('/product-category/basketball/');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the filter panel has the retry within it, and giving up takes the tick back', async ({ page, context }) => {
    await visit(page, '/product-category/basketball/');
    await page.getByRole('button', { name: 'Filters' }).tap();
    const panel = page.getByRole('dialog', { name: 'Filters' });
    const navy = panel.getByRole('checkbox', { name: /^Navy/ });
    await context.setOffline(true);
    await navy.tap();
    await expect(notice(panel)).toBeVisible();
    await expectAccessible(page);
    await notice(panel).getByRole('button', { name: 'Dismiss' }).tap();
    await expect(navy).not.toBeChecked();

    await navy.tap();
    await panel.getByRole('button', { name: /^Show/ }).tap();
    await expect(panel).toHaveCount(0);
    await context.setOffline(false);
    await retry(page).tap();
    await expect(page).toHaveURL('/product-category/basketball/?filter_color=navy');
  });
});

test.describe('in masonry', () => {
  test.use({ ownShop: { settings: { list_style: 'masonry' } } });

  test('Back returns to the same place', async ({ page }) => {
    await visit(page, '/shop/');
    await scrollNearEnd(page);
    await expect(tiles(page)).toHaveCount(24);
    const link = tiles(page).nth(15).getByRole('heading').getByRole('link');
    await link.evaluate((element) => element.scrollIntoView({ block: 'center', behavior: 'instant' }));
    const place = async () => [await scrollPosition(page), (await link.boundingBox()).y];
    const [name, before] = [await link.textContent(), await place()];
    for (const reload of [false, true]) {
      await link.click();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
      if (reload) {
        await page.reload();
        await hydrated(page);
      }
      await page.goBack();
      await expect(tiles(page)).toHaveCount(24);
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      await expect.poll(place).toEqual(before);
    }
  });
});
