import { addressSlug } from '~/core/catalog/address-slug';
import type { Club, ClubStore, Store } from '~/core/clubs/club';
import { type Goods, type ItemEntries, STORE_LIMITS, type StoreEntries, storeEntries } from '~/core/clubs/entries';
import { proposeItem } from '~/core/clubs/propose-item';
import { DAY, instantOf, MINUTE, wallClock } from '~/core/time/zone';
import type { Context } from '../../platform/context';
import { versionOf } from '../../platform/edit-guard';
import { Refusal } from '../../platform/refusal';
import { db } from '../db';
import { goodsById } from './goods';
import { requireClub, requireStore } from './require';
import { slugHolder } from './slug-holder';

const USUAL_DAYS = 14;

export interface StoreForm {
  entries: StoreEntries & { id: number | null; clubId: number; version: string };
  /** What the items' pictures are made with. */
  place: ClubStore;
  goods: Goods[];
}

export async function storeForm(ctx: Context, id: number): Promise<StoreForm> {
  const whole = await requireStore(ctx, id);
  const entries = storeEntries(whole);
  return formOf(ctx, whole, { ...entries, id, clubId: whole.club.id, version: versionOf(entries) });
}

/** Open from now for two weeks. Nothing is stored until it is saved. */
export async function newStoreForm(ctx: Context, clubId: number): Promise<StoreForm> {
  const club = await requireClub(ctx, clubId);
  const store: Store = {
    ...{
      id: 0,
      clubId,
      title: await freeTitle(ctx, clubId, `${club.name} club store`),
      welcome: '',
      passcode: '',
      previewKey: '',
    },
    ...{ isPublished: false, isListed: false, allowsHome: false, hasUniqueNumbers: true, minimumUnits: 0 },
    ...{ slug: await freeSlug(ctx, club), cutoff: null, ...openFromNow(ctx) },
  };
  return formOf(ctx, { club, store }, { ...storeEntries({ store, items: [] }), id: null, clubId, version: '' });
}

/** Next season's store: the same items and terms, with new times and an address of its own. */
export async function copiedStoreForm(ctx: Context, id: number): Promise<StoreForm> {
  const whole = await requireStore(ctx, id);
  const { items, ...entries } = storeEntries(whole);
  const { opensAt, closesAt } = openFromNow(ctx);
  return formOf(ctx, whole, {
    ...{ ...entries, id: null, clubId: whole.club.id, version: '', slug: await freeSlug(ctx, whole.club) },
    title: await freeTitle(ctx, whole.club.id, entries.title),
    ...{ opensAt, closesAt: entries.cutoff ? null : closesAt, items: items.map((item) => ({ ...item, id: null })) },
  });
}

export async function proposal(
  ctx: Context,
  clubId: number,
  productId: number,
): Promise<{ goods: Goods; item: ItemEntries }> {
  const goods = (await goodsById(ctx, [productId])).get(productId);
  if (!goods) throw new Refusal('A store sells only published products and kits that need no booking.');
  return { goods, item: proposeItem(goods, await requireClub(ctx, clubId)) };
}

async function formOf(ctx: Context, { club, store }: ClubStore, entries: StoreForm['entries']): Promise<StoreForm> {
  const goods = await goodsById(
    ctx,
    entries.items.map(({ productId }) => productId),
  );
  return { entries, place: { club: { ...club, organiserKey: '' }, store }, goods: [...goods.values()] };
}

function openFromNow({ now, settings: { time_zone } }: Context): { opensAt: number; closesAt: number } {
  const lastDay = wallClock(now() + USUAL_DAYS * DAY, time_zone)
    .toISOString()
    .slice(0, 10);
  return { opensAt: now() - (now() % MINUTE), closesAt: instantOf(new Date(`${lastDay}T23:59Z`), time_zone) };
}

/** A club's stores are told apart by their titles, on the organiser's page and in lists. So a second gets the year. */
async function freeTitle(ctx: Context, clubId: number, wanted: string): Promise<string> {
  const taken = await db(ctx).selectFrom('stores').select('title').where('club_id', '=', clubId).execute();
  const undated = wanted
    .replace(/ 20\d\d( \(\d+\))?$/, '')
    .slice(0, STORE_LIMITS.title - 12)
    .toWellFormed();
  const dated = `${undated} ${wallClock(ctx.now(), ctx.settings.time_zone).getUTCFullYear()}`;
  for (let count = 0; ; count += 1) {
    const title = [wanted, dated][count] ?? `${dated} (${count})`;
    if (!taken.some((store) => store.title === title)) return title;
  }
}

/** The club's name, then with the year, then with a count. */
async function freeSlug(ctx: Context, club: Club): Promise<string> {
  const { language, time_zone } = ctx.settings;
  const short = club.name.slice(0, STORE_LIMITS.slug - 10);
  const plain = addressSlug('', short, language).slice(0, STORE_LIMITS.slug - 10) || 'club';
  const dated = `${plain}-${wallClock(ctx.now(), time_zone).getUTCFullYear()}`;
  for (let count = 0; ; count += 1) {
    const slug = [plain, dated][count] ?? `${dated}-${count}`;
    if (!(await slugHolder(ctx, slug, { id: null, clubId: club.id }))) return slug;
  }
}
