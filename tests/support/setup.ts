import { getReady } from '../../scripts/ready.js';
import { TestShop } from './shop';
import { offerTemplate, templateOf } from './template';

/** Builds, and loads the demo once, before any test starts a server. Vitest passes its project. */
export default async function setup(project) {
  getReady();
  const dialect = project.config?.env?.KITROOM_TEST_DIALECT ?? 'sqlite';
  if (templateOf('demo', dialect)) return;
  const shop = await TestShop.start({ dialect });
  await shop.stop();
  offerTemplate('demo', dialect, { dataDir: shop.env.DATA_DIR, databaseUrl: shop.env.DATABASE_URL || undefined });
  return () => shop.remove();
}
