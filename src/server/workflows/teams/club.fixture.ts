import { answers } from '~/core/pricing/quote.fixture';
import { seenOf } from '~/core/roster/merge';
import { saveFieldSet } from '../../areas/fields';
import { receiveUpload } from '../../areas/uploads';
import { stillShop } from '../accounts/sign-in.fixture';
import { sell } from '../checkout/place-order.fixture';
import * as teams from '.';

const CREST = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9"/></svg>';
const FIELDS = [
  { id: 'crest', type: 'file', label: 'Crest' },
  { id: 'name', type: 'text', label: 'Name', scope: 'unit' },
  { id: 'number', type: 'text', label: 'Number', scope: 'unit', constraints: { maxLength: 2 } },
];

export const player = (name: string, number = '', entryId?: string) => ({
  size: '',
  answers: answers({ name, number }),
  entryId,
});
export const names = (entries) => entries.map((entry) => entry.answers.name.text);

export async function club(players = []) {
  const shop = await stillShop();
  const itemId = await sell(shop, 4000, undefined, { name: 'Jersey' });
  await shop.transaction((tx) =>
    saveFieldSet(tx, { name: 'Printing', kind: 'B', fields: FIELDS }, { itemIds: [itemId] }),
  );
  const terms = await teams.rosterTerms(shop, itemId);
  const coach = { visitorId: 'coach', address: '192.0.2.1' };
  const crest = await receiveUpload(shop, coach, terms.form.fields[0], new File([CREST], 'hawks.svg'));
  const roster = { choices: {}, answers: { crest: { files: [crest] } }, players };
  const key = await teams.startTeamList(shop, coach, { terms, roster, source: null });
  const { shareKey } = await teams.viewAsCoach(shop, key);
  const sender = (visitorId: string) => ({ ...coach, visitorId, shareKey });
  const open = async (source = { kind: 'list', key }) => {
    const opened = await teams.openRoster(shop, 'coach', terms, source);
    return { ...opened, seen: seenOf(terms, opened.roster) };
  };
  return {
    ...{ shop, key, shareKey, crest, terms, sender, open },
    join: (visitorId: string, who, seen?) => teams.saveEntry(shop, sender(visitorId), who, seen),
    seenIn: (entry) => seenOf(terms, { choices: {}, answers: {}, players: [entry] }),
    save: (opened) => teams.saveReview(shop, 'coach', { terms, ...opened }),
    entries: async () => (await teams.viewAsCoach(shop, key)).entries,
    change: (kind) => teams.changeTeamList(shop, key, { kind }),
    add: async (opened?, cartId = 'coach') =>
      (await teams.addTeam(shop, cartId, { terms, ...(opened ?? (await open())) })).cart,
  };
}
