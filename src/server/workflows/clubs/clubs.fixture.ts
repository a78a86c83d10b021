import { DAY } from '~/core/time/zone';
import { saveClub, saveStore, saveStoreItems, storeById } from '../../areas/clubs';
import { savePicture } from '../../areas/media';
import { kitShop } from '../checkout/kits.fixture';
import { NEW_YORK } from '../checkout/place-order.fixture';
import { png } from '../production/lettered.fixture';

const HAWKS = {
  name: 'River Hawks',
  crestId: null,
  colors: { main: '#1b2a52', second: '#d9261c' },
  contacts: [{ name: 'Dana Reyes', email: 'dana@hawks.example', phone: '' }],
  squads: [
    { key: 'u12', name: 'Under 12' },
    { key: 'u14', name: 'Under 14' },
  ],
  address: { ...NEW_YORK, company: 'River Hawks', city: 'Fresno', state: 'CA', postcode: '93721' },
};

/**
 * `kitShop`'s goods, and a store at `/club/hawks/` that is open for 14 days. Its items are navy: `jersey` ($59, and $8 for
 * the club), `shorts` ($35, 10%) and `kit` ($85, $10). The jersey and the kit ask for `name` ($6) and `number` ($4).
 */
export async function clubShop({ on = null, club = {}, store = {} } = {}) {
  const goods = await kitShop({ on });
  const { shop, ids } = goods;
  const navy = { choices: { pa_color: 'navy' }, fixed: {}, asked: [] };
  const lettered = { ...navy, fixed: { setup: { text: 'RIVER HAWKS' } }, asked: ['name', 'number'] };
  const crest = await png(64);
  const clubId = await shop.transaction(async (tx) =>
    saveClub(tx, { ...HAWKS, crestId: (await savePicture(tx, crest, {})).id, ...club }),
  );

  /** Another store of the same club, with the same items. */
  const openStore = async (changes = {}) => {
    const id = await shop.transaction(async (tx) => {
      const storeId = await saveStore(tx, {
        ...{ clubId, slug: 'hawks', title: 'River Hawks club store', welcome: '', passcode: '', minimumUnits: 0 },
        ...{ isPublished: true, isListed: false, allowsHome: false, hasUniqueNumbers: true },
        ...{ opensAt: tx.now() - DAY, closesAt: tx.now() + 14 * DAY, cutoff: null, ...changes },
      });
      await saveStoreItems(tx, storeId, [
        { ...lettered, productId: ids.adult, slug: 'jersey', name: 'Jersey', price: 5900, share: { amount: 800 } },
        { ...navy, productId: ids.shorts, slug: 'shorts', name: 'Shorts', price: 3500, share: { percent: '10' } },
        { ...lettered, productId: ids.kit, slug: 'kit', name: 'Kit', price: 8500, share: { amount: 1000 } },
      ]);
      return storeId;
    });
    await shop.catchUp();
    const whole = await storeById(shop, id);
    return { ...whole, items: Object.fromEntries(whole.items.map((item) => [item.slug, item])) };
  };
  const opened = await openStore(store);

  const changeStore = async (changes) => {
    await shop.transaction(async (tx) =>
      saveStore(tx, { ...(await storeById(tx, opened.store.id)).store, ...changes }),
    );
    await shop.catchUp();
  };
  return { ...goods, ...opened, openStore, changeStore };
}
