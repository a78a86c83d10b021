import { type ClubStore, type ShareRule, storePath } from '~/core/clubs/club';
import { itemProblems } from '~/core/clubs/item-problems';
import { itemSides } from '~/core/clubs/item-sides';
import { nextClose, type StoreState, storeState } from '~/core/clubs/schedule';
import type { ProofSide } from '~/core/lettering/proof';
import type { Money } from '~/core/money/money';
import type { WholeStore } from '../../areas/clubs';
import type { Context } from '../../platform/context';
import { type QrCode, qrCode } from '../../platform/qr-code';
import { goodsById } from './goods';
import { requireStore } from './require';
import { hasOrders } from './store-use';

export interface ShownItem {
  id: number;
  name: string;
  price: Money;
  share: ShareRule;
  /** Of each of its garments. */
  fronts: ProofSide[];
  problems: string[];
}

export interface StoreFile extends ClubStore {
  state: StoreState;
  /** Its next close or, once it has closed, its last. */
  closesAt: number;
  link: string;
  qr: QrCode;
  items: ShownItem[];
  hasOrders: boolean;
}

export async function storeFile(ctx: Context, id: number, origin: string): Promise<StoreFile> {
  const whole = await requireStore(ctx, id);
  const { club, store } = whole;
  const link = origin + storePath(store);
  return {
    ...{ club: { ...club, organiserKey: '' }, store, link, qr: qrCode(link, 'M'), state: storeState(store, ctx.now()) },
    closesAt: nextClose(store, ctx.now(), ctx.settings.time_zone),
    items: await shownItems(ctx, whole),
    hasOrders: await hasOrders(ctx, id),
  };
}

export async function shownItems(ctx: Context, whole: WholeStore): Promise<ShownItem[]> {
  const all = await goodsById(
    ctx,
    whole.items.map(({ productId }) => productId),
  );
  return whole.items.map((item) => {
    const { id, name, price, share } = item;
    const goods = all.get(item.productId);
    const problems = itemProblems(goods, item, whole.club.crest !== null, ctx.settings).map(([, message]) => message);
    const fronts = goods ? itemSides(goods, item, whole, ctx.settings).flatMap((sides) => sides.slice(0, 1)) : [];
    return { id, name, price, share, fronts, problems };
  });
}
