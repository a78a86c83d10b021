import type { ComponentProps, ReactElement } from 'react';
import { checkoutText } from '~/core/text/checkout';
import { siteText } from '~/core/text/site';
import { Icon } from '~/ui/icon';
import type { FrameParts } from '../layout/frame-parts';
import { Wordmark } from '../layout/wordmark';
import { useSettings, useText } from '../shop-settings';
import styles from './quiet-frame.module.css';

function Header({ logo }: ComponentProps<FrameParts['Header']>): ReactElement {
  const say = useText(checkoutText);
  return (
    <header className={styles.header}>
      <div className={`page ${styles.bar}`}>
        <Wordmark logo={logo} unlinked />
        <p className={styles.secure}>
          <Icon name="lock" size={18} />
          {say('secure')}
        </p>
      </div>
    </header>
  );
}

function Footer({ year, last }: ComponentProps<FrameParts['Footer']>): ReactElement {
  const say = useText(siteText);
  const name = useSettings().shop_name;
  return (
    <footer className={styles.footer}>
      <div className={`page ${styles.bar}`}>
        <p>{say('copyright', { year, name })}</p>
        {last}
      </div>
    </footer>
  );
}

/** The frame of the pages on which a shopper pays. Nothing in it leads away. */
export const QUIET_FRAME: FrameParts = { Header, Footer };
