import type { ReactElement, ReactNode } from 'react';
import { useMatches } from 'react-router';
import { siteText } from '~/core/text/site';
import { useHydrated } from '~/ui/use-hydrated';
import { Analytics } from '../analytics/analytics';
import { optional } from '../analytics/optional';
import { useText } from '../shop-settings';
import { BackToTop } from './back-to-top';
import { DemoNotice, StoreNotice } from './banners';
import { Footer } from './footer';
import styles from './frame.module.css';
import type { FrameParts } from './frame-parts';
import { Header } from './header';
import { PageChange } from './page-change';
import { PageNotice } from './page-notice';
import type { Site } from './site';

const ComingSoonBanner = optional(() => import('./coming-soon-banner'));

export function Frame({ site, children }: { site: Site; children: ReactNode }): ReactElement {
  const say = useText(siteText);
  const { page_loader, back_to_top, coming_soon } = site.settings;
  const own = useMatches().at(-1)?.handle as FrameParts | undefined;
  const [Top, Bottom] = own ? [own.Header, own.Footer] : [Header, Footer];
  return (
    <div className={styles.frame}>
      <a className={styles.skip} href="#main">
        {say('skip')}
      </a>
      {site.isPublicDemo && <DemoNotice />}
      {site.storeNotice && <StoreNotice {...site.storeNotice} />}
      <Top logo={site.logo} menu={site.mainMenu} />
      <main id="main" tabIndex={-1} className={styles.main}>
        <PageNotice />
        {children}
      </main>
      <Bottom menu={site.footerMenu} year={site.year} last={<Analytics />}>
        {back_to_top && <BackToTop />}
      </Bottom>
      {coming_soon && <ComingSoonBanner />}
      <PageChange />
      {page_loader && <Cover label={say('loading')} />}
    </div>
  );
}

function Cover({ label }: { label: string }): ReactNode {
  return !useHydrated() && <div role="progressbar" aria-label={label} className={`needs-script ${styles.loader}`} />;
}
