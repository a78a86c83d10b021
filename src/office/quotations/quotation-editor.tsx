import type { ReactElement } from 'react';
import { isEmailAddress } from '~/core/fields/email';
import { type FreeLine, NO_SHIPPING, OWN_SHIPPING, type QuotationDetails } from '~/core/quotations/details';
import { currencyOf } from '~/core/settings/currency';
import type { QuotationForm, QuotationPreview } from '~/server/views/quotations/quotation-file';
import { Totals } from '~/storefront/checkout/totals';
import { useMoney, useSettings } from '~/storefront/shop-settings';
import { Alert } from '~/ui/alert';
import type { Bound } from '../forms/bound';
import { LongTextField, MoneyField, NumberField, SelectField, TextField, Toggle } from '../forms/controls';
import { Form } from '../forms/form';
import { ListField } from '../forms/list-field';
import { useAnswer } from '../orders/refund-requests';
import { Card, Columns, Page, Quiet, Row } from '../shell/layout';
import { CustomerCard } from './customer-fields';
import { quotations } from './operations';

type Details = Bound<QuotationDetails>;

export function QuotationEditor({ data }: { data: QuotationForm }): ReactElement {
  const { id, version, details, isOpen, orderId } = data;
  return (
    <Page title={`Edit quote ${id}`} back={{ to: `/quotes/${id}`, label: `Quote ${id}` }}>
      {isOpen && (
        <Alert tone="info">Saving a change takes back the quote that was sent, until you send the new one.</Alert>
      )}
      {orderId !== null && <Alert tone="info">This quote has become order {orderId}. Change the order instead.</Alert>}
      <Form
        initial={{ version, details }}
        save={(value, original) => quotations.save({ id, version: original.version, details: value.details })}
        next={(_, editedSince) => (editedSince ? undefined : `/quotes/${id}`)}
      >
        {(form) => <Cards data={data} form={form.at('details')} />}
      </Form>
    </Page>
  );
}

function Cards({ data: { id, items, countries }, form }: { data: QuotationForm; form: Details }): ReactElement {
  const money = useMoney();
  const currency = currencyOf(useSettings());
  const details = pricedPart(form.value);
  const preview = useAnswer(JSON.stringify(details), () => quotations.preview({ id, details }));
  const { value: priced } = preview;
  return (
    <Columns
      aside={
        <>
          <Card title="Total">
            {preview.problem && <Quiet>{preview.problem}</Quiet>}
            {priced && <Totals totals={priced.totals} currency={currency} />}
            {priced?.deposit && <Quiet>The deposit is {money(priced.deposit)}.</Quiet>}
            {priced?.taxExemption && <Quiet>The customer’s record exempts them from tax: {priced.taxExemption}</Quiet>}
          </Card>
          <DeliveryCard form={form} options={priced?.shippingOptions ?? []} />
          <TermsCard form={form} />
        </>
      }
    >
      <CustomerCard form={form} countries={countries} />
      {items.length > 0 && (
        <Card
          title="Prices"
          about="Each is for one, in its cheapest size. Dearer sizes, lettering and other options are still added."
        >
          {items.map((item) => (
            <MoneyField
              key={item.id}
              optional
              label={`Price each: ${item.quantity} × ${item.name}`}
              hint={`Empty for the shop’s price, ${money(item.listPrice)}.`}
              bind={form.at('prices').at(String(item.id))}
            />
          ))}
        </Card>
      )}
      <Card title="Lines of your own" about="For what is not in the catalogue, such as redrawing a crest.">
        <ListField noun="line" bind={form.at('lines')} blank={blankLine} ordered>
          {(line) => (
            <>
              <TextField label="Description" bind={line.at('name')} />
              <Row>
                <NumberField label="Quantity" bind={line.at('quantity')} />
                <MoneyField label="Price each" bind={line.at('price')} />
              </Row>
              <Toggle label="Taxed" bind={line.at('taxed')} />
            </>
          )}
        </ListField>
      </Card>
      <Card title="Note">
        <LongTextField label="Note" hint="The customer sees it on the quote and on the order." bind={form.at('note')} />
      </Card>
    </Columns>
  );
}

const blankLine = (): FreeLine => ({ name: '', quantity: 1, price: 0, taxed: true });

/** Without what has no bearing on the total, so that typing it asks the server nothing. */
function pricedPart(details: QuotationDetails): QuotationDetails {
  const unnamed = { firstName: '', lastName: '', company: '', line1: '', line2: '' };
  return {
    ...details,
    ...{ phone: '', note: '', purchaseOrder: '', dueOn: '', expiresOn: '' },
    email: isEmailAddress(details.email.trim()) ? details.email : '',
    billing: { ...details.billing, ...unnamed },
    shipping: { ...details.shipping, ...unnamed },
    lines: details.lines.map((line) => ({ ...line, name: 'Line' })),
  };
}

function DeliveryCard({
  form,
  options,
}: {
  form: Details;
  options: QuotationPreview['shippingOptions'];
}): ReactElement {
  const money = useMoney();
  const { shippingId } = form.value;
  const choices: [string, string][] = [
    ['', 'The cheapest'],
    ...options.map(({ id, label, cost }): [string, string] => [id, `${label}, ${money(cost)}`]),
    [OWN_SHIPPING, 'A cost of your own'],
    [NO_SHIPPING, 'Nothing to ship'],
  ];
  if (!choices.some(([id]) => id === shippingId)) choices.push([shippingId, 'A method that is not on offer']);
  return (
    <Card title="Delivery">
      <SelectField label="Shipping" bind={form.at('shippingId')} options={choices} />
      {shippingId === OWN_SHIPPING && <MoneyField label="Shipping cost" bind={form.at('shippingCost')} />}
      <TextField
        label="Due date"
        type="date"
        max="9999-12-31"
        hint="The day that it leaves you. Empty for the usual time to make."
        bind={form.at('dueOn')}
      />
    </Card>
  );
}

const DEPOSITS = [
  ['none', 'None'],
  ['percent', 'A percentage'],
  ['amount', 'An amount'],
] as const;

function TermsCard({ form }: { form: Details }): ReactElement {
  const deposit = form.at('deposit');
  const { kind } = deposit.value;
  return (
    <Card title="Terms">
      <SelectField label="Deposit" bind={deposit.at('kind')} options={DEPOSITS} />
      {kind === 'percent' && <NumberField label="Deposit percentage" aside="%" bind={deposit.at('percent')} />}
      {kind === 'amount' && <MoneyField label="Deposit amount" bind={deposit.at('amount')} />}
      <NumberField
        optional
        label="Days to pay"
        hint="Puts it on account: you make and send first. Empty for none."
        bind={form.at('payDays')}
      />
      <TextField label="Purchase order" autoComplete="off" bind={form.at('purchaseOrder')} />
      <TextField
        label="Valid until"
        type="date"
        max="9999-12-31"
        hint="Empty for 30 days from sending, or until the due date if that is sooner."
        bind={form.at('expiresOn')}
      />
      <Toggle label="The customer approves the proof before you make it" bind={form.at('needsApproval')} />
    </Card>
  );
}
