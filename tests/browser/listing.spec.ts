import { expect, expectAccessible, PHONE, test, visit } from '../support/browser';
import { BOTTLE, columns, JERSEY, scrollNearEnd, tileNames, tileOf, tiles } from '../support/listing';

test('adds pages on scrolling and sorts at once, keeping the order from page to page', async ({ page }) => {
  await visit(page, '/shop/');
  expect(await columns(page)).toBe(3);
  await expectAccessible(page);
  await scrollNearEnd(page);
  await expect(page).toHaveURL('/shop/page/2/');
  await expect(tiles(page)).toHaveCount(24);
  expect(new Set(await tileNames(page)).size).toBe(24);

  await page.getByLabel('Sort by').selectOption('Price: high to low');
  await expect(page).toHaveURL('/shop/?orderby=price-desc');
  await expect(tiles(page).first()).toContainText('Limited Game Ball');
  await expect(page.getByRole('link', { name: 'View more' })).toHaveAttribute(
    'href',
    '/shop/page/2/?orderby=price-desc',
  );
});

test('filters show what they count, live in the address, and come off again', async ({ page }) => {
  await visit(page, '/shop/');
  const filters = page.getByRole('region', { name: 'Filters' });
  const promised = Number(/\d+/.exec((await filters.locator('label', { hasText: 'Navy' }).textContent()) ?? ''));
  await filters.getByRole('checkbox', { name: /^Navy/ }).check();
  await expect(page).toHaveURL('/shop/?filter_color=navy');
  await expect(page.getByText(`${promised} products`, { exact: true })).toBeVisible();
  await expect(tiles(page)).toHaveCount(Math.min(promised, 12));
  await expect(tileOf(page, JERSEY).getByRole('button', { name: 'Navy' })).toHaveAttribute('aria-pressed', 'true');

  await filters.getByRole('checkbox', { name: /^2XL/ }).check();
  await filters.getByRole('checkbox', { name: /^In stock/ }).check();
  await filters.getByRole('link', { name: /^Basketball/ }).click();
  await expect(page).toHaveURL(
    '/product-category/basketball/?filter_size=2xl&filter_color=navy&filter_stock_status=instock',
  );
  await filters.getByLabel('Min').fill('900');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'No products match' })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Remove filter: $900.00 and above' }).click();
  await expect(tileOf(page, JERSEY)).toBeVisible();
  await expect(filters.getByLabel('Min')).toHaveValue('');
  await page.getByRole('link', { name: 'Clear all' }).click();
  await expect(filters.getByRole('checkbox', { name: /^Navy/ })).not.toBeChecked();
  await page.goBack();
  await expect(filters.getByRole('checkbox', { name: /^Navy/ })).toBeChecked();
});

test('the sidebar stays in view, and a filter ticked far down shows its first results', async ({ page }) => {
  await visit(page, '/shop/');
  await page.evaluate(() => scrollTo({ top: 1100, behavior: 'instant' }));
  const filters = page.getByRole('region', { name: 'Filters' });
  await expect.poll(async () => (await filters.boundingBox())?.y).toBe(85);
  await filters.getByRole('checkbox', { name: /^M\b/ }).check();
  await expect(page).toHaveURL('/shop/?filter_size=m');
  await expect(tiles(page).first()).toBeInViewport({ ratio: 0.9 });
});

test('a tile shows its second picture under the pointer, and a swatch swaps picture and links', async ({ page }) => {
  await visit(page, '/shop/');
  const tile = tileOf(page, JERSEY);
  await expect(tile.getByText('Personalise')).toBeVisible();
  const picture = tile.locator('img');
  const red = (await picture.getAttribute('src')) ?? '';
  await tile.hover();
  await expect(picture.nth(1)).toHaveCSS('opacity', '1');

  const navy = tile.getByRole('button', { name: 'Navy' });
  const link = tile.getByRole('link', { name: JERSEY });
  await navy.click();
  await expect(picture).not.toHaveAttribute('src', red);
  await expect(link).toHaveAttribute('href', '/product/adult-basketball-jersey/?attribute_pa_color=navy');
  await navy.click();
  await expect(picture.first()).toHaveAttribute('src', red);
  await expect(link).toHaveAttribute('href', '/product/adult-basketball-jersey/');
});

test('quick view opens by keyboard with the tile’s colour, gives focus back, and adds to the cart', async ({
  page,
}) => {
  await visit(page, '/shop/');
  await tileOf(page, JERSEY).getByRole('button', { name: 'Navy' }).click();
  const opener = page.getByRole('button', { name: `Quick view: ${JERSEY}` });
  await opener.press('Enter');
  const dialog = page.getByRole('dialog', { name: JERSEY });
  await expect(dialog.getByRole('radio', { name: 'Navy' })).toBeChecked();
  await expect(dialog.getByRole('img', { name: /in navy/ }).first()).toBeInViewport();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(opener).toBeFocused();

  await opener.press('Enter');
  await dialog.getByRole('radio', { name: 'M', exact: true }).check();
  await dialog.getByRole('button', { name: 'Add to cart' }).click();
  await expect(page).toHaveURL('/cart/');
  await expect(page.getByRole('main').getByText(/Navy/).first()).toBeVisible();
});

test('a mouse drags quick view’s pictures, and a move of 15 px is still a click', async ({ page }) => {
  await visit(page, '/shop/');
  await page.getByRole('button', { name: `Quick view: ${JERSEY}` }).press('Enter');
  const dialog = page.getByRole('dialog', { name: JERSEY });
  const slide = (number) => dialog.getByRole('link', { name: new RegExp(`picture ${number} of`, 'i') });
  await slide(1).hover();
  const { x, y, width } = await slide(1).boundingBox();
  const drag = async (by) => {
    await page.mouse.move(Math.round(x + width / 2), y + 100);
    await page.mouse.down();
    await page.mouse.move(Math.round(x + width / 2) + by, y + 100, { steps: 4 });
    await page.mouse.up();
  };
  const expectShown = async (number) => {
    await expect.poll(async () => Math.abs((await slide(number).boundingBox()).x - x)).toBeLessThan(1);
    await expect(slide(number).locator('..')).toHaveCSS('scroll-snap-type', 'x mandatory');
  };
  const counter = page.getByText(/^\d+ \/ \d+$/);

  for (const [by, number] of [
    [-16, 2],
    [-120, 3],
    [120, 2],
  ]) {
    await drag(by);
    await expectShown(number);
  }
  await expect(counter).toHaveCount(0);
  await drag(-15);
  await expect(counter).toHaveText(/^2 /);
  await expect(counter).toBeVisible();
});

test('quick view shows that it is loading, says when it fails, and tries again', async ({ page, expectedErrors }) => {
  expectedErrors.push(/admin-ajax/);
  await visit(page, '/product-category/accessories/');
  const held = new Promise((resolve) => page.route('**/admin-ajax.php', resolve, { times: 1 }));
  await page.getByRole('button', { name: `Quick view: ${BOTTLE}` }).click();
  const dialog = page.getByRole('dialog', { name: BOTTLE });
  await expect(dialog.getByRole('status')).toHaveText('Loading…');
  await (await held).fulfill({ status: 500 });
  await expect(dialog.getByRole('alert')).toContainText('That did not load');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Try again' }).click();
  await expect(dialog.getByRole('button', { name: 'Add to cart' })).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('filters open in a panel, and swatches and quick view work by touch', async ({ page }) => {
    await visit(page, '/product-category/basketball/');
    expect(await columns(page)).toBe(2);
    await expect(page.getByRole('checkbox')).toHaveCount(0);
    await expectAccessible(page);

    await page.getByRole('button', { name: 'Filters' }).tap();
    const panel = page.getByRole('dialog', { name: 'Filters' });
    await panel.getByRole('checkbox', { name: /^Navy/ }).tap();
    await expect(page).toHaveURL('/product-category/basketball/?filter_color=navy');
    await expect(page.locator('button', { hasText: 'Filters (1)' })).toBeAttached();
    await expectAccessible(page);
    await panel.getByRole('button', { name: `Show ${await page.locator('.product').count()} products` }).tap();

    await tileOf(page, JERSEY).getByRole('button', { name: 'White' }).tap();
    await page.getByRole('button', { name: `Quick view: ${JERSEY}` }).tap();
    await expect(page.getByRole('dialog').getByRole('radio', { name: 'White' })).toBeChecked();
    await expectAccessible(page);
  });

  test('a typed price applies with "Show products", though the cursor never leaves its box', async ({ page }) => {
    await visit(page, '/product-category/basketball/');
    await page.getByRole('button', { name: 'Filters' }).tap();
    const panel = page.getByRole('dialog', { name: 'Filters' });
    await panel.getByLabel('Max').fill('70');
    await panel.getByRole('button', { name: /^Show/ }).dispatchEvent('click');
    await expect(page).toHaveURL('/product-category/basketball/?max_price=70');
    await expect(page.getByRole('link', { name: 'Remove filter: Up to $70.00' })).toBeVisible();

    await page.getByRole('button', { name: 'Filters' }).tap();
    await panel.getByLabel('Min').fill('30');
    await panel.getByRole('button', { name: /^Show/ }).tap();
    await expect(page).toHaveURL('/product-category/basketball/?min_price=30&max_price=70');
    await page.goBack();
    await expect(page).toHaveURL('/product-category/basketball/?max_price=70');
  });
});

test.describe('without scripts', () => {
  test.use({ ...PHONE, javaScriptEnabled: false });

  test('pages by number', async ({ page }) => {
    await page.goto('/shop/?orderby=price');
    const first = await tileNames(page);
    await expect(page.getByRole('link', { name: 'View more' })).toHaveCount(0);
    await page.getByRole('link', { name: 'Next page' }).click();
    await expect(page.getByRole('link', { name: 'Page 2' })).toHaveAttribute('aria-current', 'page');
    await expect(page).toHaveURL('/shop/page/2/?orderby=price');
    expect(first).not.toContain((await tileNames(page))[0]);
  });

  test('filters, sorts and adds to the cart', async ({ page }) => {
    await page.goto('/product-category/accessories/');
    await page.getByRole('link', { name: 'Filters' }).click();
    await page.getByLabel('Max').fill('13');
    await page.getByRole('checkbox', { name: /^In stock/ }).check();
    await page.getByRole('button', { name: 'Apply filters' }).click();
    await page.getByLabel('Sort by').selectOption('price-desc');
    await page.getByRole('button', { name: 'Sort' }).click();
    await expect(page).toHaveURL(/orderby=price-desc&max_price=13&filter_stock_status=instock/);
    await expect(tiles(page).first()).toContainText(BOTTLE);

    await page.getByRole('link', { name: `Add to cart: ${BOTTLE}` }).click();
    await expect(page.getByText(`“${BOTTLE}” is in your cart.`)).toBeVisible();
  });
});
