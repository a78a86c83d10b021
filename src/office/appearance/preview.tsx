import type { CSSProperties, ReactElement } from 'react';
import type { Picture } from '~/core/catalog/product';
import { Wordmark } from '~/storefront/layout/wordmark';
import { useMoney, useSettings } from '~/storefront/shop-settings';
import { buttonClass } from '~/ui/button';
import { Icon } from '~/ui/icon';
import { useRecords } from '../library/library';
import styles from './appearance.module.css';
import { useLook } from './use-look';

/** A header and a few lines, as the form's values would have them. */
export function Preview({ values }: { values: Record<string, unknown> }): ReactElement {
  const look = useLook(values);
  const logoId = Number(values.logo_picture);
  const logo = useRecords<Picture>(logoId ? [logoId] : [], 'pictures').known.get(logoId);
  const { tagline } = useSettings();
  const money = useMoney();
  return (
    <figure className={styles.preview} aria-label="Preview" aria-busy={!look}>
      <style>{look?.css}</style>
      <div inert className={`shopfront ${styles.shop}`} style={look?.tokens as CSSProperties}>
        <div className={styles.header}>
          <Wordmark logo={logo ?? null} />
          <Icon name="search" size={24} />
          <Icon name="bag" size={24} />
          <Icon name="menu" size={24} />
        </div>
        <div className={styles.sample}>
          <p className="eyebrow">{tagline || 'Custom team kit'}</p>
          <h2>Put your name on it</h2>
          <p>
            Match jerseys with your team, name and number, from <b>{money(6500)}</b>. For one player or the whole bench.
          </p>
          <div>
            <span className={buttonClass({ tone: 'accent' })}>Add to cart</span>
            <span className={buttonClass({ tone: 'outline' })}>Size chart</span>
          </div>
        </div>
      </div>
      <figcaption>A preview. Shoppers see it once you save.</figcaption>
    </figure>
  );
}
