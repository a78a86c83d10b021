import type { ReactElement, ReactNode } from 'react';
import type { MenuEntry } from '~/core/content/menu';
import { siteText } from '~/core/text/site';
import { useSettings, useText } from '../shop-settings';
import styles from './footer.module.css';
import { SiteLink } from './site-link';

interface FooterProps {
  menu: MenuEntry[];
  year: number;
  /** Ends the last line. */
  last: ReactNode;
  children: ReactNode;
}

/** Groups of the menu become columns, and its lone links stand in the last line. */
export function Footer({ menu, year, last, children }: FooterProps): ReactElement {
  const say = useText(siteText);
  const { shop_name, tagline } = useSettings();
  const lone = menu.filter((entry) => !entry.children);
  return (
    <footer className={styles.footer}>
      <div className="page">
        <div className={styles.top}>
          <p className={styles.motto}>{tagline || shop_name}</p>
          <nav className={styles.columns} aria-label={say('footerMenu')}>
            {menu.map(
              ({ label, href, children: links }) =>
                links && (
                  <div key={label}>
                    <p>{href ? <SiteLink href={href}>{label}</SiteLink> : label}</p>
                    <Links entries={links} label={label} />
                  </div>
                ),
            )}
          </nav>
        </div>
        <div className={styles.last}>
          <p>{say('copyright', { year, name: shop_name })}</p>
          {lone.length > 0 && <Links entries={lone} />}
          {last}
        </div>
        <div className={styles.name} data-name={shop_name} aria-hidden="true" />
      </div>
      {children}
    </footer>
  );
}

function Links({ entries, label }: { entries: MenuEntry[]; label?: string }): ReactElement {
  return (
    <ul aria-label={label}>
      {entries.map(({ label, href = '' }) => (
        <li key={`${label} ${href}`}>
          <SiteLink href={href}>{label}</SiteLink>
        </li>
      ))}
    </ul>
  );
}
