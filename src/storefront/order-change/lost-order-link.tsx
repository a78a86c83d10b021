import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { ACCOUNT_PATHS } from '~/core/accounts/paths';
import { shopperChangeText } from '~/core/text/shopper-changes';
import { buttonClass } from '~/ui/button';
import { EmptyState } from '~/ui/empty-state';
import { PageTitle } from '../page-title';
import { useText } from '../shop-settings';

export function LostOrderLink(): ReactElement {
  const say = useText(shopperChangeText);
  return (
    <div className="page">
      <PageTitle title={say('goneTitle')} />
      <h1 className="visually-hidden">{say('toAccount')}</h1>
      <EmptyState icon="lock" title={say('goneTitle')} text={say('goneText')}>
        <Link to={ACCOUNT_PATHS.orders} className={buttonClass()}>
          {say('toAccount')}
        </Link>
      </EmptyState>
    </div>
  );
}
