export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const FIXED_OFFSET = /^UTC([+-])(\d|0\d|1[0-4])(?::([0-5]\d))?$/;
const offsetFormats = new Map<string, Intl.DateTimeFormat>();

/** A zone is a fixed offset such as `UTC+7`, or an IANA name such as `Europe/Paris`. */
export function isTimeZone(zone: string): boolean {
  try {
    offsetAt(0, zone);
    return true;
  } catch {
    return false;
  }
}

/** Milliseconds that the zone's clocks are ahead of UTC at an instant. */
function offsetAt(instant: number, zone: string): number {
  const fixed = FIXED_OFFSET.exec(zone) ?? FIXED_OFFSET.exec(namedOffset(instant, zone));
  if (!fixed) return 0;
  const [, sign, hours, minutes = 0] = fixed;
  return (sign === '-' ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE);
}

function namedOffset(instant: number, timeZone: string): string {
  const format = offsetFormats.get(timeZone) ?? new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  offsetFormats.set(timeZone, format);
  const name = format.formatToParts(instant).find((part) => part.type === 'timeZoneName');
  return name?.value.replace('GMT', 'UTC') ?? '';
}

/** A date whose UTC fields read what the zone's clocks show at the instant. */
export function wallClock(instant: number, zone: string): Date {
  return new Date(instant + offsetAt(instant, zone));
}

/** The day, as `2026-03-09`, that the zone's clocks show at the instant. */
export function dayAt(instant: number, zone: string): string {
  return wallClock(instant, zone).toISOString().slice(0, 10);
}

/** The instant at which the zone's clocks show the UTC fields of `wall`. */
export function instantOf(wall: Date, zone: string): number {
  const guess = wall.getTime() - offsetAt(wall.getTime(), zone);
  return wall.getTime() - offsetAt(guess, zone);
}

/** The first midnight after the instant. */
export function nextMidnight(instant: number, zone: string): number {
  return instantOf(new Date((Math.floor(wallClock(instant, zone).getTime() / DAY) + 1) * DAY), zone);
}
