import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test as base, expect, expectAccessible, visit } from '../support/browser';
import { store } from '../support/content';
import { Clerk } from '../support/office';
import { TestShop } from '../support/shop';

const ANTON = createRequire(import.meta.url).resolve('@fontsource/anton/files/anton-latin-400-normal.woff2');
const SPORTS = [
  'Basketball',
  'Football',
  'Running',
  'Swimming',
  'Volleyball',
  'Ice hockey',
  'Fußball',
  'Теннис',
  'Wrestling',
];
const TEAMS = { type: 'group', label: 'Teams', items: [{ type: 'link', label: 'Juniors', href: '/club/' }] };
const STORY = {
  id: 'a',
  type: 'text',
  html: `<p>${'We print names and numbers for teams of every size. '.repeat(4)}</p>`,
};

// Each test sets the look that it needs, so they share one shop.
const test = base.extend<object, { clubShop: TestShop }>({
  clubShop: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const shop = await TestShop.start({ demo: false });
      await store(shop, 'page', { slug: 'club', title: 'Kit for the whole club', blocks: [STORY] });
      const items = SPORTS.map((label) => ({ type: 'link', label, href: '/shop/' }));
      await store(shop, 'menu', { name: 'main', items: [...items, TEAMS] });
      await expect.poll(async () => (await fetch(`${shop.url}/club/`)).text()).toContain('Juniors');
      await use(shop);
      await shop.remove();
    },
    { scope: 'worker', timeout: 90_000 },
  ],
  shop: ({ clubShop }, use) => use(clubShop),
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a long menu keeps to its row, and has the rest under "More"', async ({ page }) => {
    await page.goto('/club/');
    const menu = page.getByRole('navigation', { name: 'Main' });
    const more = menu.getByRole('button', { name: 'More' });
    for (const width of [1920, 1360, 1280, 1200]) {
      await page.setViewportSize({ width, height: 800 });
      await more.focus();
      await expect(menu.getByRole('link')).toHaveText([...SPORTS, 'Juniors']);
      const [row, last] = [await menu.boundingBox(), await more.boundingBox()];
      const spare = row.x + row.width - last.x - last.width;
      expect([row.height, spare >= 0, spare < 170], `${spare} px to spare at ${width}`).toEqual([70, true, true]);
    }
    await menu.getByRole('link', { name: 'Wrestling' }).press('Enter');
    await expect(page).toHaveURL('/shop/');
  });
});

test('the owner tries on a look, and a shopper then fetches only its fonts, with nothing moving', async ({
  page,
  shop,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 422/);
  const owner = await Clerk.join(shop);
  await owner.open(page, '/settings/appearance');
  const heading = page.getByRole('figure', { name: 'Preview' }).getByText('Put your name on it');
  await page.getByRole('radio', { name: /^Varsity/ }).check();
  await expect(heading).toHaveCSS('font-family', /^"Roboto Slab"/);
  await page.getByRole('combobox', { name: 'Header' }).selectOption('Dark');
  await expect(page.getByRole('figure').getByText('Kitroom')).toHaveCSS('color', 'rgb(255, 255, 255)');

  const upload = page.getByLabel('Upload a font for headings');
  const font = page.getByRole('combobox', { name: 'Font for headings' });
  await upload.setInputFiles({
    name: 'club.woff2',
    mimeType: 'font/woff2',
    buffer: readFileSync(ANTON).subarray(0, 900),
  });
  await expect(font).toHaveAccessibleDescription(/club\.woff2 is damaged/);
  await upload.setInputFiles(ANTON);
  await expect(font.getByRole('option', { selected: true })).toHaveText(/^Anton/);
  await expect(heading).toHaveCSS('font-family', /^"Display \w{32}"/);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Unsaved changes')).toBeHidden();

  const held = [];
  await page.route(/\.woff2$/, (route) => held.push(route));
  await page.goto('/club/', { waitUntil: 'domcontentloaded' });
  const menu = page.getByRole('navigation', { name: 'Main' });
  const more = menu.getByRole('button', { name: 'More' });
  const boxes = () =>
    Promise.all(
      [page.getByRole('heading', { level: 1 }), page.getByText('We print names'), menu].map((each) =>
        each.boundingBox(),
      ),
    );
  const heights = async () => (await boxes()).map(({ y, height }) => [y, height]);
  await expect(page.getByRole('banner')).toHaveCSS('background-color', 'rgb(17, 18, 20)');
  const [before, moreBefore] = [await heights(), await more.boundingBox()];
  await expect.poll(() => held.length).toBeGreaterThan(1);
  const files = held.map((route) => new URL(route.request().url()).pathname.replace(/\w{32}|-wght.*|-normal.*/, ''));
  expect(files.sort()).toEqual(['/assets/source-sans-3-latin', '/typefaces/.woff2']);
  await page.unrouteAll();
  await page.evaluate(() => document.fonts.ready);
  expect(await heights()).toEqual(before);
  expect(Math.abs((await more.boundingBox()).x - moreBefore.x)).toBeLessThan(20);

  await visit(page, '/club/');
  await more.press('Enter');
  await expectAccessible(page);
  await menu.getByRole('link', { name: 'Juniors' }).press('Escape');
  await expect(more).toBeFocused();
  await expect(menu.getByRole('link', { name: 'Juniors' })).toBeHidden();

  await test.step('timings are folded away, until one is at fault or is looked for', async () => {
    await owner.open(page, '/settings/site');
    const fold = page.getByRole('region', { name: 'Header and menus' }).getByText('Advanced');
    const height = page.getByRole('textbox', { name: 'Header height' });
    await expect(height).toBeHidden();
    for (const mistake of ['5', 'tall']) {
      if (mistake === '5') await fold.press('Enter');
      await height.fill(mistake);
      await fold.click();
      await expect(height).toBeHidden();
      await page.getByRole('button', { name: 'Save' }).click();
      await expect(height).toBeFocused();
    }
    await page.getByRole('button', { name: 'Discard' }).click();
    await owner.open(page, '/settings/listing#quick_search_delay');
    await expect(page.getByRole('textbox', { name: 'Search delay' })).toBeVisible();
  });
});

test('the name in the footer is whole in every pair, however wide or long', async ({ page, shop }) => {
  for (const [typefaces, shop_name] of [
    ['athletic', 'WWW Mammoth'],
    ['stadium', 'Kitroom'],
    ['varsity', 'Wolverhampton Wanderers Women’s Teamwear and Awards'],
    ['circuit', 'Жёлтые Шмели'],
  ]) {
    await page.goto('about:blank');
    await shop.set({ typefaces, shop_name, display_font: '' });
    await page.goto('/cart/');
    await page.evaluate(() => document.fonts.ready);
    for (const width of [390, 1280]) {
      await page.setViewportSize({ width, height: 800 });
      const spill = await page
        .getByRole('contentinfo')
        .locator('[data-name]')
        .evaluate((name) => [name.scrollHeight - name.clientHeight, name.scrollWidth - name.clientWidth]);
      expect(spill, `${typefaces} at ${width}`).toEqual([0, 0]);
    }
  }
});
