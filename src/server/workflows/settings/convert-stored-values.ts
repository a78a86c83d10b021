import { hasNoDecimals } from '~/core/money/currencies';
import { formatMoney, MAX_AMOUNT } from '~/core/money/money';
import { type Rescale, rescaleMoney } from '~/core/money/rescale';
import { currencyOf } from '~/core/settings/currency';
import type { Settings } from '~/core/settings/schema';
import { rescaleZones } from '~/core/shipping/rescale';
import type { ShippingZone } from '~/core/shipping/zones';
import { DAY, instantOf, wallClock } from '~/core/time/zone';
import { rescaleSchedules } from '../../areas/bookings';
import { moveSaleDates, rescaleKits, rescalePrices } from '../../areas/catalog';
import { rescaleStoreItems } from '../../areas/clubs';
import { moveCouponDates, rescaleCoupons } from '../../areas/coupons';
import { keepingDemo, rescaleDemoZones } from '../../areas/demo-data';
import { rescaleFieldSets } from '../../areas/fields';
import { CURRENCY } from '../../platform/currency-lock';
import { lockExclusive } from '../../platform/db/locks';
import { Refusal } from '../../platform/refusal';
import type { Transaction } from '../../platform/shop';

/** Keeps the figure of every stored amount through a change of decimal places, and gives the zones likewise. Orders hold their own currency. */
export async function rescaleAmounts(
  tx: Transaction,
  before: Settings,
  after: Settings,
  zones: readonly ShippingZone[],
): Promise<ShippingZone[]> {
  const [from, to] = [currencyOf(before), currencyOf(after)];
  const rounding: Rescale = (amount) => rescaleMoney(amount, from.decimals, to.decimals);
  // In a new currency every price must be looked at anyway, and a fraction of a yen was never payable.
  const mayRound = from.code !== to.code || hasNoDecimals(to.code);
  const rescale: Rescale = (amount) => {
    const rescaled = rounding(amount);
    const isRounded = rescaleMoney(rescaled, to.decimals, from.decimals) !== amount;
    if (Math.abs(rescaled) > MAX_AMOUNT) refuse(`the amount ${formatMoney(amount, from)} would be too large to store.`);
    if (isRounded && !mayRound) {
      refuse(
        `${formatMoney(amount, from)} would be rounded. First make every price, charge and coupon a whole amount.`,
      );
    }
    return rescaled;
  };

  await lockExclusive(tx, CURRENCY);
  await keepingDemo(tx, async () => {
    for (const each of [
      rescalePrices,
      rescaleKits,
      rescaleFieldSets,
      rescaleSchedules,
      rescaleCoupons,
      rescaleStoreItems,
    ])
      await each(tx, rescale);
  });
  await rescaleDemoZones(tx, rounding);
  return rescaleZones(zones, rescale);
}

function refuse(reason: string): never {
  const message = `Decimal places cannot change, as ${reason}`;
  throw new Refusal(message, { currency_decimals: message });
}

/** A sale or coupon that starts or ends with a day does so on the new clock too. Any other instant stays. */
export function keepDays(tx: Transaction, fromZone: string, toZone: string): Promise<void> {
  const move = (instant: number) => {
    const wall = wallClock(instant, fromZone);
    const sinceMidnight = wall.getTime() % DAY;
    // An import's days end at 23:59:59, and an editor's a fraction later.
    return sinceMidnight === 0 || sinceMidnight >= DAY - 1000 ? instantOf(wall, toZone) : instant;
  };
  return keepingDemo(tx, async () => {
    await moveSaleDates(tx, move);
    await moveCouponDates(tx, move);
  });
}
