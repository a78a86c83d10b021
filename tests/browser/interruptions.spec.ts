import { expect, hydrated, PHONE, test, visit } from '../support/browser';
import { Clerk } from '../support/office';
import { authorsIn, cardsIn, JERSEY } from '../support/reviews';
import { Shopper } from '../support/shopper';

const OFFLINE = /ERR_INTERNET_DISCONNECTED|Failed to fetch/;

test.describe('with "Load more"', () => {
  test.use({ ownShop: { settings: { load_more: true, comments_per_page: 8, review_moderation: false } } });

  test('reviews survive an approval, a lost connection and Back', async ({ page, shop, context, expectedErrors }) => {
    expectedErrors.push(OFFLINE);
    await visit(page, JERSEY);
    await page.getByRole('tab', { name: /^Reviews/ }).click();
    const more = page.getByRole('button', { name: 'Load more' });
    const words = page.getByRole('textbox', { name: /^Your review/ });
    await page.locator('[data-packed]').waitFor();
    await words.fill('Half a thought');
    await page.getByRole('radio', { name: '4 stars' }).check();

    await context.setOffline(true);
    await cardsIn(page)
      .first()
      .getByRole('button', { name: /^Helpful/ })
      .press('Enter');
    await expect(cardsIn(page).first().getByRole('alert')).toContainText('did not go through');
    await more.press('Enter');
    const retry = page.getByRole('button', { name: 'Try again' });
    await expect(retry).toBeVisible();
    await context.setOffline(false);

    // The 33rd review makes a fifth page, which renumbers the other four.
    const comment_post_ID = await page.locator('[name=comment_post_ID]').inputValue();
    const review = { comment_post_ID, rating: 5, comment: 'Late', author: 'Odile', email: 'odile@example.com' };
    expect(
      (await new Shopper(shop).post('/wp-comments-post.php', { ...review, wcpr_gdpr_checkbox: 'on' })).status,
    ).toBe(303);
    await retry.press('Enter');
    await expect(cardsIn(page)).toHaveCount(16);
    for (const count of [24, 32, 33]) {
      await more.press('Enter');
      await expect(cardsIn(page)).toHaveCount(count);
    }
    await expect(more).toBeHidden();
    await expect(cardsIn(page).last()).toBeFocused();
    const authors = await authorsIn(page);
    expect([new Set(authors).size, authors.at(-1)]).toEqual([33, 'Odile']);

    const card = cardsIn(page).nth(20);
    await card.scrollIntoViewIfNeeded();
    const { y } = await card.boundingBox();
    // Playwright's own click would first scroll the sticky header clear of the page's scroll padding.
    await page
      .getByRole('banner')
      .getByRole('link', { name: 'My account' })
      .evaluate((link: HTMLElement) => link.click());
    await expect(page).toHaveURL('/my-account/');
    await page.goBack();
    await expect.poll(() => authorsIn(page)).toEqual(authors);
    expect(Math.abs((await card.boundingBox()).y - y)).toBeLessThan(2);
    await expect(words).toHaveValue('Half a thought');
    await expect(page.getByRole('radio', { name: '4 stars' })).toBeChecked();
  });
});

test('offline, a page of reviews waits and a review is kept', async ({ page, context, expectedErrors }) => {
  expectedErrors.push(OFFLINE);
  await visit(page, `${JERSEY}#reviews`);
  await page.locator('[data-packed]').waitFor();
  const form = page.getByRole('form', { name: 'Write a review' });
  await form.getByRole('radio', { name: '4 stars' }).check();
  await form.getByRole('textbox', { name: /^Your review/ }).fill('Half a thought');
  await form.getByRole('textbox', { name: /name/i }).fill('Lena');
  await form.getByRole('textbox', { name: /mail/i }).fill('lena@example.com');
  await form.getByRole('checkbox').check();

  await context.setOffline(true);
  await form.getByRole('textbox', { name: /mail/i }).press('Enter');
  await expect(form.getByRole('alert')).toBeVisible();
  await page.getByRole('link', { name: 'Next page' }).press('Enter');
  const retry = page.getByRole('button', { name: 'Try again' });
  await expect(retry).toBeVisible();
  await context.setOffline(false);
  await retry.press('Enter');
  await expect(page.getByRole('link', { name: 'Page 2' })).toHaveAttribute('aria-current', 'page');
  await expect(form.getByRole('textbox', { name: /^Your review/ })).toHaveValue('Half a thought');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Back closes the menu, and finds a message as it was left', async ({ page, context, expectedErrors }) => {
    expectedErrors.push(OFFLINE);
    await visit(page, '/contact/');
    const form = page.getByRole('main').getByRole('form');
    await form.getByRole('textbox', { name: /name/i }).fill('Lena');
    await form.getByRole('textbox', { name: /mail/i }).fill('lena@example.com');
    await form.getByRole('textbox', { name: /message/i }).fill('Do you print crests?');
    await context.setOffline(true);
    await form.getByRole('button').tap();
    await expect(form.getByRole('alert')).toBeVisible();
    await context.setOffline(false);

    const menu = page.getByRole('dialog', { name: 'Menu' });
    await page.getByRole('button', { name: 'Menu' }).tap();
    await expect(menu).toBeVisible();
    await page.goBack();
    await expect(menu).toBeHidden();
    await expect(page).toHaveURL('/contact/');

    await page.getByRole('button', { name: 'Menu' }).tap();
    await menu.getByRole('link', { name: 'My account' }).tap();
    await expect(page).toHaveURL('/my-account/');
    await page.goBack();
    await expect(form.getByRole('textbox', { name: /message/i })).toHaveValue('Do you print crests?');
  });
});

test('an account form stays as it is offline, and is sent once the connection is back', async ({
  page,
  shop,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(OFFLINE);
  await (await Clerk.join(shop, 'staff')).open(page, '/');
  await visit(page, '/my-account/edit-account/');
  const name = page.getByRole('textbox', { name: 'First name' });
  await name.fill('Samira');
  await context.setOffline(true);
  await name.press('Enter');
  await expect(page.getByRole('alert')).toContainText('You are offline');
  await context.setOffline(false);

  // On a dead Wi-Fi the browser believes that it is online.
  await page.route('**/*', (route) => route.abort('internetdisconnected'));
  await name.press('Enter');
  await expect(page.getByRole('alert')).toContainText('We could not reach the shop');
  await expect(name).toHaveValue('Samira');
  await page.unrouteAll();
  await Promise.all([page.waitForURL(/notice=/), page.getByRole('button', { name: 'Try again' }).click()]);
  await expect(name).toHaveValue('Samira');
});

test('a review is kept when the connection goes before its script has come', async ({
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(OFFLINE);
  await page.setViewportSize({ width: 1280, height: 400 });
  await visit(page, JERSEY);
  await context.setOffline(true);
  await page.getByRole('tab', { name: /^Reviews/ }).click();
  const form = page.getByRole('form', { name: 'Write a review' });
  await form.getByRole('textbox', { name: /^Your review/ }).fill('Half a thought');
  await form.getByRole('button', { name: 'Submit review' }).click();
  await expect(page.getByRole('alert').filter({ hasText: 'could not reach the shop' })).toBeVisible();
  await expect(form.getByRole('textbox', { name: /^Your review/ })).toHaveValue('Half a thought');
});

test('a form that is sent while the page comes to life still goes', async ({ page }) => {
  // Presses as soon as the page's script listens, which is before React has taken over.
  await page.addInitScript(() => {
    const listen = window.addEventListener;
    window.addEventListener = (type, listener, options) => {
      listen(type, listener, options);
      if (type !== 'submit' || options || sessionStorage.pressed) return;
      sessionStorage.pressed = true;
      const field = document.querySelector('main input:not([type=hidden])');
      field.value = 'nobody@example.com';
      field.form.requestSubmit();
    };
  });
  await page.route('**/healthz', (route) => hydrated(page).then(() => route.continue()));
  const sent = page.waitForRequest((request) => request.method() === 'POST' && request.isNavigationRequest());
  await page.goto('/my-account/lost-password/', { waitUntil: 'commit' });
  expect((await sent).postData()).toContain('nobody%40example.com');
});
