const zoneNamers = new Map<string, Intl.DateTimeFormat>();

/** What people call the zone at an instant, such as `Pacific Standard Time`. A fixed offset is its own name. */
export function zoneName(instant: number, timeZone: string, locale: string): string {
  if (timeZone.startsWith('UTC')) return timeZone;
  const key = `${locale} ${timeZone}`;
  const namer = zoneNamers.get(key) ?? new Intl.DateTimeFormat(locale, { timeZone, timeZoneName: 'long' });
  zoneNamers.set(key, namer);
  return namer.formatToParts(instant).find((part) => part.type === 'timeZoneName')?.value ?? timeZone;
}
