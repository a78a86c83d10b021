import { expect, it } from 'vitest';
import { standingDoubts, withStoredDoubt } from './doubts';
import { readRosterText } from './read-roster';
import type { Player } from './roster';
import { brief, layout, say } from './roster.fixture';
import { settledUses, takeAgain, takeIn, takeInstead } from './take-in';

const read = (text: string, uses?: string[]) => readRosterText(layout, text, say, { uses });
const cellsInDoubt = (player: Player) => standingDoubts(player)?.map(({ cell }) => cell);
const typed = (player: Player, id: string, text: string) => ({
  ...player,
  answers: { ...player.answers, [id]: { text } },
});

it('settles only the doubts of the cell that was changed', () => {
  const [lee] = read('Lee 5 or 6 S').players;
  expect(cellsInDoubt({ ...lee, size: 'm' })).toEqual(['player_number', 'player_name']);
  expect(cellsInDoubt(typed(lee, 'player_name', ' Lee '))).toEqual(['player_number', 'player_name']);
  const numbered = typed(lee, 'player_number', '5');
  expect(cellsInDoubt(numbered)).toEqual(['player_name']);
  expect(cellsInDoubt(typed(numbered, 'player_name', 'Leeson'))).toBeUndefined();
});

it('leaves a doubt of the whole row standing, whatever is typed', () => {
  const [twice] = read('Name,Number,Size,Qty\nBo,7,M,2').players;
  expect(cellsInDoubt({ ...typed(twice, 'player_name', 'Kim'), size: 's' })).toEqual([':row']);
});

it('keeps the marks of a draft that has one doubt for each row', () => {
  const stored = { size: '', answers: { player_name: { text: 'Lee or' } }, doubt: 'Look.' };
  expect(cellsInDoubt({ ...withStoredDoubt(stored), size: 'm' })).toEqual([':row']);
  const sizeless = withStoredDoubt({ ...stored, sizeSettles: true });
  expect([cellsInDoubt(sizeless), cellsInDoubt({ ...sizeless, size: 'm' })]).toEqual([[':size'], undefined]);
});

const SHEET = 'First,Last,No.,Size,Qty\nAnn,Alder,9,M,1\nBo,Birch,7,5XL,1\nCy,Cedar,3,S,2\nDi,Dunn,4,S,1\nEd,Elm,5,S,2';
const BOTH_NAMES = ['player_name', 'player_name', 'player_number', ':size', ':quantity'];

it('keeps what the coach typed, confirmed and removed when the columns change', () => {
  const first = takeIn(layout, [], read('Zed 1 L'), say).added;
  const { kept, added } = takeIn(layout, first, read(SHEET), say);
  const [ann, bo, cy, , ed] = added;
  const rows = [...kept, typed(ann, 'player_name', 'Annie'), { ...bo, size: '2xl' }, { ...cy, doubts: undefined }, ed];
  const again = takeAgain(layout, rows, read(SHEET), read(SHEET, BOTH_NAMES), say);
  expect(again.kept.map(brief)).toEqual(['Zed|1|l', 'Annie|9|m', 'Bo Birch|7|2xl', 'Cy Cedar|3|s', 'Ed Elm|5|s?']);
  expect(again.report.lines).toEqual(['4 players added. 1 row needs a look.']);
});

it('replaces only the players that were last read with those of another sheet', () => {
  const { kept, added } = takeIn(layout, read('Zed 1 L').players, read(SHEET), say);
  const instead = takeInstead(layout, [...kept, ...added], read('Kim 2 S'), say);
  expect([...instead.kept, ...instead.added].map(brief)).toEqual(['Zed|1|l', 'Kim|2|s']);
});

it('moves a use to the column that it is given to, and lets only the name have two', () => {
  const before = ['', 'player_name', ':size', ''];
  expect(settledUses(layout, before, ['player_name', 'player_name', ':size', ':size'])).toEqual([
    'player_name',
    'player_name',
    '',
    ':size',
  ]);
});
