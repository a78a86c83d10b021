import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '../support/browser';
import { Clerk } from '../support/office';

/** The first part of each address that a role may open. The owner opens them all. */
const OPEN_TO = {
  staff: [
    'orders',
    'customers',
    'quotes',
    'stores',
    'balances',
    'marketing',
    'production',
    'products',
    'categories',
    'attributes',
    'fonts',
    'imports',
    'fields',
    'reviews',
    'inbox',
  ],
  editor: ['pages', 'menus'],
  production: ['production'],
};

// The sources are read only to learn which screens exist, so that a new one is walked without being listed.
const routes = new URL('../../src/office/routes/', import.meta.url);
const paths = readdirSync(routes)
  .flatMap((file) => [...readFileSync(new URL(file, routes), 'utf8').matchAll(/path: '([^']+)'/g)])
  .map(([, path]) => path.replace(':page', 'general').replace(/:\w+/, '1'))
  .filter((path) => path !== '/');

test('a stranger is sent to sign in from every screen', async ({ page }) => {
  expect(paths.length).toBeGreaterThan(30);
  for (const path of ['/', ...paths]) {
    const response = await page.request.get(`/admin${path}`, { maxRedirects: 0 });
    expect(response.headers().location, path).toMatch(/^\/my-account\//);
  }
});

for (const [role, home] of Object.entries({
  owner: 'Dashboard',
  staff: 'Dashboard',
  editor: 'Pages',
  production: 'To make',
})) {
  test(`${role} starts at ${home}, and opens the screens of that role and no others`, async ({
    page,
    shop,
    expectedErrors,
  }) => {
    expectedErrors.push(/status of (403|404|422)/);
    const title = page.getByRole('heading', { level: 1 }).first();
    await (await Clerk.join(shop, role)).open(page, '/');
    await expect(title).toHaveText(home);

    for (const path of paths) {
      const asked = page.waitForRequest(/\/admin\/api\//);
      // As the Back button would, which is far quicker than loading the app again.
      await page.evaluate((address) => {
        history.pushState(null, '', address);
        dispatchEvent(new PopStateEvent('popstate'));
      }, `/admin${path}`);
      await (await asked).response();
      await expect(page.getByRole('main').first()).toHaveAttribute('aria-busy', 'false');

      // A packing slip has no prices, and is the production screen under either address.
      const family = path.endsWith('/slip') ? 'production' : path.split('/')[1];
      const allowed = role === 'owner' || OPEN_TO[role].includes(family);
      await expect(title, path).toHaveText(
        allowed ? /^(?!Not for your role|Something went wrong)/ : 'Not for your role',
      );
    }
  });
}
