import { canonicalEmail } from '~/core/accounts/account';
import type { CustomerRecord } from '~/core/accounts/customer-record';
import { isEmailAddress } from '~/core/fields/email';
import { checkEntries, isPhone } from '~/core/orders/check-entries';
import { blankEntries } from '~/core/orders/entries';
import { checkoutText } from '~/core/text/checkout';
import { translator } from '~/core/text/wording';
import { addCustomer, customerIdOf, lockCustomer, saveRecord, storedRecord } from '../../areas/customers';
import type { Context } from '../../platform/context';
import { guardEdit } from '../../platform/edit-guard';
import { Refusal } from '../../platform/refusal';
import type { Transaction } from '../../platform/shop';
import { recognise } from '../../views/checkout/quote-checkout';
import { addressRules } from '../../views/checkout/rules-in-force';
import { type CustomerForm, isEmailFixed, requireCustomer } from '../../views/customers/customer-record';

const TAKEN = 'There is already a customer with this e-mail address.';

function refuseEmail(problem: string): never {
  throw new Refusal(problem, { email: problem });
}

/** Saves a customer's record, or makes one. Orders that are placed keep their own terms. Gives the customer's id. */
export async function editCustomer(
  tx: Transaction,
  { id, version, ...typed }: CustomerForm['entries'],
): Promise<number> {
  const record = { ...typed, email: canonicalEmail(typed.email), billing: recognise(tx, typed.billing) };
  const problems = await problemsOf(tx, record);
  if (Object.keys(problems).length > 0) throw new Refusal('The customer was not saved.', problems);

  if (id !== null) {
    await lockCustomer(tx, id);
    const customer = await requireCustomer(tx, id);
    await guardEdit(tx, `customer ${id}`, version, () => storedRecord(tx, id));
    if (record.email !== customer.email) {
      if (isEmailFixed(customer)) refuseEmail('Their orders or their account go by this address, so it cannot change.');
      if ((await customerIdOf(tx, record.email)) !== null) refuseEmail(TAKEN);
    }
  }
  const saved = id ?? (await addCustomer(tx, record.email)) ?? refuseEmail(TAKEN);
  await saveRecord(tx, saved, record);
  return saved;
}

async function problemsOf(ctx: Context, record: CustomerRecord): Promise<Record<string, string>> {
  const { email, phone, billing, taxExemption, taxExemptUntil } = record;
  const entries = { ...blankEntries(billing.country), billing };
  const rules = { ...(await addressRules(ctx, entries)), hasTerms: false };
  const errors = checkEntries(entries, rules, translator(checkoutText, ctx.settings));
  // Staff may not know all of an address yet, but what they enter must be right.
  const problems = Object.fromEntries(
    (['state', 'postcode'] as const).flatMap((part) => {
      const error = billing[part] && errors[`billing.${part}`];
      return error ? [[`billing.${part}`, error]] : [];
    }),
  );
  if (!isEmailAddress(email)) problems.email = 'Enter a valid e-mail address.';
  if (phone !== '' && !isPhone(phone)) problems.phone = 'Enter a valid phone number.';
  if (!billing.firstName && !billing.lastName && !billing.company) {
    problems['billing.firstName'] = 'Enter a name or an organisation.';
  }
  if (taxExemptUntil && !taxExemption) problems.taxExemption = 'Name the certificate or reason, or clear its last day.';
  return problems;
}
