import type { ReactElement } from 'react';
import type { ShareRule } from '~/core/clubs/club';
import { shareOn } from '~/core/clubs/share';
import { formatMoney, type Money } from '~/core/money/money';
import { currencyOf } from '~/core/settings/currency';
import { useSettings } from '~/storefront/shop-settings';
import type { Bound } from '../forms/bound';
import { MoneyField, SelectField, TextField } from '../forms/controls';

const DECIMAL = /^\d{1,3}(\.\d{1,4})?$/;

export function ShareFields({ bind, price }: { bind: Bound<ShareRule>; price: Money }): ReactElement {
  const currency = currencyOf(useSettings());
  const rule = bind.value;
  const earned =
    'amount' in rule || DECIMAL.test(rule.percent) ? shareOn(rule, { net: price, full: price, count: 1 }) : null;
  const setKind = (kind: 'amount' | 'percent') =>
    bind.set(
      kind === 'amount'
        ? { amount: earned ?? 0 }
        : { percent: String(price && Math.round(((earned ?? 0) * 100) / price)) },
    );
  return (
    <>
      <SelectField
        label="Share as"
        options={[
          ['percent', 'A percentage'],
          ['amount', 'An amount'],
        ]}
        bind={{ value: 'amount' in rule ? ('amount' as const) : ('percent' as const), set: setKind, error: undefined }}
      />
      {'amount' in rule ? (
        <MoneyField label="Club’s share" bind={(bind as unknown as Bound<typeof rule>).at('amount')} />
      ) : (
        <TextField
          label="Club’s share"
          aside="%"
          hint={earned !== null && `${formatMoney(earned, currency)} of this price`}
          inputMode="decimal"
          bind={(bind as unknown as Bound<typeof rule>).at('percent')}
        />
      )}
    </>
  );
}
