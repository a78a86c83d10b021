import { readFileSync } from 'node:fs';
import { characterCount } from '../fields/characters';
import { readRosterText } from './read-roster';
import { UnreadableRoster } from './reader';
import { type Player, textOf } from './roster';
import { brief, layout, say } from './roster.fixture';

export interface Score {
  /** Lines or sheets. */
  inputs: number;
  rows: number;
  clean: number;
  /** Rows that passed and should not have, and players who were lost without a word. */
  wrong: string[];
  /** Clean rows that were marked or refused. */
  held: string[];
}

const fileText = (name: string) => readFileSync(new URL(`corpus/${name}`, import.meta.url), 'utf8');

/** Null when the text is refused. */
function playersIn(text: string): Player[] | null {
  try {
    return readRosterText(layout, text, say).players;
  } catch (error) {
    if (error instanceof UnreadableRoster) return null;
    throw error;
  }
}

/** A result is `NAME|NUMBER|SIZE clean`, the same with `messy`, or `?`. `First/Last` allows either, or both. */
function isRight(player: Player, result: string): boolean {
  const [name = '', ...rest] = result
    .replace(/ +(?:clean|messy)$/, '')
    .normalize()
    .split('|');
  const parts = name.split('/');
  const names = [...parts, parts.join(' '), parts.toReversed().join(' ')];
  return names.some((each) => brief(player).replace('?', '') === [each, ...rest].join('|'));
}

/** The field's own rule marks such a row and bars its order, so the reader need not. */
function isTooLong(player: Player): boolean {
  return characterCount(textOf(player, layout.name)) > (layout.name?.constraints.maxLength ?? Number.POSITIVE_INFINITY);
}

/** Results are matched in order. A marked row too many, as a line of small talk makes, harms nobody. */
function tally(score: Score, label: string, text: string, results: string[]): void {
  const players = playersIn(text);
  const left = [...(players ?? [])];
  score.inputs += 1;
  for (const [at, result] of results.entries()) {
    const hasSpare = () => left.length > results.length - at;
    while (result !== '?' && hasSpare() && left[0]?.doubts && !isRight(left[0], result)) left.shift();
    // A line that must not pass may also have been named as a title.
    const isPassedOver = result === '?' && left.length < results.length - at && !left[0]?.doubts;
    const player = isPassedOver ? undefined : left.shift();
    const found = `${label}: ${result} was read as ${player ? brief(player) : 'nothing'}`;
    const isClean = !/^\?$| messy$/.test(result);
    score.rows += 1;
    score.clean += Number(isClean);
    if (result === '?' && player && isTooLong(player)) continue;
    if (player ? !player.doubts && !isRight(player, result) : players && result !== '?') score.wrong.push(found);
    else if (isClean && (!player || player.doubts)) score.held.push(found);
  }
  for (const player of left) if (!player.doubts) score.wrong.push(`${label}: ${brief(player)} is nobody`);
}

/** Each line is `INPUT => RESULT`, and is pasted alone. */
export function scoreLines(file: string): Score {
  const score: Score = { inputs: 0, rows: 0, clean: 0, wrong: [], held: [] };
  for (const line of fileText(file).split('\n')) {
    const [, input, result] = /^(.*) => (.*)$/.exec(line) ?? [];
    if (input && result) tally(score, input, input, [result.trim()]);
  }
  return score;
}

/** Each sheet is `=== title`, its text, `--- expected`, and a result for each player. */
export function scoreSheets(file: string): Score {
  const score: Score = { inputs: 0, rows: 0, clean: 0, wrong: [], held: [] };
  for (const sheet of fileText(file).split(/^=== /m).slice(1)) {
    const [title = '', ...lines] = sheet.split('\n');
    const end = lines.indexOf('--- expected');
    const results = lines
      .slice(end + 1)
      .map((line) => line.trim())
      .filter(Boolean);
    tally(score, title, lines.slice(0, end).join('\n'), results);
  }
  return score;
}
