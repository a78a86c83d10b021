import type { ReactElement } from 'react';
import type { Offer } from '~/core/catalog/offer';
import { currentPrice, type PriceRange, tierPrice, tiersFor } from '~/core/catalog/price';
import type { Attribute, Choices, Product } from '~/core/catalog/product';
import { convertedPrice } from '~/core/pricing/rows';
import { choosableAttributes, variationsWith } from '~/core/variations/choose';
import { Price } from '../product/price';
import { answersSetPrice, leastPrice } from './least-price';
import styles from './price-by-term.module.css';

/** As many as the stylesheet has rules for. */
const MOST_TERMS = 12;

/** The attribute whose term alone settles the price, as size mostly does. */
export function pricingAttribute(product: Product): Attribute | undefined {
  const settles = (key: string, value: string) =>
    new Set(variationsWith(product, {}, key, value).map(({ prices }) => JSON.stringify(prices))).size <= 1;
  return choosableAttributes(product).find(
    ({ key, terms }) => terms.length <= MOST_TERMS && terms.every(({ value }) => settles(key, value)),
  );
}

interface PriceByTermProps {
  offer: Offer;
  /** The choices and the price that the server drew. */
  choices: Choices;
  shown: PriceRange;
  quantity: number;
}

/**
 * For a page without scripts: a price for each term, of which the stylesheet shows the ticked one's. Where more than
 * that decides the price, it says what the price starts from.
 */
export function PriceByTerm({ offer, choices, shown, quantity }: PriceByTermProps): ReactElement | null {
  const { product, form, madeAt } = offer;
  const attribute = pricingAttribute(product);
  if (!attribute || answersSetPrice(offer)) {
    const min = leastPrice(offer, shown);
    if (min === null) return null;
    return (
      <span className={styles.least}>
        <Price range={{ min, max: min + 1, before: min === shown.min ? shown.before : null }} />
      </span>
    );
  }

  const rangeOf = (value: string): PriceRange => {
    const [variation] = variationsWith(product, {}, attribute.key, value);
    const current = variation && currentPrice(variation.prices, madeAt);
    if (!variation || typeof current !== 'number') return shown;
    if (value === choices[attribute.key] && shown.min === shown.max) return shown;
    const price = convertedPrice(tierPrice(current, tiersFor(product, variation), quantity), form);
    const regular = variation.prices.regular ?? current;
    return { min: price, max: price, before: current < regular ? convertedPrice(regular, form) : null };
  };
  return (
    <span className={styles.terms}>
      {attribute.terms.map(({ value }) => (
        <Price key={value} range={rangeOf(value)} />
      ))}
    </span>
  );
}
