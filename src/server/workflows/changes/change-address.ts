import { type Address, isSameAddress } from '~/core/address/address';
import { addressLines } from '~/core/address/conventions';
import type { Draft } from '~/core/changes/draft';
import { addressLock } from '~/core/changes/rights';
import { boxAddress } from '~/core/clubs/club-address';
import type { EditorKind } from '~/core/orders/change';
import { methodsAt, type Parcel, type ShippingOption, shippingOptions } from '~/core/shipping/options';
import { changeText } from '~/core/text/changes';
import { checkoutText } from '~/core/text/checkout';
import { clubText } from '~/core/text/clubs';
import { translator } from '~/core/text/wording';
import { countryName } from '../../areas/geography';
import type { Context } from '../../platform/context';
import { checkAddress } from '../../views/checkout/check-address';
import { requireClub } from '../../views/clubs/require';

function refuse(draft: Draft, input: string | null, message: string): null {
  draft.problems.push({ position: null, row: null, input, message });
  return null;
}

/** Holds a new address to the checkout's rules. Null when it is the old one, or has problems. */
export async function changeAddress(
  ctx: Context,
  draft: Draft,
  editor: EditorKind,
  typed: Address,
): Promise<Address | null> {
  const { order } = draft;
  const say = translator(changeText, ctx.settings);
  const isOld = (address: Address) => order.shipping !== null && isSameAddress(address, order.shipping);
  const { address, problems } = await checkAddress(ctx, typed);
  if (isOld(typed) || isOld(address)) return null;
  if (!order.shipping || editor === 'coach') return refuse(draft, 'address', say('notAllowed'));
  if (order.store?.toClub) {
    const club = editor === 'staff' && (await requireClub(ctx, order.store.clubId));
    if (!club || !isSameAddress(typed, boxAddress(club))) {
      return refuse(draft, 'address', translator(clubText, ctx.settings)('addressIsClubs'));
    }
  }
  const lock = addressLock(order, editor);
  if (lock) return refuse(draft, 'address', say(lock));

  for (const [path, message] of problems) refuse(draft, path, message);
  if (problems.length > 0) return null;

  const written = (each: Address) => addressLines(each, countryName(each.country, ctx.settings.language)).join(', ');
  const texts = { was: written(order.shipping), now: written(address) };
  draft.entries.push({ kind: 'address', subject: say('address'), label: '', ...texts, amount: 0 });
  return address;
}

/**
 * The shipping to a new address. Within its zone it stays as sold. In another, it is the method of the same name or
 * else the cheapest, and its cost moves by as much as the two zones differ today.
 */
export function shippingTo(
  { settings }: Context,
  draft: Draft,
  address: Address,
  parcel: Parcel & { isFree: boolean },
): ShippingOption | null {
  const { shipping: from, totals, shipments, charges } = draft.order;
  const sold = totals.shipping;
  const zones = settings.shipping_zones;
  if (!from || zones.length === 0 || draft.order.store?.toClub) return sold;
  const [was, now] = [methodsAt(zones, from), methodsAt(zones, address)];
  const isSamePlace = (['country', 'state', 'postcode'] as const).every((part) => from[part] === address[part]);
  if (was === now || isSamePlace) return sold;

  const alike = (options: ShippingOption[]) => options.find(({ label }) => label === sold?.label);
  const offered = (methods: typeof now) =>
    shippingOptions(methods, parcel, parcel.isFree).filter(({ pickup }) => !pickup);
  const option = alike(offered(now)) ?? offered(now)[0];
  if (!option) return refuse(draft, 'address', translator(checkoutText, settings)('undeliverable'));
  // Shipping that a parcel has used, or that was refunded, is settled.
  if (shipments.length > 0 || charges.some(({ group, creditId }) => group === null && creditId !== null)) return sold;

  const today = alike(offered(was))?.cost ?? sold?.cost ?? 0;
  const cost = option.cost === 0 ? 0 : Math.max(0, (sold?.cost ?? 0) + option.cost - today);
  if (option.label !== sold?.label || cost !== sold.cost) {
    const [subject, amount] = [translator(changeText, settings)('shipping'), cost - (sold?.cost ?? 0)];
    draft.entries.push({ kind: 'shipping', subject, label: '', was: sold?.label ?? '', now: option.label, amount });
  }
  return { ...option, cost };
}
