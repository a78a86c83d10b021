import { dayAt } from '~/core/time/zone';
import type { Context } from '../platform/context';
import type { Download } from './operation';

/** A CSV for the browser to save, with today's date in its name. */
export function spreadsheet({ now, settings }: Context, name: string, body: Download['body']): Download {
  const today = dayAt(now(), settings.time_zone);
  return { name: `${name}-${today}.csv`, type: 'text/csv; charset=utf-8', body };
}
