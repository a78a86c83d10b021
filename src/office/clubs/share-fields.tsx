import Big from 'big.js';
import type { ReactElement } from 'react';
import type { ShareRule } from '~/core/clubs/club';
import { formatMoney, type Money, roundMoney } from '~/core/money/money';
import { currencyOf } from '~/core/settings/currency';
import { useSettings } from '~/storefront/shop-settings';
import type { Bound } from '../forms/bound';
import { MoneyField, SelectField, TextField } from '../forms/controls';

const DECIMAL = /^\d{1,3}(\.\d{1,4})?$/;

/** Null while the percentage is still being typed. */
function partOf(price: Money, percent: string): Money | null {
  return DECIMAL.test(percent) ? roundMoney(new Big(price).times(percent).div(100)) : null;
}

export function ShareFields({ bind, price }: { bind: Bound<ShareRule>; price: Money }): ReactElement {
  const currency = currencyOf(useSettings());
  const rule = bind.value;
  const earned = 'amount' in rule ? rule.amount : partOf(price, rule.percent);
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
