import { type ReactElement, useState } from 'react';
import type { Address, Territory } from '~/core/address/address';
import type { QuotationDetails } from '~/core/quotations/details';
import type { CustomerPrefill } from '~/server/views/customers/customer-record';
import { Button } from '~/ui/button';
import { AddressFields } from '../changes/address-card';
import { customers } from '../customers/operations';
import type { Bound } from '../forms/bound';
import { TextField, Toggle } from '../forms/controls';
import { Group } from '../forms/group';
import { useAnswer } from '../orders/refund-requests';
import { Buttons, Card, Quiet, Row } from '../shell/layout';

interface CustomerCardProps {
  form: Bound<QuotationDetails>;
  countries: Territory[];
}

export function CustomerCard({ form, countries }: CustomerCardProps): ReactElement {
  const pick = ({ email, phone, billing, payDays }: CustomerPrefill) =>
    form.set({ ...form.value, email, phone, billing, payDays });
  const address = (part: Bound<Address>) => (
    <AddressFields
      address={part.value}
      countries={countries}
      messages={Object.fromEntries(
        (Object.keys(part.value) as (keyof Address)[]).map((key) => [`address.${key}`, part.at(key).error ?? '']),
      )}
      onChange={(changed) => part.set({ ...part.value, ...changed })}
    />
  );
  return (
    <Card title="Customer" about="Find one, or type in a new one.">
      <CustomerSearch onPick={pick} />
      <Row>
        <TextField label="E-mail address" type="email" autoComplete="off" bind={form.at('email')} />
        <TextField label="Phone" type="tel" autoComplete="off" bind={form.at('phone')} />
      </Row>
      {address(form.at('billing'))}
      <Toggle label="Ship to a different address" bind={form.at('shipsElsewhere')} />
      {form.value.shipsElsewhere && <Group label="Ship to">{address(form.at('shipping'))}</Group>}
    </Card>
  );
}

function CustomerSearch({ onPick }: { onPick(customer: CustomerPrefill): void }): ReactElement {
  const [typed, setTyped] = useState('');
  const search = typed.trim();
  const { value: found, problem } = useAnswer(search.length > 1 ? search : null, () => customers.find({ search }));
  const pick = (customer: CustomerPrefill) => {
    onPick(customer);
    setTyped('');
  };
  return (
    <>
      <TextField
        label="Find a customer"
        type="search"
        placeholder="Name, school or e-mail"
        autoComplete="off"
        maxLength={200}
        bind={{ value: typed, set: setTyped, error: problem ?? undefined }}
        // Enter would save the whole form.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <div aria-live="polite" hidden={!found}>
        {found?.length === 0 && <Quiet>Nobody matches.</Quiet>}
        <Buttons>
          {found?.map((customer) => (
            <Button key={customer.id} tone="outline" size="small" onClick={() => pick(customer)}>
              {customer.billing.company || customer.name} ({customer.email})
            </Button>
          ))}
        </Buttons>
      </div>
    </>
  );
}
