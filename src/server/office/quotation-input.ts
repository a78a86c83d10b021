import * as v from 'valibot';
import { isEmailAddress } from '~/core/fields/email';
import { LIMITS } from '~/core/fields/limits';
import { MAX_AMOUNT } from '~/core/money/money';
import { ENTRY_LIMITS } from '~/core/orders/entries';
import { LONGEST_PURCHASE_ORDER } from '~/core/payments/terms';
import { QUOTATION_LIMITS, type QuotationDetails } from '~/core/quotations/details';
import { amount, listOf, text, whole } from '../platform/inputs';
import { dayInput, lineInput, payDaysInput } from './terms-inputs';

const part = lineInput('This', ENTRY_LIMITS.line);
const address = v.object({
  ...{ firstName: part, lastName: part, company: part, line1: part, line2: part },
  ...{ city: part, state: part, postcode: part, country: part },
});

const line = v.pipe(
  v.object({
    name: v.pipe(lineInput('The description', QUOTATION_LIMITS.name), v.nonEmpty('The description is missing.')),
    quantity: whole('The quantity', 1, LIMITS.unitsInLine),
    price: amount('The price'),
    taxed: v.boolean(),
  }),
  v.check(({ price, quantity }) => price * quantity <= MAX_AMOUNT, 'This line comes to too much.'),
);

const PERCENT = 'The deposit must be from 0 to 100 percent.';
/** So that a whole line at this price is still a whole number that can be counted on. */
const MOST_EACH = Math.floor(MAX_AMOUNT / 100);

export const detailsInput: v.GenericSchema<QuotationDetails> = v.object({
  email: v.pipe(
    text('The e-mail address', ENTRY_LIMITS.line),
    v.check((typed) => typed === '' || isEmailAddress(typed), 'Enter a valid e-mail address.'),
  ),
  phone: lineInput('The phone number', 40),
  billing: address,
  shipsElsewhere: v.boolean(),
  shipping: address,
  shippingId: text('The shipping method', 300),
  shippingCost: amount('The shipping'),
  prices: v.record(
    v.string(),
    v.nullable(v.pipe(amount('The price'), v.maxValue(MOST_EACH, 'The price is too large.'))),
  ),
  lines: listOf(line, QUOTATION_LIMITS.lines, 'lines'),
  dueOn: dayInput('The due date'),
  expiresOn: dayInput('The last day'),
  note: text('The note', QUOTATION_LIMITS.message),
  deposit: v.object({
    kind: v.picklist(['none', 'percent', 'amount']),
    percent: v.pipe(v.number(PERCENT), v.minValue(0, PERCENT), v.maxValue(100, PERCENT)),
    amount: amount('The deposit'),
  }),
  purchaseOrder: lineInput('The purchase order', LONGEST_PURCHASE_ORDER),
  payDays: payDaysInput,
  needsApproval: v.boolean(),
});
