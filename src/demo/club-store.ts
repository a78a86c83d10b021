import type { StoreItem } from '~/core/clubs/club';
import { DAY } from '~/core/time/zone';
import { saveClub, saveStore, saveStoreItems } from '~/server/areas/clubs';
import { savePicture } from '~/server/areas/media';
import type { Transaction } from '~/server/platform/shop';
import { COLORWAYS, crestAlone } from './artwork';

const NAVY = { choices: { pa_color: 'navy' }, fixed: {}, asked: [] };
const CREST = { crest: { crest: true } } as const;
const LETTERED = {
  ...NAVY,
  fixed: { team_name: { text: 'RIVER HAWKS' }, ...CREST },
  asked: ['player_name', 'player_number'],
};

const ITEMS: Omit<StoreItem, 'id' | 'storeId' | 'productId' | 'position'>[] = [
  {
    ...LETTERED,
    slug: 'adult-basketball-jersey',
    name: 'Adult Basketball Jersey',
    price: 5900,
    share: { amount: 800 },
  },
  {
    ...LETTERED,
    slug: 'youth-basketball-jersey',
    name: 'Youth Basketball Jersey',
    price: 4200,
    share: { amount: 600 },
  },
  { ...LETTERED, slug: 'basketball-kit', name: 'Basketball Kit', price: 8500, share: { amount: 1000 } },
  { ...NAVY, fixed: CREST, slug: 'team-hoodie', name: 'Team Hoodie', price: 5200, share: { percent: '10' } },
  { ...NAVY, slug: 'pro-game-shorts', name: 'Pro Game Shorts', price: 3600, share: { percent: '10' } },
  { ...NAVY, slug: 'team-cap', name: 'Team Cap', price: 2600, share: { amount: 400 } },
];

export async function seedClubStore(tx: Transaction, productIds: ReadonlyMap<string, number>): Promise<void> {
  const crest = await savePicture(tx, Buffer.from(crestAlone('hawks')), {
    alt: 'The River Hawks crest',
    title: 'River Hawks',
  });
  const clubId = await saveClub(tx, {
    name: 'River Hawks',
    crestId: crest.id,
    colors: { main: COLORWAYS.navy.base, second: COLORWAYS.navy.accent },
    contacts: [{ name: 'Dana Whitfield', email: 'dana@riverhawks.example', phone: '559 555 0142' }],
    squads: [
      { key: 'u12', name: 'Under 12' },
      { key: 'u14', name: 'Under 14' },
    ],
    address: {
      ...{ firstName: 'Dana', lastName: 'Whitfield', company: 'River Hawks', line1: '410 Riverside Court', line2: '' },
      ...{ city: 'Fresno', state: 'CA', postcode: '93721', country: 'US' },
    },
  });
  const storeId = await saveStore(tx, {
    ...{ clubId, slug: 'river-hawks', title: 'River Hawks club store' },
    welcome: 'This season’s kit, in our colours and with our crest. Order for each player, and collect it at training.',
    ...{ isPublished: true, isListed: false, passcode: '', allowsHome: false, hasUniqueNumbers: true },
    ...{ opensAt: tx.now(), closesAt: tx.now() + 14 * DAY, cutoff: null, minimumUnits: 0 },
  });
  const items = ITEMS.map((item) => {
    const productId = productIds.get(item.slug);
    if (productId === undefined) throw new Error(`The demo has no product "${item.slug}".`);
    return { ...item, productId };
  });
  await saveStoreItems(tx, storeId, items);
}
