import type { Offer } from '../catalog/offer';
import type { TeamListPhrase } from '../text/team-list';
import type { Say } from '../text/wording';
import { isBlank, type Layout, layoutOf, type Player, type Roster } from './roster';
import { designCells, playerCells, playerName, type RowCell } from './row-cells';

type Goods = Pick<Offer, 'product' | 'form'>;

/**
 * What a writer knows a team list to hold, by row and cell. A cell has more than one value while a save is unanswered,
 * since the list may or may not have taken it. A cell that is not named was empty.
 */
export type Seen = Record<string, string[]>;

interface Merged<Result> {
  merged: Result;
  /** What others changed meanwhile, in sentences. */
  news: string[];
  /** Whether a change of the writer's gave way to another's. */
  clashed: boolean;
}

const DESIGN = '-';
/** That a row is on the list is a value like its others. */
const LISTED = 'listed';

const placeOf = (rowId: string, cellId = '') => `${rowId} ${cellId}`;
const valuesAt = (seen: Seen, rowId: string, cellId?: string) => seen[placeOf(rowId, cellId)] ?? [''];

export function seenOf({ product, form }: Goods, roster: Roster): Seen {
  const layout = layoutOf(product, form);
  const cells = playerCells(layout);
  const seen: Seen = {};
  const note = (place: string, value: string) => {
    if (value) seen[place] = [value];
  };
  for (const { id, read } of designCells(layout, form)) note(placeOf(DESIGN, id), read(roster));
  for (const player of roster.players) {
    if (!player.entryId || isBlank(layout, player)) continue;
    note(placeOf(player.entryId), LISTED);
    for (const { id, read } of cells) note(placeOf(player.entryId, id), read(player));
  }
  return seen;
}

/** For a writer who has sent `sent`, and does not know whether it arrived. */
export function seenEither(seen: Seen, sent: Seen): Seen {
  const places = Object.keys({ ...seen, ...sent });
  return Object.fromEntries(
    places.map((place) => [place, [...new Set([seen[place] ?? [''], sent[place] ?? ['']].flat())]]),
  );
}

/**
 * Puts a writer's roster together with the list as it now is, by row id and cell by cell. Each side keeps what it
 * changed. Where both changed one cell, the list's value stays and the writer is told.
 */
export function mergeRoster(
  { product, form }: Goods,
  seen: Seen,
  mine: Roster,
  theirs: Roster,
  say: Say<TeamListPhrase>,
): Omit<Merged<Roster>, 'clashed'> {
  const layout = layoutOf(product, form);
  const cells = playerCells(layout);
  const design = mergeCells(designCells(layout, form), seen, DESIGN, mine, theirs, say('theTeam'), say);
  const listed = new Map(
    theirs.players.flatMap((row) => (row.entryId && !isBlank(layout, row) ? [[row.entryId, row]] : [])),
  );
  const news = design.news;

  const players = mine.players.flatMap((row) => {
    if (!row.entryId || isBlank(layout, row)) return row;
    const stored = listed.get(row.entryId);
    listed.delete(row.entryId);
    if (stored) {
      const result = mergeCells(cells, seen, row.entryId, row, stored, playerName(layout, stored), say);
      news.push(...result.news);
      return result.merged;
    }
    if (valuesAt(seen, row.entryId).includes('')) return row;
    news.push(say('hasLeft', { player: playerName(layout, row) }));
    return [];
  });

  const returning = [...listed].filter(([id, row]) => {
    const wasSeen = valuesAt(seen, id).includes(LISTED);
    if (wasSeen && cells.every((cell) => valuesAt(seen, id, cell.id).includes(cell.read(row)))) return false;
    news.push(say(wasSeen ? 'notRemoved' : 'hasJoined', { player: playerName(layout, row) }));
    return true;
  });
  const back = new Map(returning);
  const all = [...players.filter(({ entryId = '' }) => !back.has(entryId)), ...back.values()];
  return { merged: { ...design.merged, players: all }, news };
}

/** The same for one row, as its player saves it. */
export function mergePlayer(
  layout: Layout,
  seen: Seen,
  mine: Player,
  theirs: Player & { entryId: string },
  say: Say<TeamListPhrase>,
): Merged<Player> {
  return mergeCells(playerCells(layout), seen, theirs.entryId, mine, theirs, playerName(layout, theirs), say);
}

/** The list's row with every change of the writer's, even those that clash. */
export function withChanges(layout: Layout, seen: Seen, mine: Player, theirs: Player & { entryId: string }): Player {
  return playerCells(layout)
    .filter(({ id, read }) => !valuesAt(seen, theirs.entryId, id).includes(read(mine)))
    .reduce((row, { copy }) => copy(row, mine), theirs);
}

export function isSamePlayer(layout: Layout, one: Player, other: Player): boolean {
  return playerCells(layout).every(({ read }) => read(one) === read(other));
}

function mergeCells<Row>(
  cells: RowCell<Row>[],
  seen: Seen,
  rowId: string,
  mine: Row,
  theirs: Row,
  player: string,
  say: Say<TeamListPhrase>,
): Merged<Row> {
  const result: Merged<Row> = { merged: mine, news: [], clashed: false };
  for (const { id, label, read, show, copy } of cells) {
    const known = valuesAt(seen, rowId, id);
    if (read(mine) === read(theirs) || known.includes(read(theirs))) continue;
    const clashes = known.some((value) => value !== read(mine));
    const values = { player, label, theirs: show(theirs) || '–', mine: show(mine) || '–' };
    result.merged = copy(result.merged, theirs);
    result.news.push(say(clashes ? 'clash' : 'wasChanged', values));
    result.clashed ||= clashes;
  }
  return result;
}
