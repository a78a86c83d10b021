import { type Context, type CSSProperties, createContext, type ReactElement, type ReactNode, use, useId } from 'react';
import type { Attribute, Choices, Product } from '~/core/catalog/product';
import { purchaseText } from '~/core/text/purchase';
import { type Availability, availabilityOf } from '~/core/variations/choose';
import { attributeInput } from '~/protocol/product-form';
import { classes } from '~/ui/classes';
import { FieldError, Select } from '~/ui/field';
import { useHydrated } from '~/ui/use-hydrated';
import { useSettings, useText } from '../shop-settings';
import { pricingAttribute } from './price-by-term';
import styles from './swatches.module.css';

/** Only around a kit, whose own variations do not tell what its parts come in. */
export const PartsAvailability: Context<((choices: Choices) => Availability) | null> = createContext<
  ((choices: Choices) => Availability) | null
>(null);

interface SwatchesProps {
  product: Product;
  attribute: Attribute;
  choices: Choices;
  /** Empty clears the choice. */
  onChoose: (value: string) => void;
  error: string | undefined;
  /** Stands across from the label. */
  aside: ReactNode;
}

/** One attribute's terms, as colours, labels or a select. */
export function Swatches({ product, attribute, choices, onChoose, error, aside }: SwatchesProps): ReactElement {
  const say = useText(purchaseText);
  const stacked = useSettings().swatches_layout === 'stacked';
  // Without scripts nothing follows the other choices, so a disabled term would stay disabled.
  const hydrated = useHydrated();
  const id = useId();
  const ofParts = use(PartsAvailability);
  const name = attributeInput(attribute.key);
  const terms = attribute.terms.map((term) => {
    const wanted = { ...choices, [attribute.key]: term.value };
    const found = ofParts?.(wanted) ?? availabilityOf(product, wanted);
    const chosen = choices[attribute.key] === term.value;
    return { ...term, chosen, soldOut: found === 'soldOut', disabled: hydrated && !chosen && found === 'lacking' };
  });
  const isSelect = attribute.display === 'select';
  const described = {
    'aria-labelledby': id,
    'aria-describedby': error && `${id}error`,
    'aria-invalid': !!error || undefined,
  };

  return (
    <div
      className={classes(styles.attribute, !stacked && styles.inline)}
      data-invalid={!!error || undefined}
      data-sets-price={(import.meta.env.SSR && pricingAttribute(product) === attribute) || undefined}
      suppressHydrationWarning
    >
      <div className={styles.head}>
        <b id={id}>{attribute.name}</b>
        {stacked && !isSelect && <span className="needs-script">{terms.find(({ chosen }) => chosen)?.name}</span>}
        <div>{aside}</div>
      </div>
      {isSelect ? (
        <Select
          {...described}
          name={name}
          value={choices[attribute.key] ?? ''}
          onChange={({ target }) => onChoose(target.value)}
        >
          <option value="">{say('select')}</option>
          {terms.map((term) => (
            <option key={term.value} value={term.value} disabled={term.disabled}>
              {term.soldOut ? say('soldOutOption', { name: term.name }) : term.name}
            </option>
          ))}
        </Select>
      ) : (
        <div role="radiogroup" {...described} className={styles.terms}>
          {terms.map(({ value, name: label, color, chosen, soldOut, disabled }) => {
            const isColor = attribute.display === 'color' && color !== null;
            return (
              <label
                key={value}
                className={classes(isColor ? styles.color : styles.text, soldOut && styles.soldOut)}
                style={isColor ? ({ '--swatch': color } as CSSProperties) : undefined}
                title={isColor ? label : undefined}
              >
                <input
                  type="radio"
                  name={name}
                  value={value}
                  checked={chosen}
                  disabled={disabled}
                  aria-describedby={soldOut ? `${id}out` : undefined}
                  onChange={() => onChoose(value)}
                  onClick={() => chosen && onChoose('')}
                />
                <span className={isColor ? 'visually-hidden' : undefined}>{label}</span>
              </label>
            );
          })}
        </div>
      )}
      {terms.some(({ soldOut }) => soldOut) && (
        <span id={`${id}out`} hidden>
          {say('soldOut')}
        </span>
      )}
      {error && <FieldError id={`${id}error`}>{error}</FieldError>}
    </div>
  );
}
