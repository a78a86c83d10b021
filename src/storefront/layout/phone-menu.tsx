import { type ReactElement, useState } from 'react';
import { ACCOUNT_PATHS } from '~/core/accounts/paths';
import type { RowEntry } from '~/core/content/menu-row';
import { siteText } from '~/core/text/site';
import { Dialog } from '~/ui/dialog';
import { Icon } from '~/ui/icon';
import { useHydrated } from '~/ui/use-hydrated';
import { useText } from '../shop-settings';
import header from './header.module.css';
import styles from './phone-menu.module.css';
import { SiteLink } from './site-link';
import { useOpener } from './use-opener';

/** A panel once scripts run, and until then a disclosure that needs none. */
export function PhoneMenu({ menu }: { menu: RowEntry[] }): ReactElement {
  const say = useText(siteText);
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  useOpener((target) => {
    if (target === '#main-menu') setOpen(true);
    return target === '#main-menu';
  });

  if (!useHydrated()) {
    return (
      <details className={styles.opener} ref={(details) => (details?.open ? setOpen(true) : undefined)}>
        <summary className={header.tool} aria-label={say('menu')}>
          <Icon name="menu" size={24} />
        </summary>
        <div className={styles.sheet}>
          <Links menu={menu} onFollow={close} />
        </div>
      </details>
    );
  }
  return (
    <>
      <div className={styles.opener}>
        <button
          type="button"
          className={header.tool}
          aria-label={say('menu')}
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
        >
          <Icon name="menu" size={24} />
        </button>
      </div>
      <Dialog shape="end" open={open} onClose={close} title={say('menu')} closeLabel={say('close')}>
        <Links menu={menu} onFollow={close} />
      </Dialog>
    </>
  );
}

function Links({ menu, onFollow }: { menu: RowEntry[]; onFollow: () => void }): ReactElement {
  const say = useText(siteText);
  const link = ({ label, href = '' }: RowEntry) => (
    <li key={`${label} ${href}`}>
      <SiteLink href={href} onClick={onFollow}>
        {label}
      </SiteLink>
    </li>
  );
  // A panel has room for everything, so "More" keeps only the links that are its own.
  const unfolded = menu.flatMap((entry) => {
    const children = entry.children?.filter(({ needs }) => !needs);
    return children?.length === 0 ? [] : { ...entry, children };
  });
  return (
    <nav aria-label={say('menu')}>
      <ul className={styles.links}>
        {unfolded.map(({ label, href, children }) =>
          children ? (
            <li key={`${label} ${href}`}>
              <details name="phone-menu">
                <summary>
                  {label}
                  <Icon name="down" />
                </summary>
                <ul>
                  {href && link({ label: say('allOf', { name: label }), href })}
                  {children.map(link)}
                </ul>
              </details>
            </li>
          ) : (
            link({ label, href })
          ),
        )}
      </ul>
      <SiteLink href={ACCOUNT_PATHS.home} className={styles.account} onClick={onFollow}>
        <Icon name="user" />
        {say('account')}
      </SiteLink>
    </nav>
  );
}
