import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.js';

/** These start many shops of their own or go through every case, and would take `npm test` past ten minutes. */
const SLOW = [
  'office-*.spec.ts',
  '*-settings.spec.ts',
  '{back-button,bookings,cart-setbacks,club-organiser,club-stores,interruptions,offline-browsing,product-offline,review-block,team-outages}.spec.ts',
  '{accounts,attribution,balances,field-types,labels,long-lists,lost-scripts,product-page,regions,reviews-reading,shipments,terms,two-step,view-only}.spec.ts',
];

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/support/setup.ts',
  projects: [
    { name: 'storefront', testIgnore: SLOW },
    { name: 'slow', testMatch: SLOW },
  ],
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 800 },
    actionTimeout: 20_000,
    launchOptions: { executablePath: await findChromium(), args: ['--disable-quic', '--disable-gpu'] },
  },
});
