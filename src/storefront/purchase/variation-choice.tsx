import { type MouseEvent, type ReactElement, type ReactNode, use } from 'react';
import { productPath } from '~/core/catalog/paths';
import type { Choices, Product, Stock } from '~/core/catalog/product';
import { availableUnits, stockStatus } from '~/core/catalog/stock';
import { purchaseText } from '~/core/text/purchase';
import { choosableAttributes, findVariation, knownChoices } from '~/core/variations/choose';
import { attributeInput } from '~/protocol/product-form';
import { buttonClass } from '~/ui/button';
import { useSettings, useText } from '../shop-settings';
import styles from './purchase.module.css';
import { PartsAvailability, Swatches } from './swatches';

const FEW = 10;

interface VariationChoiceProps {
  product: Product;
  choices: Choices;
  onChange: (choices: Choices) => void;
  errorOf: (name: string) => string | undefined;
  sizeChart: ReactNode;
  /** Only there may the address be changed. */
  onOwnPage: boolean;
}

/** The swatches of every attribute, the stock of what is chosen, and the link that clears it. */
export function VariationChoice(props: VariationChoiceProps): ReactElement {
  const { product, choices, onChange, errorOf, sizeChart, onOwnPage } = props;
  const say = useText(purchaseText);
  const { variation_update_url } = useSettings();
  const attributes = choosableAttributes(product);
  const sized = attributes.find(({ key }) => /size/i.test(key)) ?? attributes.at(-1);
  const ofParts = use(PartsAvailability)?.(choices);
  const item = ofParts !== 'lacking' && (product.type === 'variable' ? findVariation(product, choices) : product);
  const complete = attributes.every(({ key }) => choices[key]);

  const choose = (key: string, value: string) => {
    const next = knownChoices(product, { ...choices, [key]: value });
    onChange(next);
    if (!onOwnPage || !variation_update_url) return;
    const query = new URLSearchParams(location.search);
    const named = findVariation(product, next) ? next : {};
    for (const each of attributes) query.delete(attributeInput(each.key));
    for (const [each, term] of Object.entries(named)) query.set(attributeInput(each), term);
    showQuery(String(query));
  };
  const reset = (event: MouseEvent) => {
    event.preventDefault();
    onChange({});
    if (onOwnPage) showQuery('');
    event.currentTarget.parentElement?.parentElement?.querySelector<HTMLElement>('input, select')?.focus();
  };

  return (
    <div className={styles.variation}>
      {attributes.map((attribute) => (
        <Swatches
          key={attribute.key}
          product={product}
          attribute={attribute}
          choices={choices}
          onChoose={(value) => choose(attribute.key, value)}
          error={errorOf(attributeInput(attribute.key))}
          aside={attribute === sized && sizeChart}
        />
      ))}
      <div className={styles.standing}>
        <p aria-live="polite">
          {item && item.prices.regular !== null ? (
            <StockState stock={item.stock} soldOut={ofParts === 'soldOut'} />
          ) : (
            complete && <span data-tone="none">{say(item ? 'notForSale' : 'unavailable')}</span>
          )}
        </p>
        {Object.keys(choices).length > 0 && (
          <a href={productPath(product)} className={buttonClass({ tone: 'link' })} onClick={reset}>
            {say('reset')}
          </a>
        )}
        {!sized && sizeChart}
      </div>
    </div>
  );
}

/** Past the router, which would fetch the page's data again. */
function showQuery(query: string): void {
  history.replaceState(history.state, '', `${location.pathname}${query && `?${query}`}${location.hash}`);
}

export function StockState({ stock, soldOut }: { stock: Stock; soldOut: boolean }): ReactElement {
  const say = useText(purchaseText);
  const count = availableUnits(stock);
  if (count === 0 || soldOut) return <span data-tone="none">{say('soldOut')}</span>;
  if (count <= FEW) return <span data-tone="few">{say('fewLeft', { count })}</span>;
  const isLate = stockStatus(stock) === 'onbackorder' && (stock.quantity === null || stock.backorders === 'notify');
  return <span data-tone={isLate ? 'few' : 'plenty'}>{say(isLate ? 'backorder' : 'inStock')}</span>;
}
