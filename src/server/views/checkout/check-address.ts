import { type Address, blankAddress } from '~/core/address/address';
import { cleanText } from '~/core/fields/clean';
import { checkEntries } from '~/core/orders/check-entries';
import { blankEntries } from '~/core/orders/entries';
import { checkoutText } from '~/core/text/checkout';
import { translator } from '~/core/text/wording';
import type { Context } from '../../platform/context';
import { recognise } from './quote-checkout';
import { addressRules } from './rules-in-force';

interface CheckedAddress {
  address: Address;
  /** Each is at a path such as `address.city`. */
  problems: [path: string, message: string][];
}

/** Tidies an address, and holds it to the checkout's rules. */
export async function checkAddress(ctx: Context, typed: Address): Promise<CheckedAddress> {
  const tidied = blankAddress('');
  for (const part of Object.keys(tidied) as (keyof Address)[]) tidied[part] = cleanText(typed[part]);
  const address = recognise(ctx, tidied);
  const entries = { ...blankEntries(address.country), billing: address };
  const rules = { ...(await addressRules(ctx, entries)), hasTerms: false };
  const errors = Object.entries(checkEntries(entries, rules, translator(checkoutText, ctx.settings)));
  const own = errors.filter(([name]) => name.startsWith('billing.'));
  return { address, problems: own.map(([name, message]) => [name.replace('billing', 'address'), message]) };
}
