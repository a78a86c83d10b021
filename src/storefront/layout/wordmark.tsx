import type { ReactElement } from 'react';
import { Link, type LinkProps } from 'react-router';
import { pictureUrl } from '~/core/catalog/picture';
import type { Picture } from '~/core/catalog/product';
import { useSettings } from '../shop-settings';
import styles from './wordmark.module.css';

const LOGO_HEIGHT = 40;

/** The way home: the shop's logo, or its name set as one. */
export function Wordmark({ logo, unlinked }: { logo: Picture | null; unlinked?: boolean }): ReactElement {
  const { shop_name } = useSettings();
  const Holder = unlinked ? 'div' : HomeLink;
  if (!logo) {
    return (
      <Holder className={styles.wordmark} data-long={shop_name.length > 11 || undefined}>
        <span>{shop_name}</span>
      </Holder>
    );
  }
  const width = Math.round((logo.width / logo.height) * LOGO_HEIGHT);
  return (
    <Holder className={styles.logo}>
      <img src={pictureUrl(logo, width * 3)} width={width} height={LOGO_HEIGHT} alt={shop_name} />
    </Holder>
  );
}

function HomeLink(props: Omit<LinkProps, 'to'>): ReactElement {
  return <Link to="/" {...props} />;
}
