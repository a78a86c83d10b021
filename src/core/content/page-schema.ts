import * as v from 'valibot';
import { slugify } from '../catalog/slug';
import { blockSchema } from './block-schema';
import { filled, list, words } from './parts';

/** Addresses that the shop itself answers. */
const TAKEN = 'admin assets cart checkout healthz media my-account product product-category shop wp-admin wp-json';

function distinct(names: (string | undefined)[]): boolean {
  const given = names.filter((name) => name !== undefined);
  return new Set(given).size === given.length;
}

export const pageSchema = v.strictObject({
  slug: v.pipe(
    filled(150),
    v.check((slug) => slug === slugify(slug), 'must be lower-case words joined by hyphens'),
    v.check((slug) => !TAKEN.split(' ').includes(slug), "must not be one of the shop's own addresses"),
  ),
  title: filled(120),
  /** Stands under the title, and is what search engines show. */
  description: v.optional(words(300), ''),
  /** The whole title for search results and browser tabs, in place of the title and the shop's name. */
  searchTitle: v.optional(words(200)),
  /** Kept out of search results and the sitemap. */
  unlisted: v.optional(v.boolean('must be true or false')),
  /** Shoppers cannot see a draft. */
  draft: v.optional(v.boolean('must be true or false'), false),
  blocks: v.pipe(
    list(blockSchema, 60),
    v.check((blocks) => distinct(blocks.map(({ id }) => id)), 'must each have an id of their own'),
    v.check(
      (blocks) => distinct(['main', 'main-menu', ...blocks.map(({ anchor }) => anchor)]),
      'must each have an anchor of their own, other than main and main-menu',
    ),
  ),
});

export type Page = v.InferOutput<typeof pageSchema>;
export type PageTitle = Pick<Page, 'slug' | 'title'>;
export type PageInput = v.InferInput<typeof pageSchema>;
