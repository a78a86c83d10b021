import type { Seen } from '~/core/roster/merge';

/** Both take the roster's form. Their `view` is the coach's `path`, and a `SavedReview`. */
export const TEAM_LIST_CALLS = { create: 'create_team_link', save: 'save_team_list' } as const;

/** What the page that sends a form knows the list to hold. */
export const SEEN_INPUT = 'team_seen';

export function readEntryId(posted: unknown): string | undefined {
  return typeof posted === 'string' && /^[a-z\d]{1,40}$/.test(posted) ? posted : undefined;
}

/** What cannot be read counts as not seen, so it overwrites nothing. */
export function readSeen(posted: unknown): Seen {
  const isValues = (values: unknown) => Array.isArray(values) && values.every((value) => typeof value === 'string');
  try {
    const seen: Seen = JSON.parse(String(posted));
    return Object.fromEntries(Object.entries(seen).filter(([, values]) => isValues(values)));
  } catch {
    return {};
  }
}
