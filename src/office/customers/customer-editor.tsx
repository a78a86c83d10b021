import type { ReactElement } from 'react';
import type { Address } from '~/core/address/address';
import type { CustomerForm } from '~/server/views/customers/customer-record';
import { AddressFields } from '../changes/address-card';
import { LongTextField, NumberField, TextField } from '../forms/controls';
import { Form } from '../forms/form';
import { customerPath } from '../orders/operations';
import { Card, Page, Row } from '../shell/layout';
import { customers } from './operations';

export function CustomerEditor({ data }: { data: CustomerForm }): ReactElement {
  const { entries, name, isEmailFixed, countries } = data;
  const back =
    entries.id === null ? { to: '/customers', label: 'Customers' } : { to: customerPath(entries.id), label: name };
  return (
    <Page title={entries.id === null ? 'New customer' : 'Edit customer'} back={back} width="narrow">
      <Form
        initial={entries}
        save={(value, { version }) => customers.save({ ...value, version })}
        next={(id, editedSince) => `${customerPath(id)}${editedSince ? '/edit' : ''}`}
        done="The customer is saved."
      >
        {(form) => {
          const billing = form.at('billing');
          const parts = Object.keys(billing.value) as (keyof Address)[];
          return (
            <>
              <Card title="Contact">
                <TextField
                  label="E-mail address"
                  type="email"
                  autoComplete="off"
                  readOnly={isEmailFixed}
                  hint={isEmailFixed && 'Their orders and their account go by it, so it stays.'}
                  bind={form.at('email')}
                />
                <TextField label="Phone" type="tel" autoComplete="off" bind={form.at('phone')} />
              </Card>
              <Card title="Name and address" about="Orders and quotes that you make for them start with these.">
                <AddressFields
                  address={billing.value}
                  countries={countries}
                  messages={Object.fromEntries(parts.map((part) => [`address.${part}`, billing.at(part).error ?? '']))}
                  onChange={(changed) => billing.set({ ...billing.value, ...changed })}
                />
              </Card>
              <Card
                title="Terms"
                about="At the checkout, they hold only once the customer has signed in with this address."
              >
                <NumberField
                  optional
                  label="Days to pay"
                  hint="Lets them order on account: you make and send first, and they pay within this many days. Empty for none."
                  bind={form.at('payDays')}
                />
                <Row>
                  <TextField
                    label="Tax exemption"
                    hint="The certificate’s number, or the reason. Invoices show it. Empty if they pay tax."
                    bind={form.at('taxExemption')}
                  />
                  <TextField
                    label="Exempt until"
                    type="date"
                    max="9999-12-31"
                    hint="Its last day. Empty if it has none."
                    bind={form.at('taxExemptUntil')}
                  />
                </Row>
              </Card>
              <Card title="Private notes">
                <LongTextField
                  label="Notes"
                  hint="Only owners and staff can read them."
                  rows={4}
                  bind={form.at('notes')}
                />
              </Card>
            </>
          );
        }}
      </Form>
    </Page>
  );
}
