import { type ReactElement, useEffect, useRef } from 'react';
import { listingText } from '~/core/text/listing';
import { LISTING_PARAMS, priceParam, readFilters } from '~/protocol/listing';
import { IconButton } from '~/ui/button';
import { Input } from '~/ui/field';
import { useText } from '../shop-settings';
import styles from './filters.module.css';
import type { Refinement } from './use-refinement';

export function formParams(form: HTMLFormElement): URLSearchParams {
  return new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}

/** Applies the limits that stand in the boxes, unless they are in force already. */
export function applyTypedPrices(form: HTMLFormElement | null, { query, decimals, go }: Refinement): void {
  if (!form) return;
  const { minPrice, maxPrice } = readFilters(formParams(form), { attributes: [], decimals });
  if (minPrice === query.filters.minPrice && maxPrice === query.filters.maxPrice) return;
  go({ filters: { ...query.filters, minPrice, maxPrice } });
}

/** The boxes for the lowest and the highest price. */
export function PriceBounds({ refinement }: { refinement: Refinement }): ReactElement {
  const say = useText(listingText);
  const { query, decimals } = refinement;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the focus leave its controls
    <div
      className={styles.bounds}
      onBlur={({ currentTarget, relatedTarget }) => {
        // With no related target, the shopper may only have turned to another window.
        if (currentTarget.contains(relatedTarget ?? document.activeElement)) return;
        applyTypedPrices(currentTarget.closest('form'), refinement);
      }}
    >
      {(['minPrice', 'maxPrice'] as const).map((end) => (
        <Bound
          key={end}
          name={LISTING_PARAMS[end]}
          label={say(end)}
          amount={priceParam(query.filters[end], decimals)}
        />
      ))}
      <IconButton type="submit" icon="arrow-next" label={say('applyPrice')} />
    </div>
  );
}

function Bound({ name, label, amount }: { name: string; label: string; amount: string }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  // Uncontrolled, so that what is typed stays until the limit itself changes.
  const shown = useRef(amount);
  useEffect(() => {
    if (input.current && shown.current !== amount) input.current.value = amount;
    shown.current = amount;
  }, [amount]);
  return (
    <Input
      ref={input}
      type="number"
      inputMode="decimal"
      min="0"
      step="any"
      name={name}
      aria-label={label}
      placeholder={label}
      defaultValue={amount}
    />
  );
}
