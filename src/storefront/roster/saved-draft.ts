import { withStoredDoubt } from '~/core/roster/doubts';
import type { Seen } from '~/core/roster/merge';
import type { Roster } from '~/core/roster/roster';
import { DRAFT_DAYS } from '~/core/roster/source';
import { DAY } from '~/core/time/zone';

const PREFIX = 'roster:';

export interface SavedDraft {
  /** What the page opened with. Once a team has changed in the cart, its draft no longer fits. */
  origin: string;
  roster: Roster;
  paste: string;
  /** For a team list: what it held, so that the draft can be put together with what it holds now. */
  seen?: Seen;
  /** Goes with each try to send the roster, so that the shop takes it once. */
  sendKey?: string;
}

/** Also clears away the drafts that are too old, which hold players' names. */
export function loadDraft(name: string): SavedDraft | null {
  try {
    for (const key of Object.keys(localStorage).filter((each) => each.startsWith(PREFIX))) {
      const { savedAt } = JSON.parse(localStorage.getItem(key) ?? '{}');
      if (savedAt < Date.now() - DRAFT_DAYS * DAY) localStorage.removeItem(key);
    }
    const saved: SavedDraft | null = JSON.parse(localStorage.getItem(PREFIX + name) ?? 'null');
    return saved && { ...saved, roster: { ...saved.roster, players: saved.roster.players.map(withStoredDoubt) } };
  } catch {
    return null;
  }
}

/** Null forgets. False where storage is blocked or full. */
export function saveDraft(name: string, draft: SavedDraft | null): boolean {
  try {
    if (draft) localStorage.setItem(PREFIX + name, JSON.stringify({ ...draft, savedAt: Date.now() }));
    else localStorage.removeItem(PREFIX + name);
    return true;
  } catch {
    return false;
  }
}
