import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { SHOP_PATH } from '~/core/catalog/paths';
import { STORES_PATH, type StoreSign } from '~/core/clubs/store-front';
import { clubPageText } from '~/core/text/club-pages';
import { translator } from '~/core/text/wording';
import { buttonClass } from '~/ui/button';
import { EmptyState } from '~/ui/empty-state';
import styles from '../club/club.module.css';
import { Crest, clubStyle } from '../club/crest';
import { PageTitle } from '../page-title';
import { pageScope } from '../scope';
import { describePage } from '../search-engines/head';
import { useText } from '../shop-settings';
import type { Route } from './+types/club-stores';

export async function loader({ context }: Route.LoaderArgs): Promise<{ stores: StoreSign[] }> {
  const scope = context.get(pageScope);
  const { stores, changesAt } = await scope.server.clubPages.listedStores(scope.shop);
  const say = translator(clubPageText, scope.shop.settings);
  scope.cacheUntilChanged('catalog', 'content', 'stores');
  scope.staleAt(changesAt);
  const about = { path: STORES_PATH, title: say('stores'), description: say('storesIntro') };
  describePage(scope, async () => ({ ...about, listed: stores.length > 0 }));
  return { stores };
}

export default function ClubStoresRoute({ loaderData: { stores } }: Route.ComponentProps): ReactElement {
  const say = useText(clubPageText);
  return (
    <div className={`page ${styles.index}`}>
      <PageTitle title={say('stores')} description={say('storesIntro')} />
      <h1>{say('stores')}</h1>
      {stores.length === 0 ? (
        <EmptyState icon="team" title={say('noStores')} text={say('noStoresText')}>
          <Link to={SHOP_PATH} className={buttonClass()}>
            {say('toShop')}
          </Link>
        </EmptyState>
      ) : (
        <>
          <p>{say('storesIntro')}</p>
          <ul className={styles.signs}>
            {stores.map((sign) => (
              <li key={sign.path} style={clubStyle(sign)}>
                <Link to={sign.path} className={styles.cloth}>
                  <Crest sign={sign} size={72} lazy />
                  <span>
                    <b>{sign.clubName}</b> {sign.title}
                  </span>
                </Link>
              </li>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}
