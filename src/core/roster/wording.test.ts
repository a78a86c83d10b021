import { expect, it } from 'vitest';
import { customForm, jerseyForm } from '../pricing/quote.fixture';
import { listLinkText, listText } from '../text/item-list';
import { rosterText } from '../text/roster';
import { teamListText } from '../text/team-list';
import { type Phrasebook, translator } from '../text/wording';
import { wordedFor } from './wording';

const TROPHY = customForm([{ id: 'inscription', type: 'textarea', scope: 'unit' }]);
const titleOf = (form, text = {}) => translator(rosterText, wordedFor(form, { language: 'en', text }))('title');

it('speaks of a team only where each unit is a player’s', () => {
  expect([titleOf(jerseyForm), titleOf(TROPHY)]).toEqual(['Order for a team', 'Order from a list']);
});

it('leaves no word of teams in a trophy’s pages', () => {
  // These are said where no product is known.
  const general = ['noneTitle', 'noneText', 'goneTitle'];
  const wording = wordedFor(TROPHY, { language: 'en', text: {} });
  const books: Phrasebook[] = [rosterText, teamListText];
  const said = books.flatMap((book) =>
    Object.keys(book.messages)
      .filter((key) => !general.includes(key))
      .map((key) => translator(book, wording)(key, { player: 'Row 1' })),
  );
  expect(said.filter((phrase) => /player|roster|team|coach|jersey/i.test(phrase))).toEqual([]);
});

it('stands in only for phrases that exist', () => {
  expect(Object.keys(rosterText.messages)).toEqual(expect.arrayContaining(Object.keys(listText.messages)));
  expect(Object.keys(teamListText.messages)).toEqual(expect.arrayContaining(Object.keys(listLinkText.messages)));
});

it('keeps a translated shop in its language', () => {
  const german = { 'purchase.forTeam': 'Fürs Team', 'roster.title': 'Fürs Team bestellen' };
  expect(titleOf(TROPHY, german)).toBe('Fürs Team bestellen');
  expect(titleOf(TROPHY, { ...german, 'purchase.forList': 'Liste', 'list.title': 'Nach Liste' })).toBe('Nach Liste');
});
