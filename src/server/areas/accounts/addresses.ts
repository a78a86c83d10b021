import { isDeepStrictEqual } from 'node:util';
import type { Account, AddressBook } from '~/core/accounts/account';
import { blankAddress } from '~/core/address/address';
import { addressLines } from '~/core/address/conventions';
import type { Entries } from '~/core/orders/entries';
import type { Order } from '~/core/orders/order';
import type { Context } from '../../platform/context';
import type { Transaction } from '../../platform/shop';
import { countryName, homeCountry } from '../geography';
import { accountOf } from './store';
import { db } from './tables';

/** What an account knows of the checkout form. Nothing, for a guest. */
export async function savedEntries(ctx: Context, visitorId: string): Promise<Partial<Entries>> {
  const account = await accountOf(ctx, visitorId);
  if (!account) return {};
  const { email, firstName, lastName, addresses } = account;
  if (!addresses) return { email, billing: { ...blankAddress(homeCountry(ctx.settings)), firstName, lastName } };
  const { phone, billing, shipping } = addresses;
  return { email, phone, billing, ...(shipping && { shipping, shipsElsewhere: true }) };
}

/** The lines of the address that an account's parcels go to. */
export function parcelAddress({ settings }: Context, { addresses }: Account): string[] | null {
  const address = addresses?.shipping ?? addresses?.billing;
  return address ? addressLines(address, countryName(address.country, settings.language)) : null;
}

export async function saveAddresses(tx: Transaction, accountId: number, book: AddressBook): Promise<void> {
  await db(tx)
    .updateTable('accounts')
    .set({ addresses: JSON.stringify(book) })
    .where('id', '=', accountId)
    .execute();
}

/** An order fills an empty address book. A shipping address is kept only where it is another than the billing one. */
export async function rememberAddresses(tx: Transaction, order: Order): Promise<void> {
  const { accountId, phone, billing } = order;
  if (accountId === null) return;
  const shipping = order.store?.toClub || isDeepStrictEqual(order.shipping, billing) ? null : order.shipping;
  await db(tx)
    .updateTable('accounts')
    .set({ addresses: JSON.stringify({ phone, billing, shipping } satisfies AddressBook) })
    .where('id', '=', accountId)
    .where('addresses', 'is', null)
    .execute();
}
