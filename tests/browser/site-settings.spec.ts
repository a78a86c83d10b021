import { test as base, expect, expectAccessible, PHONE, visit } from '../support/browser';
import { addProduct } from '../support/catalog';
import { store, storePicture } from '../support/content';
import { Clerk } from '../support/office';
import { TestShop } from '../support/shop';

const SETTINGS = {
  rtl: true,
  coming_soon: true,
  page_loader: true,
  hide_on_scroll: true,
  sticky_height: 90,
  parallax_mobile: true,
  lightbox_close_on_backdrop: false,
  lazy_script_timeout: 1,
  hover_intent_interval: 2000,
};

const blocksWith = (pictureId: number) => [
  { id: 'a', type: 'hero', title: 'Club', pictureId, parallax: true },
  { id: 'b', type: 'video', title: 'The final', url: 'https://youtu.be/abcDEF123_-' },
  { id: 'c', type: 'picture', pictureId, caption: 'Our pitch' },
  {
    id: 'd',
    type: 'text',
    html: '<a href="#rules" data-open="#rules">Rules</a>',
    buttons: [{ label: 'Peek', href: '/club/', opens: true }],
  },
  { id: 'e', type: 'panel', anchor: 'rules', title: 'Club rules', html: '<p>Be early.</p>' },
];

// These tests change nothing that another can see, so they share one shop.
const test = base.extend<object, { tunedShop: TestShop }>({
  tunedShop: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const shop = await TestShop.start({ demo: false, settings: SETTINGS });
      await store(shop, 'page', { slug: 'club', title: 'Club', blocks: blocksWith(await storePicture(shop)) });
      const html = '<p>Train.</p>'.repeat(8);
      const stack = ['one', 'two', 'three'].map((id) => ({
        id,
        type: 'text',
        title: id,
        html,
        sticky: id !== 'three',
      }));
      stack[2].html = html.repeat(8);
      await store(shop, 'page', { slug: 'stack', title: 'Stack', blocks: stack });
      const items = [{ type: 'group', label: 'Teams', items: [{ type: 'link', label: 'Juniors', href: '/club/' }] }];
      await store(shop, 'menu', { name: 'main', items });
      await expect.poll(async () => (await fetch(`${shop.url}/club/`)).text()).toContain('Juniors');
      await use(shop);
      await shop.remove();
    },
    { scope: 'worker', timeout: 90_000 },
  ],
  shop: ({ tunedShop }, use) => use(tunedShop),
});

test('the header runs right to left at its set height, and hides on the way down', async ({ page }) => {
  await visit(page, '/club/');
  const header = page.getByRole('banner');
  expect((await header.boundingBox())?.height).toBe(90);
  expect((await header.getByRole('link', { name: 'Kitroom' }).boundingBox())?.x).toBeGreaterThan(1000);
  await expectAccessible(page);

  await page.mouse.wheel(0, 900);
  await expect.poll(async () => (await header.boundingBox())?.y).toBe(-90);
  await page.mouse.wheel(0, -200);
  await expect.poll(async () => (await header.boundingBox())?.y).toBe(0);
});

test('two sticky blocks in a row both stick', async ({ page }) => {
  await visit(page, '/stack/');
  await page.locator('[data-block=three]').evaluate((block) => block.scrollIntoView({ behavior: 'instant' }));
  for (const id of ['one', 'two'])
    await expect.poll(async () => (await page.locator(`[data-block=${id}]`).boundingBox()).y).toBe(90);
});

test('a menu stays shut while the mouse only crosses it', async ({ page }) => {
  await page.clock.install();
  await visit(page, '/');
  await page.clock.pauseAt(Date.now() + 60_000);
  const teams = page.getByRole('button', { name: 'Teams' });
  const { x, y } = (await teams.boundingBox()) ?? { x: 0, y: 0 };
  await page.mouse.move(x + 5, y + 20);
  await page.mouse.move(x + 30, y + 20);
  await page.clock.runFor(2000);
  await expect(teams).toHaveAttribute('aria-expanded', 'false');
  await page.clock.runFor(2000);
  await expect(teams).toHaveAttribute('aria-expanded', 'true');
});

test("a guest's dismissed banner does not flash, and the loader leaves even without scripts", async ({ page }) => {
  await visit(page, '/');
  const banner = page.getByRole('complementary', { name: 'Coming soon' });
  await banner.getByRole('button', { name: 'Dismiss' }).click();
  await expect(banner).toBeHidden();

  await page.route('**/assets/*.js', () => {});
  await page.reload({ waitUntil: 'commit' });
  await expect(page.getByRole('progressbar', { includeHidden: true })).toHaveCSS('visibility', 'hidden');
  expect(await banner.isVisible()).toBe(false);
});

test('a signed-in person dismisses the banner on their account', async ({ page, context, shop }) => {
  const person = await Clerk.join(shop);
  await context.addCookies([...person.cookies].map(([name, value]) => ({ name, value, url: shop.url })));
  await visit(page, '/');
  const banner = page.getByRole('complementary', { name: 'Coming soon' });
  await banner.getByRole('button', { name: 'Dismiss' }).click();
  await expect(banner).toBeHidden();
  expect((await (await person.get('/?wc-ajax=visitor')).json()).identity.bannerDismissed).toBe(true);
  expect((await context.cookies()).map(({ name }) => name)).not.toContain('coming_soon_banner');
});

test('a video reaches its provider only when played, and a script that never comes times out', async ({ page }) => {
  const asked: string[] = [];
  await page.route('https://www.youtube-nocookie.com/**', (route) => {
    asked.push(route.request().url());
    return route.fulfill({ contentType: 'text/html', body: 'Player' });
  });
  await page.route('**/assets/page-dialog-*.js', () => {});
  await visit(page, '/club/');
  expect(asked).toEqual([]);
  await page.getByRole('link', { name: 'Play video: The final' }).click();
  await expect(page.getByTitle('The final').contentFrame().getByText('Player')).toBeVisible();

  await page.getByRole('link', { name: 'Peek' }).click();
  await expect(page.getByText('Loading chunk page-dialog failed.')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the banner stands clear of the sticky add-to-cart bar and the way back to the top', async ({ page, shop }) => {
    await addProduct(await Clerk.join(shop), 'Scarf', { description: '<p>Warm.</p>'.repeat(150) });
    await visit(page, '/product/scarf/');
    const bar = page.getByRole('region', { name: 'Quick add' });
    // The form's last 80 px are behind a header of 90.
    await page.locator('form.cart').evaluate((form) => scrollBy(0, form.getBoundingClientRect().bottom - 80));
    await expect(bar).toBeVisible();
    await page.evaluate(() => scrollTo({ top: 2500, behavior: 'instant' }));
    const banner = page.getByRole('complementary', { name: 'Coming soon' });
    const gap = async (upper, lower) => {
      const [{ y, height }, below] = [await upper.boundingBox(), await lower.boundingBox()];
      return Math.round(below.y - y - height);
    };
    await expect.poll(() => gap(banner, bar)).toBe(0);
    // Only a wide screen has the button afloat.
    await page.setViewportSize({ width: 1024, height: 768 });
    expect(await gap(page.getByRole('button', { name: 'Back to top' }), banner)).toBeGreaterThan(0);
    await banner.getByRole('button', { name: 'Dismiss' }).tap();
    await expect(banner).toBeHidden();
  });

  test('parallax moves, and a lightbox ignores a tap beside it', async ({ page }) => {
    await visit(page, '/club/');
    await expect(page.getByRole('img', { name: 'A blue field' }).first()).not.toHaveCSS('animation-name', 'none');
    await page.getByRole('link', { name: 'Rules' }).tap();
    const rules = page.getByRole('dialog', { name: 'Club rules' });
    await expect(rules).toBeVisible();
    await page.touchscreen.tap(195, 20);
    await expectAccessible(page);
    await expect(rules).toBeVisible();
  });
});
