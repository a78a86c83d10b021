import type { ReactElement } from 'react';
import type { Address } from '~/core/address/address';
import { TextField } from '../forms/controls';
import { Form } from '../forms/form';
import { Card, Page } from '../shell/layout';
import { AddressFields } from './address-card';
import { changes } from './operations';

export function ContactScreen({
  data: { countries, ...initial },
}: {
  data: Awaited<ReturnType<typeof changes.contact>>;
}): ReactElement {
  const { id } = initial;
  return (
    <Page title="Correct the customer’s details" back={{ to: `/orders/${id}`, label: `Order ${id}` }} width="narrow">
      <Form
        initial={initial}
        save={(contact, { version }) => changes.saveContact({ ...contact, version })}
        next={() => `/orders/${id}`}
        reload="Show the order as it is now"
        done="The details are corrected."
      >
        {(form) => {
          const billing = form.at('billing');
          const parts = Object.keys(billing.value) as (keyof Address)[];
          const errors = parts.flatMap((part) => {
            const { error } = billing.at(part);
            return error ? [[`address.${part}`, error]] : [];
          });
          return (
            <>
              <Card title="Contact">
                <TextField
                  label="E-mail"
                  hint="A new address is mailed a new link to the order, and the old link stops working."
                  autoComplete="off"
                  bind={form.at('email')}
                />
                <TextField label="Phone" autoComplete="off" bind={form.at('phone')} />
              </Card>
              <Card title="Bill to" about="The delivery address is under Change order.">
                <AddressFields
                  address={billing.value}
                  countries={countries}
                  messages={Object.fromEntries(errors)}
                  onChange={(typed) => billing.set({ ...billing.value, ...typed })}
                />
              </Card>
            </>
          );
        }}
      </Form>
    </Page>
  );
}
