import type { Reading } from '~/core/roster/reader';
import type { Layout, Player } from '~/core/roster/roster';
import { type Report, settledUses, takeAgain, takeIn } from '~/core/roster/take-in';
import type { RosterPhrase } from '~/core/text/roster';
import type { Say } from '~/core/text/wording';
import { ROSTER_INPUTS } from '~/protocol/roster';

interface PostedIntake {
  players: Player[];
  report: Report;
  /** The table is no longer the one that was posted, so the coach must see it before anything is ordered. */
  hasChanged: boolean;
}

/**
 * Does for a plain form what `useIntake` does in the browser: reads the last paste with the columns now chosen, and
 * then `paste`. Null when there is neither. Throws `UnreadableRoster`.
 */
export async function postedIntake(
  form: FormData,
  paste: string,
  layout: Layout,
  rows: Player[],
  say: Say<RosterPhrase>,
): Promise<PostedIntake | null> {
  const last = String(form.get(ROSTER_INPUTS.lastPaste) ?? '');
  if (paste.trim() === '' && last === '') return null;
  const { readRosterText } = await import('~/core/roster/read-roster');
  const read = (text: string, uses?: string[]): Reading => readRosterText(layout, text, say, { uses });

  let outcome: PostedIntake | null = null;
  if (last !== '') {
    const earlier = form.get(ROSTER_INPUTS.lastColumns)?.toString().split(' ');
    const before = read(last, earlier);
    const shown = before.columns.map(({ use }) => use);
    const chosen = shown.map((use, at) => String(form.getAll(ROSTER_INPUTS.column)[at] ?? use));
    const hasChanged = form.get(ROSTER_INPUTS.intent) === 'columns' || chosen.some((use, at) => use !== shown[at]);
    const uses = hasChanged ? settledUses(layout, shown, chosen) : earlier;
    const { kept, report } = takeAgain(layout, rows, before, hasChanged ? read(last, uses) : before, say);
    outcome = { players: kept, report: { ...report, pasted: { text: last, uses } }, hasChanged };
  }
  if (paste.trim() === '') return outcome;
  const { kept, added, report } = takeIn(layout, outcome?.players ?? rows, read(paste), say);
  return { players: [...kept, ...added], report: { ...report, pasted: { text: paste } }, hasChanged: true };
}
