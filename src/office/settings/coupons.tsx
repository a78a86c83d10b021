import type { ReactElement } from 'react';
import type { Benefit, CouponProblem } from '~/core/coupons/coupon';
import { percentFigure } from '~/core/money/percent';
import type { Paged } from '~/core/office/paging';
import type { CouponRow } from '~/server/views/settings/coupons';
import { useMoney, useSettings } from '~/storefront/shop-settings';
import type { Bound } from '../forms/bound';
import { DayField, MoneyField, NumberField, SelectField, TextField } from '../forms/controls';
import { DialogForm } from '../forms/form';
import { useAnswer } from '../orders/refund-requests';
import { Action } from '../shell/action';
import { Badge, Page, Quiet, Row } from '../shell/layout';
import { useDate } from '../shell/session';
import { List } from '../tables/list';
import { Opens } from './opens';
import { coupons } from './operations';

type Entries = Parameters<typeof coupons.save>[0];

const BLANK_BENEFITS: Record<Benefit['kind'], Benefit> = {
  percent: { kind: 'percent', percent: '' },
  amount: { kind: 'amount', amount: 0 },
  shipping: { kind: 'shipping' },
};

const BLANK: Entries = {
  id: null,
  version: '',
  code: '',
  benefit: BLANK_BENEFITS.percent,
  startsAt: null,
  endsAt: null,
  minimumSpend: 0,
  storeId: null,
  useLimit: null,
  useLimitEach: null,
};

const STATES: Partial<Record<CouponProblem, string>> = {
  couponEarly: 'Not yet',
  couponExpired: 'Ended',
  couponUsedUp: 'Used up',
};

export function Coupons({ data }: { data: Paged<CouponRow> }): ReactElement {
  const money = useMoney();
  const { decimal_separator } = useSettings();
  const date = useDate();
  const editor = (coupon: Entries) => (close: () => void) => <CouponDialog coupon={coupon} onClose={close} />;
  const gives = (benefit: Benefit) => {
    if (benefit.kind === 'shipping') return 'Free shipping';
    return `${benefit.kind === 'amount' ? money(benefit.amount) : `${percentFigure(benefit.percent, decimal_separator)}%`} off`;
  };
  const days = ({ startsAt, endsAt }: CouponRow) => {
    if (startsAt === null) return endsAt === null ? 'Always' : `Until ${date(endsAt)}`;
    return endsAt === null ? `From ${date(startsAt)}` : `${date(startsAt)} to ${date(endsAt)}`;
  };
  return (
    <Page title="Coupons" actions={<Opens dialog={editor(BLANK)}>Add coupon</Opens>}>
      <List
        label="Coupons"
        paged={data}
        search="Code"
        columns={[
          {
            title: 'Code',
            cell: (coupon) => (
              <Opens tone="link" label={`Edit ${coupon.code}`} dialog={editor(coupon)}>
                {coupon.code}
              </Opens>
            ),
          },
          {
            title: 'Gives',
            cell: ({ benefit, minimumSpend, storeId }) => (
              <>
                {gives(benefit)}
                {storeId !== null && <Quiet>In one club store</Quiet>}
                {minimumSpend > 0 && <Quiet>From {money(minimumSpend)}</Quiet>}
              </>
            ),
          },
          { title: 'Valid', kind: 'minor', cell: days },
          { title: 'Uses', kind: 'minor', cell: ({ uses, useLimit }) => (useLimit ? `${uses} of ${useLimit}` : uses) },
          {
            title: 'Status',
            cell: ({ problem }) => (problem ? <Badge>{STATES[problem]}</Badge> : <Badge tone="good">Active</Badge>),
          },
          {
            title: 'Actions',
            kind: 'actions',
            cell: ({ id, code }) => (
              <Action
                tone="link"
                label={`Delete ${code}`}
                confirm={`${code} will stop working. Past orders keep their discount.`}
                run={() => coupons.remove({ id })}
                done="Deleted."
              >
                Delete
              </Action>
            ),
          },
        ]}
        empty={{ icon: 'tag', title: 'No coupons yet', text: 'A coupon is a code that shoppers type at checkout.' }}
      />
    </Page>
  );
}

function CouponDialog({ coupon, onClose }: { coupon: Entries; onClose(): void }): ReactElement {
  const stores = useAnswer('stores', () => coupons.stores({})).value ?? [];
  return (
    <DialogForm
      title={coupon.id ? 'Edit coupon' : 'Add coupon'}
      initial={coupon}
      save={(entries) => coupons.save(entries)}
      onClose={onClose}
    >
      {(form) => (
        <>
          <TextField
            label="Code"
            hint="Shoppers type it at checkout. Capitals and spaces do not count."
            bind={form.at('code')}
          />
          <BenefitFields benefit={form.at('benefit')} />
          {stores.length > 0 && (
            <SelectField
              label="Where it works"
              options={[
                ['', 'In the shop, and in no club store'],
                ...stores.map(({ id, title }) => [String(id), `Only in ${title}`] as const),
              ]}
              bind={{
                ...form.at('storeId'),
                value: String(form.value.storeId ?? ''),
                set: (id) => form.at('storeId').set(id ? Number(id) : null),
              }}
            />
          )}
          <MoneyField label="Minimum spend" bind={form.at('minimumSpend')} />
          <Row>
            <DayField label="First day" bind={form.at('startsAt')} />
            <DayField label="Last day" endOfDay bind={form.at('endsAt')} />
          </Row>
          <Row>
            <NumberField label="Uses in all" optional placeholder="No limit" bind={form.at('useLimit')} />
            <NumberField label="Uses for each shopper" optional placeholder="No limit" bind={form.at('useLimitEach')} />
          </Row>
        </>
      )}
    </DialogForm>
  );
}

function BenefitFields({ benefit }: { benefit: Bound<Benefit> }): ReactElement {
  const { kind } = benefit.value;
  const of = <Kind extends Benefit['kind']>() => benefit as unknown as Bound<Extract<Benefit, { kind: Kind }>>;
  return (
    <Row>
      <SelectField
        label="Gives"
        options={[
          ['percent', 'Percent off'],
          ['amount', 'Amount off'],
          ['shipping', 'Free shipping'],
        ]}
        bind={{ value: kind, set: (next) => benefit.set(BLANK_BENEFITS[next]), error: undefined }}
      />
      {kind === 'percent' && <TextField label="Percentage" inputMode="decimal" bind={of<'percent'>().at('percent')} />}
      {kind === 'amount' && <MoneyField label="Amount" bind={of<'amount'>().at('amount')} />}
    </Row>
  );
}
