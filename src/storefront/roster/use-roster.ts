import { type RefObject, useCallback, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import type { Offer } from '~/core/catalog/offer';
import { mergeRoster, type Seen, seenOf } from '~/core/roster/merge';
import type { Player, Roster } from '~/core/roster/roster';
import type { OpenedRoster } from '~/core/roster/source';
import { teamListText } from '~/core/text/team-list';
import { ROSTER_INPUTS, readRosterForm } from '~/protocol/roster';
import { useHydrated } from '~/ui/use-hydrated';
import { recall } from '../fields/tab-memory';
import { draftFrom, type Entries, hasChangedInputs } from '../purchase/draft';
import { randomKey } from '../random-key';
import { useText } from '../shop-settings';
import { choicesInAddress, keepAddressInStep } from './address';
import { loadDraft, type SavedDraft, saveDraft } from './saved-draft';
import type { Returned } from './submit-roster';

/** A player with an identity that outlasts the removal of those above. */
export interface Row extends Player {
  key: number;
}

export interface Sheet extends Roster {
  players: Row[];
  paste: string;
}

export type ChangeSheet = (change: (sheet: Sheet) => Partial<Sheet>) => void;

/** How a roster stands towards the team list that it was opened from. */
interface ListStanding {
  seen: Seen;
  news: string[];
}

export interface RosterState extends ListStanding {
  sheet: Sheet;
  change: ChangeSheet;
  /** Counts the coach's changes. */
  edits: number;
  isSaved: boolean;
  /** The key to send the roster with. It is the same for every try, even after a reload. */
  sendKey(): string;
  /** Drops the draft, until the next change. */
  forget(): void;
  /** Takes in what the team list said, which is no change of the coach's. */
  hear(standing: ListStanding, merge?: (sheet: Sheet) => Roster): void;
}

/** Rows for these players, with keys that none of `earlier` has. */
export function rowsAfter(earlier: readonly Row[], players: readonly Player[]): Row[] {
  const first = Math.max(0, ...earlier.map(({ key }) => key)) + 1;
  return players.map((player, index) => ({ ...player, key: first + index }));
}

const isRow = (player: Player): player is Row => 'key' in player;

function sheetOf({ roster, paste }: { roster: Roster; paste: string }): Sheet {
  const rows = roster.players.filter(isRow);
  const added = rowsAfter(
    rows,
    roster.players.filter((player) => !isRow(player)),
  );
  return { ...roster, players: roster.players.flatMap((each) => (isRow(each) ? each : (added.shift() ?? []))), paste };
}

/** A list's new row has its id before it is first sent, so that sending it again adds no second one. */
function withEntryIds(sheet: Sheet): Sheet {
  if (sheet.players.every(({ entryId }) => entryId)) return sheet;
  return { ...sheet, players: sheet.players.map((row) => (row.entryId ? row : { ...row, entryId: randomKey() })) };
}

/** The roster being written, which is saved in the browser at every change. */
export function useRoster(
  offer: Offer,
  opened: OpenedRoster,
  returned: Returned | undefined,
  form: RefObject<HTMLFormElement | null>,
): RosterState {
  const { source } = opened;
  const say = useText(teamListText);
  const drawnByServer = !useHydrated();
  const isList = source?.kind === 'list';
  const kind = `${offer.product.id} ${source?.kind ?? 'new'}`;
  const name = isList ? `${kind} ${source.key}` : kind;
  const [origin] = useState(() => (source && !isList ? JSON.stringify(opened.roster) : ''));
  const [sheet, setSheet] = useState(() => sheetOf(returned ?? { roster: opened.roster, paste: '' }));
  const [{ seen, news }, setStanding] = useState<ListStanding>(() => ({
    seen: returned?.seen ?? (isList ? seenOf(offer, opened.roster) : {}),
    news: returned?.news ?? [],
  }));
  const [edits, setEdits] = useState(0);
  const [isSaved, setSaved] = useState(false);
  const isUnsaved = useRef(returned !== undefined);
  const sendKey = useRef<string>(undefined);

  const change = useCallback<ChangeSheet>(
    (changed) => {
      isUnsaved.current = true;
      setEdits((count) => count + 1);
      setSheet((earlier) => {
        const next = { ...earlier, ...changed(earlier) };
        return isList ? withEntryIds(next) : next;
      });
    },
    [isList],
  );

  const takeOver = useEffectEvent(() => {
    if (drawnByServer && form.current && hasChangedInputs(form.current)) {
      const typed = new FormData(form.current);
      const roster = readRosterForm(typed, offer.form);
      return roster && change(() => sheetOf({ roster, paste: String(typed.get(ROSTER_INPUTS.paste)) }));
    }
    if (returned) return;
    const saved = loadDraft(name) ?? (isList ? unnamedListDraft(offer, opened.roster, kind) : null);
    const linked = source ? {} : choicesInAddress(offer, location.search);
    sendKey.current = saved?.origin === origin ? saved.sendKey : undefined;
    if (isList && saved?.seen) {
      const { merged, news } = mergeRoster(offer, saved.seen, saved.roster, opened.roster, say);
      setStanding({ seen, news });
      change(() => sheetOf({ roster: merged, paste: saved.paste }));
    } else if (saved?.origin === origin) {
      setSheet({ ...sheetOf(saved), choices: { ...saved.roster.choices, ...linked } });
      setSaved(true);
    } else if (!source) {
      const tried = { ...sheet, ...designFromProductForm(offer) };
      setSheet({ ...tried, choices: { ...tried.choices, ...linked } });
    }
  });
  useLayoutEffect(() => void takeOver(), []);

  const store = () => {
    const { paste, ...roster } = sheet;
    return saveDraft(name, { origin, roster, paste, ...(isList && { seen }), sendKey: sendKey.current });
  };
  const storeChange = useEffectEvent(() => {
    // A roster that has been cleared is the start of another team.
    if (sheet.players.length === 0) sendKey.current = undefined;
    if (!isUnsaved.current) return;
    // Setting it at each key press, even to what it is, counts towards React's limit of nested updates.
    if (store() !== isSaved) setSaved(!isSaved);
    if (!source) keepAddressInStep(offer, sheet.choices);
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: these two are what a draft holds.
  useEffect(() => storeChange(), [sheet, seen]);

  return {
    ...{ sheet, change, edits, isSaved, seen, news },
    sendKey() {
      sendKey.current ??= randomKey();
      store();
      return sendKey.current;
    },
    forget() {
      isUnsaved.current = false;
      saveDraft(name, null);
    },
    hear(standing, merge) {
      setStanding((earlier) => ({ seen: standing.seen, news: [...new Set([...earlier.news, ...standing.news])] }));
      if (merge) setSheet((earlier) => sheetOf({ roster: merge(earlier), paste: earlier.paste }));
    },
  };
}

/** A draft that was stored without its list's key. It is this list's if it was opened with one of its rows. */
function unnamedListDraft(offer: Offer, listed: Roster, name: string): SavedDraft | null {
  const saved = loadDraft(name);
  if (!saved) return null;
  const withTextIds = ({ players, ...design }: Roster): Roster => ({
    ...design,
    players: players.map((player) => ({ ...player, entryId: player.entryId && String(player.entryId) })),
  });
  const origin = withTextIds(JSON.parse(saved.origin));
  const ids = new Set(listed.players.map(({ entryId }) => entryId));
  if (!origin.players.some(({ entryId }) => entryId && ids.has(entryId))) return null;
  saveDraft(name, null);
  return { ...saved, roster: withTextIds(saved.roster), seen: seenOf(offer, origin) };
}

/** The colour, team name and crest that the coach tried on the product's own page. */
function designFromProductForm(offer: Offer): Partial<Sheet> {
  const saved: { entries: Entries } | null = JSON.parse(recall(`draft:${offer.product.id}`) ?? 'null');
  if (!saved) return {};
  const { choices, answers } = draftFrom(offer, saved.entries);
  return { choices, answers };
}
