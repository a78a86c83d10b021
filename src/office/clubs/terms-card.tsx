import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { StoreFile } from '~/server/views/clubs/store-file';
import { buttonClass } from '~/ui/button';
import { Facts } from '../orders/facts';
import { Action } from '../shell/action';
import { Buttons, Card } from '../shell/layout';
import { stores } from './operations';

export function TermsCard({ file: { club, store, state, hasOrders } }: { file: StoreFile }): ReactElement {
  const { id, title } = store;
  return (
    <Card title="Details">
      <Facts
        facts={[
          [
            'Club',
            <Link key="club" to={`/stores/clubs/${club.id}`}>
              {club.name}
            </Link>,
          ],
          [
            'Contacts',
            club.contacts.map(({ name, email, phone }) => [name, email, phone].filter(Boolean).join('\n')).join('\n\n'),
          ],
          ['Delivery', `To the club in ${club.address.city}${store.allowsHome ? ', or home' : ''}`],
          ['Numbers', store.hasUniqueNumbers ? 'Unique within a squad' : 'May be repeated'],
          ['Found by', store.isListed ? 'Anyone, as it is listed' : 'Its link only'],
        ]}
      />
      {(state !== 'closed' || !hasOrders) && (
        <Buttons>
          {state !== 'closed' && (
            <Link to={`/stores/${id}/copy`} className={buttonClass({ tone: 'outline', size: 'small' })}>
              Copy for next season
            </Link>
          )}
          {!hasOrders && (
            <Action
              size="small"
              run={() => stores.remove({ id })}
              confirm={`Delete ${title}, and any coupon that names it? Its link and flyers will stop working.`}
              next={() => '/stores'}
              done="The store is deleted."
            >
              Delete
            </Action>
          )}
        </Buttons>
      )}
    </Card>
  );
}
