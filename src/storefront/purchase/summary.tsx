import { type ReactElement, useEffect, useState } from 'react';
import { countBlank } from '~/core/cart/blank-units';
import type { FieldForm } from '~/core/fields/model';
import { groupBy } from '~/core/lists/group-by';
import type { Money } from '~/core/money/money';
import type { Quote } from '~/core/pricing/model';
import { totalOf } from '~/core/pricing/rows';
import { shownSummary } from '~/core/pricing/summary';
import { purchaseText } from '~/core/text/purchase';
import { Button } from '~/ui/button';
import { useMoney, useSettings, useText } from '../shop-settings';
import styles from './summary.module.css';
import { type ConfirmedPrice, hasPricingRules } from './use-confirmed-price';

/** What the form as it stands would cost, and why. */
export function Receipt({ form, price }: { form: FieldForm; price: ConfirmedPrice }): ReactElement {
  const say = useText(purchaseText);
  const hasCustomArea = useSettings().ajax_pricing_rules_price_container_is !== 'default' && hasPricingRules(form);
  const { priced, state, retry } = price;
  const blank = countBlank(priced.shownAnswers, priced.quantity);
  return (
    <div className={styles.receipt}>
      {hasCustomArea && <CustomPrice amount={priced.lines[0]?.units[0]?.price ?? 0} />}
      <Summary quote={priced} form={form} />
      <Breakdown quote={priced} />
      {blank > 0 && <p className={styles.quiet}>{say('someBlank', { count: blank, all: priced.quantity })}</p>}
      {state === 'failed' && (
        <p role="status" className={styles.quiet}>
          {say('priceFailed')}{' '}
          <Button tone="link" onClick={retry}>
            {say('retry')}
          </Button>
        </p>
      )}
    </div>
  );
}

/** Product, options, fee and total: for one unit and then for all, or for the whole quantity only. */
function Summary({ quote, form }: { quote: Quote; form: FieldForm }): ReactElement {
  const say = useText(purchaseText);
  const money = useMoney();
  const { price_by_quantity } = useSettings();
  const { product, options, fee } = shownSummary(quote, form, price_by_quantity);
  const whole = shownSummary(quote, form, true).total;
  const count = quote.quantity;
  const unitsDiffer = new Set(quote.lines[0]?.units.map(({ price }) => price)).size > 1;
  const row = (label: string, amount: Money, live = false) => (
    <tr aria-live={live ? 'polite' : undefined} aria-atomic={live || undefined}>
      <th scope="row">{label}</th>
      <td>{money(amount)}</td>
    </tr>
  );
  return (
    <table className={styles.summary} aria-label={say('summary')}>
      <tbody>
        {!(form.override && product === 0) && row(say('product'), product)}
        {row(say('options'), options)}
        {count > 1 && !price_by_quantity && row(say(unitsDiffer ? 'totalFirst' : 'totalOne'), product + options)}
        {fee !== 0 && row(say('fee'), fee)}
      </tbody>
      <tfoot>{row(count > 1 ? say('totalMany', { count }) : say('total'), whole, true)}</tfoot>
    </table>
  );
}

/** The pricing rules that apply, with the units that match the same rule counted together. */
function Breakdown({ quote }: { quote: Quote }): ReactElement | null {
  const say = useText(purchaseText);
  const money = useMoney();
  const { price_details, ajax_pricing_rules_title, ajax_pricing_rules_title_header } = useSettings();
  if (!price_details || quote.breakdown.length === 0) return null;
  const rules = groupBy(quote.breakdown, ({ fieldId, title, amount }) => `${fieldId} ${title} ${amount}`);
  return (
    <table className={styles.breakdown}>
      <caption className={ajax_pricing_rules_title === 'show' ? undefined : 'visually-hidden'}>
        {ajax_pricing_rules_title_header}
      </caption>
      <tbody>
        {Array.from(rules, ([key, rows]) => {
          const { title = '', unit } = rows[0] ?? {};
          const count = unit === null ? quote.quantity : rows.length;
          const amount = totalOf(rows) * (unit === null ? count : 1);
          return (
            <tr key={key}>
              <th scope="row">{count > 1 ? say('times', { title, count }) : title}</th>
              <td>{money(amount)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** The rule-based price in the owner's own element, or here when the page has none that the selector finds. */
function CustomPrice({ amount }: { amount: Money }): ReactElement | null {
  const say = useText(purchaseText);
  const selector = useSettings().ajax_price_replace_container;
  const text = useMoney()(amount);
  const [elsewhere, setElsewhere] = useState(false);
  useEffect(() => {
    const container = CSS.supports(`selector(:is(${selector}))`) && selector ? document.querySelector(selector) : null;
    setElsewhere(container !== null);
    if (!container) return;
    const own = [...container.childNodes];
    container.replaceChildren(text);
    return () => container.replaceChildren(...own);
  }, [selector, text]);
  return elsewhere ? null : (
    <p className={styles.custom}>
      {say('customPrice')} <b>{text}</b>
    </p>
  );
}
