import { DAY, instantOf, wallClock } from '../time/zone';
import type { Cutoff, Store } from './club';

export type StoreState = 'draft' | 'upcoming' | 'open' | 'closed';

type Times = Pick<Store, 'opensAt' | 'closesAt' | 'cutoff'>;

export function storeState(store: Times & Pick<Store, 'isPublished'>, now: number): StoreState {
  if (!store.isPublished) return 'draft';
  if (store.closesAt !== null && now >= store.closesAt) return 'closed';
  return now < store.opensAt ? 'upcoming' : 'open';
}

/** When the orders that are placed at this instant go to be made: the next cut-off, or the close if that comes first. */
export function nextClose({ opensAt, closesAt, cutoff }: Times, instant: number, zone: string): number {
  const weekly = cutoff ? nextCutoff(cutoff, Math.max(instant, opensAt), zone) : Infinity;
  return Math.min(weekly, closesAt ?? Infinity);
}

function nextCutoff({ weekday, time }: Cutoff, after: number, zone: string): number {
  const wall = wallClock(after, zone);
  const today = Date.parse(`${wall.toISOString().slice(0, 10)}T${time}Z`);
  const ahead = (weekday - wall.getUTCDay() + 7) % 7;
  const first = instantOf(new Date(today + ahead * DAY), zone);
  return first > after ? first : instantOf(new Date(today + (ahead + 7) * DAY), zone);
}
