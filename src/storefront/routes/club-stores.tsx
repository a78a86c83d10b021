import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { STORES_PATH, STORES_SLUG, type StoreSign } from '~/core/clubs/store-front';
import { clubPageText } from '~/core/text/club-pages';
import { translator } from '~/core/text/wording';
import styles from '../club/club.module.css';
import { Crest, clubStyle } from '../club/crest';
import { ContentPage } from '../content/content-page';
import { loadPage, type PageData, submitContactForm } from '../content/load-page';
import { PageTitle } from '../page-title';
import { pageScope } from '../scope';
import { describePage } from '../search-engines/head';
import { useText } from '../shop-settings';
import type { Route } from './+types/club-stores';

/** The owner's own page at this address comes first. With neither a page nor a listed store, nothing is here. */
export async function loader({ context, request }: Route.LoaderArgs): Promise<{ stores: StoreSign[] } | PageData> {
  const scope = context.get(pageScope);
  const { stores, changesAt } = await scope.server.clubPages.listedStores(scope.shop);
  if (stores.length === 0 || (await scope.server.content.hasPage(scope.shop, STORES_SLUG)))
    return loadPage(scope, STORES_SLUG, request);
  const say = translator(clubPageText, scope.shop.settings);
  scope.cacheUntilChanged('catalog', 'content', 'stores');
  scope.staleAt(changesAt);
  const about = { path: STORES_PATH, title: say('stores'), description: say('storesIntro') };
  describePage(scope, async () => ({ ...about, listed: true }));
  return { stores };
}

export function action({ context }: Route.ActionArgs): ReturnType<typeof submitContactForm> {
  return submitContactForm(context.get(pageScope), STORES_SLUG);
}

export default function ClubStoresRoute({ loaderData }: Route.ComponentProps): ReactElement {
  const say = useText(clubPageText);
  if ('page' in loaderData) return <ContentPage {...loaderData} />;
  const { stores } = loaderData;
  return (
    <div className={`page ${styles.index}`}>
      <PageTitle title={say('stores')} description={say('storesIntro')} />
      <h1>{say('stores')}</h1>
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
    </div>
  );
}
