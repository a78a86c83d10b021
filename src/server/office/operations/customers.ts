import * as v from 'valibot';
import { ENTRY_LIMITS } from '~/core/orders/entries';
import { idInput, listInput, text } from '../../platform/inputs';
import { customerFile } from '../../views/customers/customer-file';
import { customerForm, findCustomers, NO_CUSTOMER } from '../../views/customers/customer-record';
import { listCustomers } from '../../views/customers/customers';
import { ordersAwaitingErasure } from '../../views/customers/unsettled-orders';
import { editCustomer } from '../../workflows/accounts/edit-customer';
import { eraseCustomer, exportCustomer } from '../../workflows/accounts/personal-data';
import { read, write } from '../operation';
import { choiceOf } from '../order-inputs';
import { dayInput, lineInput, payDaysInput } from '../terms-inputs';

const aCustomer = { id: v.pipe(v.number(NO_CUSTOMER), v.safeInteger(NO_CUSTOMER)) };

export const list = read({
  needs: 'sales',
  input: v.object({ ...listInput, kind: choiceOf(['account', 'guest']) }),
  run: ({ shop }, query) => listCustomers(shop, query),
});

export const show = read({
  needs: 'sales',
  input: v.object({ ...aCustomer, page: listInput.page }),
  run: ({ shop }, { id, page }) => customerFile(shop, id, page),
});

export const find = read({
  needs: 'sales',
  input: v.object({ search: listInput.search }),
  run: ({ shop }, { search }) => findCustomers(shop, search),
});

export const form = read({
  needs: 'sales',
  input: v.object({ id: v.optional(aCustomer.id) }),
  run: ({ shop }, { id }) => customerForm(shop, id ?? null),
});

const part = (name: string) => lineInput(name, ENTRY_LIMITS.line);

export const save = write({
  needs: 'sales',
  input: v.object({
    id: v.nullable(idInput),
    version: v.string(),
    email: text('The e-mail address', 254),
    phone: lineInput('The phone number', 40),
    billing: v.object({
      ...{ firstName: part('The first name'), lastName: part('The last name'), company: part('The organisation') },
      ...{ line1: part('The street'), line2: part('The second line'), city: part('The city') },
      ...{ state: part('The region'), postcode: part('The postcode') },
      country: v.pipe(v.string(), v.regex(/^[A-Z]{2}$/, 'Choose a country.')),
    }),
    notes: text('The notes', 5000),
    payDays: payDaysInput,
    taxExemption: part('The tax exemption'),
    taxExemptUntil: dayInput('The last day'),
  }),
  run: ({ shop }, entries) => shop.transaction((tx) => editCustomer(tx, entries)),
  audit: ({ id, payDays, taxExemption }, saved) => {
    const terms = [
      payDays === null ? 'not on account' : `${payDays} days to pay`,
      taxExemption ? 'tax-exempt' : 'taxed',
    ];
    return `${id === null ? 'Added' : 'Edited'} customer ${saved}: ${terms.join(', ')}`;
  },
});

/** A write, so that the audit log says who took a copy. Neither line names the person, as the log outlives them. */
export const personalData = write({
  needs: 'sales',
  input: v.object(aCustomer),
  run: ({ shop }, { id }) => exportCustomer(shop, id),
  discloses: true,
  audit: () => 'Exported a customer’s personal data',
});

export const erase = write({
  needs: 'sales',
  input: v.object(aCustomer),
  async run({ shop }, { id }) {
    await eraseCustomer(shop, id);
    return { waiting: await ordersAwaitingErasure(shop, id) };
  },
  audit: () => 'Erased a customer',
});
