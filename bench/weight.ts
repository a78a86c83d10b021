import { chromium } from '@playwright/test';
import { findChromium } from '../scripts/chromium.js';
import { totalOf, weighScripts } from '../tests/support/weight';
import type { Figure } from './support/figure';
import { withShop } from './support/shop';

const PAGES = { Home: '/', Listing: '/shop/', Jersey: '/product/adult-basketball-jersey/', Cart: '/cart/' };
const BUDGETS: Record<string, number> = { Listing: 135, Jersey: 145 };

/** Every script that a phone has asked for by the time that the page is live, apart from the tracker. */
export function measure(): Promise<Figure[]> {
  return withShop(async (shop) => {
    const browser = await chromium.launch({ executablePath: await findChromium() });
    try {
      const figures: Figure[] = [];
      for (const [name, path] of Object.entries(PAGES)) {
        const page = await browser.newPage({ viewport: { width: 390, height: 844 }, isMobile: true });
        const scripts = await weighScripts(page);
        await page.goto(shop.url + path);
        await page.locator('html[data-hydrated]').waitFor({ state: 'attached' });
        const value = totalOf(await scripts()) / 1000;
        const atMost = BUDGETS[name];
        figures.push({
          label: `${name} page's JavaScript, in brotli`,
          value,
          unit: 'kB',
          ...(atMost !== undefined && { target: { atMost } }),
        });
      }
      return figures;
    } finally {
      await browser.close();
    }
  });
}
