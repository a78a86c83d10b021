import type { ReactElement } from 'react';
import { isRouteErrorResponse, Link } from 'react-router';
import { SHOP_PATH } from '~/core/catalog/paths';
import { siteText } from '~/core/text/site';
import { Button, buttonClass } from '~/ui/button';
import { PageTitle } from '../page-title';
import { useText } from '../shop-settings';
import { failedChunk } from './chunk';
import { leaveFor } from './connection';
import styles from './error-page.module.css';

export function ErrorPage({ error }: { error: unknown }): ReactElement {
  const say = useText(siteText);
  const missing = isRouteErrorResponse(error) && error.status === 404;
  const why = missing && error.data === 'order' ? 'notFoundOrder' : 'notFoundText';
  const chunk = failedChunk(error);
  return (
    <div className={`page ${styles.error}`}>
      <PageTitle title={say(missing ? 'notFoundPage' : 'faultPage')} />
      <Shirt number={missing ? '404' : '500'} />
      <p className="eyebrow">{say(missing ? 'notFoundTitle' : 'faultTitle')}</p>
      <h1>{say(missing ? 'notFoundPage' : 'faultPage')}</h1>
      <p>{chunk ? say('chunkFailed', { id: chunk }) : say(missing ? why : 'faultText')}</p>
      <div className={styles.ways}>
        <Link to={SHOP_PATH} className={buttonClass()}>
          {say('backToShop')}
        </Link>
        {!missing && (
          <Button tone="outline" className="needs-script" onClick={() => leaveFor(location.href)}>
            {say('tryAgain')}
          </Button>
        )}
      </div>
    </div>
  );
}

/** For when not even the settings could be read. */
export function LastResort(): ReactElement {
  const { faultPage, faultText } = siteText.messages;
  return (
    <main className={`page ${styles.error}`}>
      <title>{faultPage}</title>
      <Shirt number="500" />
      <h1>{faultPage}</h1>
      <p>{faultText}</p>
    </main>
  );
}

function Shirt({ number }: { number: string }): ReactElement {
  return (
    <svg className={styles.shirt} viewBox="0 0 200 190" aria-hidden="true">
      <path d="M70 6 32 20 2 68l30 18 14-20v118h108V66l14 20 30-18-30-48-38-14c-14 14-46 14-60 0Z" />
      <text x="100" y="122">
        {number}
      </text>
    </svg>
  );
}
