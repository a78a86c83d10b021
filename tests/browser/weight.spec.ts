import { expect, hydrated, PHONE, test, visit } from '../support/browser';
import { formOf, holdRequests, JERSEY } from '../support/product-form';
import { totalOf, weighScripts } from '../support/weight';

const BUDGET = 145_000;
const LISTING_BUDGET = 135_000;
const REVIEWS_SCRIPT = '**/assets/product-reviews-*.js';

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a listing is live within 135 kB of JavaScript, without the product form’s code', async ({ page }) => {
    const scripts = await weighScripts(page);
    await visit(page, '/shop/');
    const fetched = await scripts();
    expect(totalOf(fetched), JSON.stringify([...fetched], null, 1)).toBeLessThanOrEqual(LISTING_BUDGET);
  });

  test('the jersey page is live within 145 kB of JavaScript, and sells with no more', async ({ page }) => {
    const { choose, text, total, add } = formOf(page);
    const scripts = await weighScripts(page);
    await visit(page, JERSEY);
    const fetched = await scripts();
    expect(totalOf(fetched), JSON.stringify([...fetched], null, 1)).toBeLessThanOrEqual(BUDGET);

    // Whatever else is asked for never arrives, so the form cannot be leaning on it.
    await page.route('**/assets/*.js', () => {});
    await choose('Red', 'M');
    await text('Team name').fill('RIVER HAWKS');
    await text('Player name').fill('ONEIL');
    await text('Player number').fill('00');
    await expect(total).toHaveText('$79.95');
    await add.click();
    await expect(page.getByRole('link', { name: 'Cart, 1 item' })).toBeVisible();
  });
});

test('a first visit fetches its main picture before any script', async ({ page }) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const scripts = await weighScripts(page);
  const pictures = await holdRequests(page, '**/media/**');
  await page.goto(JERSEY, { waitUntil: 'domcontentloaded' });
  await page.evaluate(() => document.fonts.ready);
  await expect.poll(() => pictures.length).toBeGreaterThan(0);
  expect([...(await scripts()).keys()]).toEqual([]);

  // A picture that never comes does not keep the page from starting.
  await page.clock.runFor(2000);
  await page.clock.resume();
  await hydrated(page);
});

test('reviews keep what was typed and pressed before their script came', async ({ page }) => {
  const held = await holdRequests(page, REVIEWS_SCRIPT);
  await page.goto(`${JERSEY}#review_form`, { waitUntil: 'domcontentloaded' });
  await hydrated(page);
  const words = page.getByRole('textbox', { name: /^Your review/ });
  await words.fill('Typed in good time');
  await page.getByRole('link', { name: 'Photo 1 by Coach Dana R.' }).click();
  await expect.poll(() => held.length).toBe(1);
  await held[0].release();
  await expect(page.getByRole('dialog')).toContainText('Coach Dana R.');
  await page.keyboard.press('Escape');
  await expect(words).toHaveValue('Typed in good time');
});

test('someone who is writing a review keeps the cursor when its script comes', async ({ page }) => {
  const held = await holdRequests(page, REVIEWS_SCRIPT);
  await page.goto(`${JERSEY}#review_form`, { waitUntil: 'domcontentloaded' });
  await hydrated(page);
  const words = page.getByRole('textbox', { name: /^Your review/ });
  await words.fill('Half a');
  await expect.poll(() => held.length).toBe(1);
  await held[0].release();
  await page.locator('[data-packed]').waitFor();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await page.keyboard.type(' sentence');
  await expect(words).toHaveValue('Half a sentence');
});

test('parts that still wait for their scripts keep their place when the address changes', async ({ page }) => {
  await holdRequests(page, /assets\/(product-reviews|grid)-/);
  await visit(page, JERSEY);
  const related = page.locator('section', { has: page.locator('h2#related') });
  const before = await related.boundingBox();
  await page.getByRole('link', { name: /\d+ reviews/ }).click();
  await expect(page.getByText('Coach Dana R.').first()).toBeVisible();
  expect((await related.boundingBox()).height).toBe(before.height);
});

test('reviews whose script fails still work as plain links', async ({ page, expectedErrors }) => {
  expectedErrors.push(/assets\/product-reviews-/);
  await page.route(REVIEWS_SCRIPT, (route) => route.abort());
  await visit(page, `${JERSEY}#reviews`);
  await page.getByRole('link', { name: 'Photo 1 by Coach Dana R.' }).click();
  await expect(page).toHaveURL(/\/media\//);
});
