import { itemProblems } from '~/core/clubs/item-problems';
import { groupBy } from '~/core/lists/group-by';
import type { Context } from '../../../platform/context';
import { goodsById } from '../../clubs/goods';
import { db } from '../../db';
import type { Warning } from '../warning';

/** One product can be in hundreds of stores. The rest are named as these are mended. */
const MOST_NAMED = 5;

export async function warnings(ctx: Context): Promise<Warning[]> {
  const items = await db(ctx)
    .selectFrom('store_items')
    .innerJoin('stores', 'stores.id', 'store_id')
    .innerJoin('clubs', 'clubs.id', 'club_id')
    .select(['store_id', 'title', 'crest_id', 'product_id', 'store_items.name', 'choices', 'fixed', 'asked'])
    .where('published', '=', 1)
    .where((row) => row.or([row('closes_at', 'is', null), row('closes_at', '>', ctx.now())]))
    .orderBy('store_id')
    .orderBy('position')
    .execute();
  const goods = await goodsById(
    ctx,
    items.map(({ product_id }) => product_id),
  );
  const broken = items.flatMap(({ choices, fixed, asked, ...row }) => {
    const item = { choices: JSON.parse(choices), fixed: JSON.parse(fixed), asked: JSON.parse(asked) };
    const [problem] = itemProblems(goods.get(row.product_id), item, row.crest_id !== null, ctx.settings);
    return problem ? { ...row, problem: problem[1] } : [];
  });

  const stores = [...groupBy(broken, ({ store_id }) => store_id).values()];
  const named = stores.slice(0, MOST_NAMED).flatMap(([first, ...others]): Warning | [] => {
    if (!first) return [];
    const more = others.length > 0 ? ` and ${others.length} more` : '';
    const text = `${first.title} cannot sell ${first.name}${more} as you set it up. ${first.problem}`;
    return { needs: 'sales', text, link: { label: first.title, to: `/stores/${first.store_id}` } };
  });
  if (stores.length === named.length) return named;
  const text = `In all, ${stores.length} club stores have items that need you.`;
  return [...named, { needs: 'sales', text, link: { label: 'Club stores', to: '/stores' } }];
}
