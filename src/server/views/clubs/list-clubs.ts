import type { Paged } from '~/core/office/paging';
import type { Context } from '../../platform/context';
import { mentions, pageOf } from '../../platform/db/lists';
import { db } from '../db';

export interface ClubRow {
  id: number;
  name: string;
  crestKey: string | null;
  stores: number | null;
}

export function listClubs(ctx: Context, search: string, page: number): Promise<Paged<ClubRow>> {
  const query = db(ctx)
    .selectFrom('clubs')
    .leftJoin('pictures', 'pictures.id', 'clubs.crest_id')
    .select(({ selectFrom }) => [
      'clubs.id',
      'clubs.name',
      'pictures.key as crestKey',
      selectFrom('stores')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .whereRef('club_id', '=', 'clubs.id')
        .as('stores'),
    ])
    .$if(search !== '', (all) => all.where(mentions(['clubs.name'], search, ctx.dialect)))
    .orderBy(({ fn }) => fn('lower', ['clubs.name']))
    .orderBy('clubs.id');
  return pageOf(query, page);
}
