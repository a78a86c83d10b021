import { type ClubStore, storePath } from '~/core/clubs/club';
import type {
  OrganiserView,
  PlayerEntry,
  PlayerFilter,
  PlayerLine,
  RegisterRow,
  StatementView,
} from '~/core/clubs/organiser';
import { identityOf, nameKeyOf, type RegisteredPlayer } from '~/core/clubs/players';
import { nextClose, storeState } from '~/core/clubs/schedule';
import { PLAYER_LINK_PARAM } from '~/core/clubs/store-front';
import { groupBy } from '~/core/lists/group-by';
import { organiserText } from '~/core/text/organiser';
import { translator } from '~/core/text/wording';
import { registerOf } from '../../areas/club-players';
import { storeById, storesByOrganiserKey, type WholeStore } from '../../areas/clubs';
import type { Context } from '../../platform/context';
import { versionOf } from '../../platform/edit-guard';
import { db } from '../db';
import { accountsOf, statementOf } from './accounts';

const PAGE_SIZE = 60;

/** The store that an organiser's address names, or else the club's newest. A wrong key and another club's store look the same. */
export async function organisedStore(
  ctx: Context,
  { searchParams: query }: URL,
): Promise<(WholeStore & Pick<OrganiserView, 'stores'>) | null> {
  const stores = await storesByOrganiserKey(ctx, query.get('key') ?? '');
  const wanted = stores.find(({ id }) => !query.has('store') || `${id}` === query.get('store'));
  const whole = wanted && (await storeById(ctx, wanted.id));
  return whole ? { ...whole, stores } : null;
}

export function registerRow({ id, name, squad, number, size }: RegisteredPlayer): RegisterRow {
  const entry: PlayerEntry = { name, squad, number, size };
  return { ...entry, id, version: versionOf(entry) };
}

async function playerLines(ctx: Context, { club, store }: ClubStore, storeLink: string): Promise<PlayerLine[]> {
  const register = await registerOf(ctx, club.id);
  const rows = await db(ctx)
    .selectFrom('player_items')
    .select(['player_id', 'name', 'name_key as nameKey', 'squad', 'item', 'parts', 'size', 'number', 'count', 'state'])
    .where('store_id', '=', store.id)
    .where('count', '>', 0)
    .where('name_key', '!=', '')
    .orderBy('id')
    .execute();
  const ids = new Set<number | null>(register.map(({ id }) => id));
  const byName = new Map(
    register.map((player) => [identityOf({ ...player, nameKey: nameKeyOf(player.name) }), player.id]),
  );
  const itemsOf = groupBy(rows, (row) =>
    ids.has(row.player_id) ? row.player_id : (byName.get(identityOf(row)) ?? identityOf(row)),
  );
  const shown = (own: typeof rows = []) =>
    own.map(({ item, parts, size, number, count, state }) => ({ item, detail: parts || size, number, count, state }));
  return [
    ...register.map((player) => {
      const { id, version, ...entry } = registerRow(player);
      const link = `${storeLink}?${PLAYER_LINK_PARAM}=${player.linkKey}`;
      return { ...entry, row: { id, version }, link, items: shown(itemsOf.get(id)) };
    }),
    ...[...itemsOf].flatMap(([key, own]) => {
      const [{ name, squad }] = own;
      return typeof key === 'string'
        ? { name, squad, number: '', size: '', row: null, link: null, items: shown(own) }
        : [];
    }),
  ];
}

export async function viewOrganiser(ctx: Context, address: URL): Promise<OrganiserView | null> {
  const found = await organisedStore(ctx, address);
  if (!found) return null;
  const { club, store, stores } = found;
  const query = address.searchParams;
  const link = new URL(storePath(store), address).href;
  const squad = club.squads.find(({ key }) => key === query.get('squad'))?.key ?? '';
  const all = (await playerLines(ctx, found, link)).filter((player) => squad === '' || player.squad === squad);
  const lists = {
    all,
    ordered: all.filter(({ items }) => items.length > 0),
    missing: all.filter(({ items }) => items.length === 0),
  };
  const filter: PlayerFilter = (['ordered', 'missing'] as const).find((each) => each === query.get('show')) ?? 'all';
  const pages = Math.max(1, Math.ceil(lists[filter].length / PAGE_SIZE));
  const page = Math.min(pages, Math.max(1, Math.trunc(Number(query.get('page'))) || 1));

  const say = translator(organiserText, ctx.settings);
  const { id, title, passcode } = store;
  const state = storeState(store, ctx.now());
  const lead = say('chatLead', { store: title });
  const links = state === 'closed' ? [] : lists.missing.map((player) => `${player.name}: ${player.link}`);
  return {
    ...{ key: club.organiserKey, club: { name: club.name, squads: club.squads }, stores },
    store: { id, title, link, passcode, state, closesAt: nextClose(store, ctx.now(), ctx.settings.time_zone) },
    accounts: await accountsOf(ctx, store),
    counts: { all: all.length, ordered: lists.ordered.length, missing: lists.missing.length },
    shown: { filter, squad, page, pages },
    players: lists[filter].slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE),
    chat: links.length > 0 ? [lead, ...links].join('\n\n') : '',
  };
}

export async function viewStatement(ctx: Context, address: URL): Promise<StatementView | null> {
  const found = await organisedStore(ctx, address);
  const [payout, currency] = ['payout', 'currency'].map((name) => address.searchParams.get(name) ?? undefined);
  const statement = found && (await statementOf(ctx, found, { payout: payout ? Number(payout) : undefined, currency }));
  if (!found || !statement) return null;
  const { club, store } = found;
  return {
    ...{ key: club.organiserKey, club: { name: club.name, squads: club.squads }, statement },
    store: { id: store.id, title: store.title },
    query: { store: store.id, payout: payout ?? '', currency: currency ?? '' },
  };
}
