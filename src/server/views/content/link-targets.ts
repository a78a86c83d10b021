import type { PageTitle } from '~/core/content/page-schema';
import { allCategories } from '../../areas/catalog';
import { allMenus, pageTitles } from '../../areas/content';
import type { Context } from '../../platform/context';
import { listedStores } from '../club-pages/listed-stores';

/** What a block or a menu can point at. */
export interface Targets {
  /** Each is named with those above it. */
  categories: { path: string; name: string }[];
  pages: PageTitle[];
  menus: { id: number; name: string }[];
  /** The club stores that are listed and open. */
  stores: { path: string; title: string }[];
}

export async function linkTargets(ctx: Context): Promise<Targets> {
  const categories = await allCategories(ctx);
  const names = new Map(categories.map(({ path, name }) => [path, name]));
  const trail = (path: string) =>
    path.split('/').map((_, depth, parts) => names.get(parts.slice(0, depth + 1).join('/')));
  return {
    categories: categories
      .map(({ path }) => ({ path, name: trail(path).join(' › ') }))
      .sort((a, b) => a.name.localeCompare(b.name)),
    pages: await pageTitles(ctx, { drafts: true }),
    menus: (await allMenus(ctx)).map(({ id, name }) => ({ id, name })),
    stores: (await listedStores(ctx)).stores.map(({ path, title }) => ({ path, title })),
  };
}
