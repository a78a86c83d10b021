import type { ComponentProps, CSSProperties, FormEvent, ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { NO_FILTERS } from '~/core/listing/query';
import type { AttributeFacet, Listing } from '~/core/listing/view';
import { listingText } from '~/core/text/listing';
import { IN_STOCK, LISTING_PARAMS, readFilters, termParam } from '~/protocol/listing';
import { Button } from '~/ui/button';
import { Tick } from '~/ui/field';
import { Icon } from '~/ui/icon';
import { Stars } from '~/ui/stars';
import { useText } from '../shop-settings';
import { usePriceLabel } from './active-filters';
import styles from './filters.module.css';
import { KeptInputs } from './kept-inputs';
import { formParams, PriceBounds } from './price-bounds';
import type { Refinement } from './use-refinement';

interface FiltersProps {
  listing: Listing;
  refinement: Refinement;
}

/** A plain GET form. With scripts, each tick applies at once. */
export function FilterForm({ listing, refinement }: FiltersProps): ReactElement {
  const say = useText(listingText);
  const { facets } = listing;
  const { filters } = refinement.query;
  const unfiltered = refinement.address({ filters: NO_FILTERS });

  const apply = (form: HTMLFormElement | null) => {
    if (!form) return;
    const rules = { attributes: facets.attributes.map(({ key }) => key), decimals: refinement.decimals };
    refinement.go({ filters: readFilters(formParams(form), rules) });
  };
  const submit = (event: FormEvent<HTMLFormElement>) => {
    event.preventDefault();
    apply(event.currentTarget);
  };
  const tick: Ticker = (name, value, checked, count) => ({
    name,
    value,
    checked,
    disabled: count === 0 && !checked,
    onChange: ({ currentTarget }) => apply(currentTarget.form),
  });

  return (
    <form action={unfiltered} className={styles.form} onSubmit={submit}>
      <KeptInputs address={unfiltered} />
      <Categories listing={listing} refinement={refinement} />
      {facets.attributes.map((facet) => (
        <Terms key={facet.key} facet={facet} chosen={filters.terms} tick={tick} />
      ))}
      <Prices listing={listing} refinement={refinement} />
      {facets.ratings.length > 0 && (
        <Group title={say('ratingFilter')}>
          {facets.ratings.map(({ stars, count }) => (
            <Tick
              key={stars}
              type="radio"
              className={styles.row}
              {...tick(LISTING_PARAMS.rating, String(stars), filters.rating === stars, count)}
            >
              <Stars value={stars} label={say('stars', { count: stars })} /> {say('andUp')} <Count of={count} />
            </Tick>
          ))}
          <Tick type="radio" className={styles.row} {...tick(LISTING_PARAMS.rating, '', filters.rating === null, 1)}>
            {say('anyRating')}
          </Tick>
        </Group>
      )}
      <Group title={say('availability')}>
        <Tick
          type="checkbox"
          className={styles.row}
          {...tick(LISTING_PARAMS.stock, IN_STOCK, filters.inStock, facets.inStock)}
        >
          {say('inStock')} <Count of={facets.inStock} />
        </Tick>
        <Tick
          type="checkbox"
          className={styles.row}
          {...tick(LISTING_PARAMS.onSale, '1', filters.onSale, facets.onSale)}
        >
          {say('onSale')} <Count of={facets.onSale} />
        </Tick>
      </Group>
      <Button type="submit" wide className="without-script">
        {say('apply')}
      </Button>
    </form>
  );
}

type Ticker = (name: string, value: string, checked: boolean, count: number) => Omit<ComponentProps<'input'>, 'type'>;

function Group({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <details open className={styles.group}>
      <summary>
        {title}
        <Icon name="down" size={18} />
      </summary>
      <fieldset aria-label={title}>{children}</fieldset>
    </details>
  );
}

function Count({ of }: { of: number }): ReactElement {
  return <span className={styles.count}>{of}</span>;
}

function Categories({ listing, refinement }: FiltersProps): ReactElement | null {
  const say = useText(listingText);
  const { facets, trail, query } = listing;
  if (facets.categories.length === 0 && trail.length === 0) return null;
  const parent = trail.at(-2);
  return (
    <Group title={say('category')}>
      {trail.length > 0 && (
        <Link to={refinement.address({ categoryPath: parent?.path ?? null })} className={`${styles.row} ${styles.up}`}>
          <Icon name="previous" size={16} />
          {parent?.name ?? say('allProducts')}
        </Link>
      )}
      {facets.categories
        .filter(({ path, count }) => count > 0 || path === query.categoryPath)
        .map(({ id, name, path, count }) => (
          <Link
            key={id}
            to={refinement.address({ categoryPath: path })}
            className={styles.row}
            aria-current={path === query.categoryPath || undefined}
          >
            {name} <Count of={count} />
          </Link>
        ))}
    </Group>
  );
}

interface TermsProps {
  facet: AttributeFacet;
  chosen: Listing['query']['filters']['terms'];
  tick: Ticker;
}

function Terms({ facet: { key, name, terms }, chosen, tick }: TermsProps): ReactElement {
  const colored = terms.every(({ color }) => color);
  return (
    <Group title={name}>
      <div className={colored ? styles.colors : styles.chips}>
        {terms.map(({ value, name: label, color, count }) => {
          const checked = chosen.some((term) => term.key === key && term.value === value);
          return (
            <label key={value} style={colored ? ({ '--color': color } as CSSProperties) : undefined}>
              <input type="checkbox" {...tick(termParam(key), value, checked, count)} />
              {label} <Count of={count} />
            </label>
          );
        })}
      </div>
    </Group>
  );
}

function Prices({ listing, refinement }: FiltersProps): ReactElement {
  const say = useText(listingText);
  const priceLabel = usePriceLabel();
  const { minPrice, maxPrice } = refinement.query.filters;
  return (
    <Group title={say('priceFilter')}>
      {listing.facets.prices.map(({ min, max, count }) => {
        const current = min === minPrice && max === maxPrice;
        const change = current ? { minPrice: null, maxPrice: null } : { minPrice: min, maxPrice: max };
        return (
          (count > 0 || current) && (
            <Link
              key={min}
              to={refinement.filtered(change)}
              rel="nofollow"
              preventScrollReset
              className={styles.row}
              aria-current={current || undefined}
            >
              {priceLabel(min, max)} <Count of={count} />
            </Link>
          )
        );
      })}
      <PriceBounds refinement={refinement} />
    </Group>
  );
}
