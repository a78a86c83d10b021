import { type ClubStore, storePath } from '~/core/clubs/club';
import { nextClose, storeState } from '~/core/clubs/schedule';
import type { StoreFront, StoreSign } from '~/core/clubs/store-front';
import { clubPageText } from '~/core/text/club-pages';
import { translator } from '~/core/text/wording';
import { formatWallClock } from '~/core/time/format';
import { DAY, wallClock } from '~/core/time/zone';
import { zoneName } from '~/core/time/zone-name';
import type { Terms } from '../../areas/cart';
import type { Context } from '../../platform/context';
import { storeDispatchDay } from '../checkout/store-delivery';

export function storeSign({ club, store }: ClubStore): StoreSign {
  return { path: storePath(store), title: store.title, clubName: club.name, crest: club.crest, colors: club.colors };
}

export function storeFront(ctx: Context, { club, store }: ClubStore, items: readonly Terms[]): StoreFront {
  const { welcome, allowsHome, minimumUnits } = store;
  const zone = ctx.settings.time_zone;
  const closesAt = nextClose(store, ctx.now(), zone);
  const dayOf = (instant: number) => Math.floor(wallClock(instant, zone).getTime() / DAY);
  const leaves = partsOf(ctx, new Date(storeDispatchDay(ctx, store, items)));
  return {
    ...storeSign({ club, store }),
    ...{ welcome, allowsHome, minimumUnits, squads: club.squads },
    state: storeState(store, ctx.now()),
    opens: writeMoment(ctx, store.opensAt),
    closes: writeMoment(ctx, closesAt),
    isCutoff: closesAt !== store.closesAt,
    daysLeft: dayOf(closesAt) - dayOf(ctx.now()),
    leaves: translator(clubPageText, ctx.settings)('day', leaves),
  };
}

/** A parent may be in another zone than the shop, so the zone is named. */
function writeMoment(ctx: Context, instant: number): string {
  const { time_zone, language } = ctx.settings;
  const parts = { ...partsOf(ctx, wallClock(instant, time_zone)), zone: zoneName(instant, time_zone, language) };
  return translator(clubPageText, ctx.settings)('moment', parts);
}

function partsOf({ settings }: Context, wall: Date): Record<'weekday' | 'date' | 'time', string> {
  const write = (pattern: string) => formatWallClock(wall, pattern, settings.language);
  return { weekday: write('l'), date: write(settings.date_format), time: write(settings.time_format) };
}
