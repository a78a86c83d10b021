import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test as base, expect, type Page } from '@playwright/test';
import { isLive } from './is-live';
import { TestShop } from './shop';

export { expect };

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** For `test.use(PHONE)`. */
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

type Options = Parameters<typeof TestShop.start>[0];

interface Fixtures {
  /** With `test.use({ ownShop: {…} })` each test gets a new shop, to change as it likes. */
  ownShop: Options | null;
  shop: TestShop;
  /** Console errors that a test brings about on purpose. Any other fails it. */
  expectedErrors: RegExp[];
}

export const test = base.extend<Fixtures, { demoShop: TestShop }>({
  ownShop: [null, { option: true }],

  demoShop: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const shop = await TestShop.start();
      await use(shop);
      await shop.remove();
    },
    { scope: 'worker', timeout: 60_000 },
  ],

  shop: async ({ ownShop, demoShop }, use) => {
    const shop = ownShop ? await TestShop.start(ownShop) : demoShop;
    await use(shop);
    if (ownShop) await shop.remove();
  },

  baseURL: ({ shop }, use) => use(shop.url),

  expectedErrors: [
    async ({ context }, use) => {
      const expected: RegExp[] = [];
      const errors: string[] = [];
      context.on(
        'console',
        (message) => message.type() === 'error' && errors.push(`${message.text()} ${message.location().url}`),
      );
      context.on('weberror', (error) => errors.push(String(error.error())));
      await use(expected);
      expect(errors.filter((error) => !expected.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],
});

/** Opens a page and waits until React runs it. Without scripts, use `page.goto`. */
export async function visit(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await hydrated(page);
}

export async function hydrated(page: Page): Promise<void> {
  await page.waitForFunction(isLive);
}

/** Checks the page as it stands against WCAG 2.2 AA and axe's best practices, and that it does not scroll sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  // Polled, as an animation inside a closed `details` never settles its `finished`.
  await page.waitForFunction(() =>
    document.getAnimations().every(({ timeline, effect, playState }) => {
      const ends = timeline === document.timeline && effect?.getComputedTiming().endTime !== Infinity;
      return !ends || playState !== 'running' || !effect.target.checkVisibility();
    }),
  );
  // Partway through a smooth scroll, a bar that stays in view covers some control or other. Polled at every frame.
  await page.waitForFunction((seen) => seen.push(scrollY) > 3 && new Set(seen.slice(-4)).size === 1, [] as number[]);
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
  // Loading axe takes longer than running it, so each document gets it once.
  for (const frame of page.frames()) if (!(await frame.evaluate(() => 'axe' in window))) await frame.evaluate(AXE);
  const violations = await page.evaluate(async (runOnly) => {
    const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, tags);
  expect(violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize()?.width ?? 0,
  );
}
