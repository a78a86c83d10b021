import { currencyFromKey } from '~/core/clubs/statement';
import { formatMoney, type Money } from '~/core/money/money';
import { currencyOf } from '~/core/settings/currency';
import { addPayout, lockAccount, markUndone, openEarnings, payoutsOf } from '../../areas/club-earnings';
import { EditConflict } from '../../platform/edit-guard';
import { Refusal } from '../../platform/refusal';
import type { Shop } from '../../platform/shop';
import { unpaidIn } from '../../views/organiser/accounts';
import { wholeStore } from '../../views/organiser/organiser-file';

interface PayoutRequest {
  storeId: number;
  /** These two are the account's, as the screen showed it. */
  currency: string;
  version: string;
  amount: Money;
  reference: string;
}

/** Closes a store's statement with a payment to its club, and gives the payout's id. What is left carries forward. */
export function recordPayout(shop: Shop, request: PayoutRequest): Promise<number> {
  const { storeId, currency, version, amount, reference } = request;
  return shop.transaction(async (tx) => {
    const { club, store } = await wholeStore(tx, storeId);
    await lockAccount(tx, club.id);
    const payouts = await payoutsOf(tx, club.id);
    const earlier = payouts.find((each) => each.version === version && each.undoneAt === null);
    if (earlier?.amount === amount && earlier.reference === reference) return earlier.id;

    const unpaid = unpaidIn(store, currency, await openEarnings(tx, store), payouts);
    const { due, broughtForward, earnings } = unpaid;
    const written = formatMoney(due, currencyFromKey(currency, currencyOf(tx.settings)));
    if (unpaid.version !== version) {
      throw new EditConflict(
        `The statement has changed since you opened it, and now comes to ${written}. Nothing was recorded.`,
      );
    }
    if (due <= 0) throw new Refusal('Nothing is due to the club.');
    if (amount <= 0 || amount > due) {
      const message = `The amount must be above zero, and at most the ${written} that is due.`;
      throw new Refusal(message, { amount: message });
    }
    const payout = { ...request, broughtForward, carriedForward: due - amount };
    return addPayout(tx, club.id, payout, earnings);
  });
}

/** Opens its statement again. A repeat changes nothing. */
export function undoPayout(shop: Shop, storeId: number, payoutId: number): Promise<void> {
  return shop.transaction(async (tx) => {
    const { club } = await wholeStore(tx, storeId);
    await lockAccount(tx, club.id);
    const standing = (await payoutsOf(tx, club.id)).filter(({ undoneAt }) => undoneAt === null);
    const payout = standing.find(({ id }) => id === payoutId);
    if (!payout) return;
    if (standing.some(({ id, currency }) => id > payoutId && currency === payout.currency)) {
      throw new EditConflict('The club has had a later payout, which starts from this one. Undo that first.');
    }
    await markUndone(tx, club.id, payoutId);
  });
}
