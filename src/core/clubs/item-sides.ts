import type { ProofSide } from '../lettering/proof';
import { clubText } from '../text/clubs';
import { kitText } from '../text/kits';
import { translator, type Wording } from '../text/wording';
import type { ClubStore } from './club';
import type { Goods, ItemEntries } from './entries';
import { garmentSides } from './garment-sides';
import { asStoreItem } from './item-terms';

/** Each of an item's garments from every side, with the club's own prints. One without print areas is its picture. */
export function itemSides(goods: Goods, entries: ItemEntries, place: ClubStore, wording: Wording): ProofSide[][] {
  const item = { ...entries, id: 0, storeId: place.store.id, slug: '', position: 0 };
  const { product, form, lettering } = asStoreItem(goods, item, place, translator(clubText, wording));
  const sides = garmentSides({ form, lettering }, item.choices, [], translator(kitText, wording));
  if (sides.length > 0) return sides;
  return product.pictures
    .slice(0, 1)
    .map((picture) => [{ name: item.name, picture, plain: null, areas: [], prints: [] }]);
}
