import { type ReactElement, use } from 'react';
import type { ItemOffer } from '~/core/clubs/store-front';
import { choosableAttributes, findVariation, knownChoices } from '~/core/variations/choose';
import { attributeInput } from '~/protocol/product-form';
import { SizeChartLink } from '../product/size-chart-link';
import purchase from '../purchase/purchase.module.css';
import { PartsAvailability, Swatches } from '../purchase/swatches';
import { StockState } from '../purchase/variation-choice';
import type { ItemFormState } from './use-item-form';

/** The attributes that the store leaves to the parent, and the stock of what they chose. */
export function SizeChoice({ item, state }: { item: ItemOffer; state: ItemFormState }): ReactElement {
  const { product } = item.offer;
  const { draft, setDraft, errorOf, note, inStock } = state;
  const { choices } = draft;
  const ofParts = use(PartsAvailability)?.(choices) ?? 'offered';
  const choose = (key: string, value: string) => {
    setDraft((earlier) => ({ ...earlier, choices: knownChoices(product, { ...earlier.choices, [key]: value }) }));
    note('changed', attributeInput(key));
  };
  return (
    <div className={purchase.variation}>
      {choosableAttributes(product).map((attribute) => {
        const { key } = attribute;
        const name = attributeInput(key);
        if (item.fixedKeys.includes(key))
          return <input key={key} type="hidden" name={name} value={choices[key] ?? ''} />;
        return (
          <Swatches
            key={key}
            {...{ product, attribute, choices }}
            onChoose={(value) => choose(key, value)}
            error={errorOf(name)}
            aside={key.includes('size') && <SizeChartLink />}
          />
        );
      })}
      <div className={purchase.standing}>
        <p aria-live="polite">
          {inStock !== null && (
            <StockState
              stock={(findVariation(product, choices) ?? product).stock}
              soldOut={inStock === 0 || ofParts !== 'offered'}
            />
          )}
        </p>
      </div>
    </div>
  );
}
