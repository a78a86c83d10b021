import type { Address, Territory } from '../address/address';
import { townParts } from '../address/conventions';
import { partLabel } from '../address/labels';
import { tidyPostcode } from '../address/postcode-shapes';
import { contradictsPostcode } from '../address/regions';
import { isEmailAddress } from '../fields/email';
import { LONGEST_PURCHASE_ORDER } from '../payments/terms';
import type { CheckoutPhrase } from '../text/checkout';
import type { Say } from '../text/wording';
import { type AddressRole, ENTRY_LIMITS, type Entries, type EntryErrors } from './entries';

export interface AddressRules {
  countries: Territory[];
  /** Empty where addresses do not need one. */
  regions: Record<AddressRole, Territory[]>;
  postcodeNeeded: Record<AddressRole, boolean>;
}

export interface EntryRules extends AddressRules {
  hasTerms: boolean;
}

/** In the order of the form, up to the town. */
const PARTS = ['country', 'firstName', 'lastName', 'company', 'line1', 'line2'] as const;

/** What is wrong with the entries themselves. Countries and regions must already be codes where they were recognised. */
export function checkEntries(entries: Entries, rules: EntryRules, say: Say<CheckoutPhrase>): EntryErrors {
  const errors: EntryErrors = {};
  const { email, phone, note } = entries;
  if (email === '') errors.email = say('required', { label: say('email') });
  else if (!isEmailAddress(email)) errors.email = say('invalidEmail');
  if (phone !== '' && !isPhone(phone)) errors.phone = say('invalidPhone');

  for (const role of entries.shipsElsewhere ? (['billing', 'shipping'] as const) : (['billing'] as const)) {
    for (const part of [...PARTS, ...townParts(entries[role].country, true)]) {
      const problem = partProblem(entries[role], part, role, rules, say);
      if (problem) errors[`${role}.${part}`] = problem;
    }
  }

  if (note.length > ENTRY_LIMITS.note) errors.note = say('tooLong', { label: say('note'), limit: ENTRY_LIMITS.note });
  if ((entries.purchaseOrder ?? '').length > LONGEST_PURCHASE_ORDER) {
    errors.purchaseOrder = say('tooLong', { label: say('purchaseOrder'), limit: LONGEST_PURCHASE_ORDER });
  }
  if (rules.hasTerms && !entries.acceptsTerms) errors.acceptsTerms = say('termsNeeded');
  return errors;
}

export function isPhone(phone: string): boolean {
  return phone.length <= 40 && (phone.match(/\p{Nd}/gu)?.length ?? 0) >= 5;
}

function partProblem(
  address: Address,
  part: keyof Address,
  role: AddressRole,
  rules: AddressRules,
  say: Say<CheckoutPhrase>,
): string | null {
  const value = address[part];
  const regions = rules.regions[role];
  const country = rules.countries.find(({ code }) => code === address.country);
  const label = say(partLabel(part, address.country));
  if (part === 'country') return country ? null : say('unknownCountry');
  if (value === '') return isRequired(part, role, rules) ? say('required', { label }) : null;
  if (value.length > ENTRY_LIMITS.line) return say('tooLong', { label, limit: ENTRY_LIMITS.line });
  if (part === 'postcode' && tidyPostcode(value, address.country) === null) return say('invalid', { label });
  if (part === 'state' && country && regions.length > 0 && !regions.some(({ code }) => code === value)) {
    return say('unknownRegion', { label, country: country.name });
  }
  if (part === 'state' && regions.length > 0 && contradictsPostcode(address)) return say('otherRegion', { label });
  return null;
}

export function isRequired(part: keyof Address, role: AddressRole, rules: AddressRules): boolean {
  if (part === 'state') return rules.regions[role].length > 0;
  if (part === 'postcode') return rules.postcodeNeeded[role];
  return part !== 'company' && part !== 'line2';
}
