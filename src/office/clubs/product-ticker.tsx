import { type ReactElement, useDeferredValue, useState } from 'react';
import { pictureUrl } from '~/core/catalog/picture';
import { PAGE_SIZE } from '~/core/office/paging';
import { Icon } from '~/ui/icon';
import { TextField } from '../forms/controls';
import { useAnswer } from '../orders/refund-requests';
import { Quiet } from '../shell/layout';
import styles from './clubs.module.css';
import { stores } from './operations';

interface ProductTickerProps {
  ticked: number[];
  isFull: boolean;
  /** A ticked product is still on its way, so the form must not be saved without it. */
  isBusy: boolean;
  onTick(productId: number, isOn: boolean): void;
}

export function ProductTicker({ ticked, isFull, isBusy, onTick }: ProductTickerProps): ReactElement {
  const [typed, setTyped] = useState('');
  const search = useDeferredValue(typed.trim());
  const { value: found, problem } = useAnswer(search, () => stores.products({ search }));
  return (
    <>
      <TextField
        label="Find a product"
        bare
        type="search"
        placeholder="Find a product by name or SKU"
        maxLength={200}
        bind={{ value: typed, set: setTyped, error: problem ?? undefined }}
        ref={(input) => input?.setCustomValidity(isBusy ? 'Wait until the ticked products have been added.' : '')}
        // Enter would save the whole form.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <ul className={styles.ticker} aria-label="Products" aria-busy={!found && !problem}>
        {found?.rows.map(({ id, name, pictureKey }) => (
          <li key={id}>
            <label>
              <input
                type="checkbox"
                checked={ticked.includes(id)}
                disabled={isFull && !ticked.includes(id)}
                onChange={({ target }) => onTick(id, target.checked)}
              />
              {pictureKey ? (
                <img src={pictureUrl({ key: pictureKey }, 160)} alt="" loading="lazy" />
              ) : (
                <Icon name="shirt" />
              )}
              {name}
            </label>
          </li>
        ))}
      </ul>
      {found?.rows.length === 0 && (
        <Quiet>{search ? 'No published product matches.' : 'Publish a product first.'}</Quiet>
      )}
      {found && found.total > PAGE_SIZE && (
        <Quiet>Search to find the others among {found.total.toLocaleString('en')} products.</Quiet>
      )}
    </>
  );
}
