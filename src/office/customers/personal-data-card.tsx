import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { CustomerFile } from '~/server/views/customers/customer-file';
import { Alert } from '~/ui/alert';
import { Action } from '../shell/action';
import { Buttons, Card } from '../shell/layout';
import { customers } from './operations';

/** Asked for by a post, which the audit log records, and saved from here. */
async function download(id: number): Promise<void> {
  const json = JSON.stringify(await customers.personalData({ id }), null, 2);
  const href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: 'personal-data.json' }).click();
  URL.revokeObjectURL(href);
}

export function PersonalDataCard({
  customer,
  waiting,
  record,
}: Pick<CustomerFile, 'customer' | 'waiting' | 'record'>): ReactElement {
  const { id, name, joinedAt, orders } = customer;
  const isGuest = joinedAt === null;
  // Someone who has joined or ordered again since has more to erase.
  const isErased = isGuest && waiting.length === orders && record === null;
  return (
    <Card title="Personal data" about="For a customer who asks. Make sure that the request comes from their address.">
      <Buttons>
        <Action size="small" run={() => download(id)} done="Their data is downloaded.">
          Export data
        </Action>
        {!isErased && (
          <Action
            size="small"
            confirmTitle={`Erase ${name}?`}
            run={() => customers.erase({ id })}
            next={({ waiting }) => (waiting.length > 0 ? location.search : '/customers')}
            confirm={`This deletes their ${isGuest ? '' : 'account, '}${record ? 'record, ' : ''}artwork, team lists, reviews and messages, and cannot be undone. Their orders stay for the books, and lose all personal details as soon as goods and money are settled.`}
            done="The customer is erased."
          >
            Erase customer
          </Action>
        )}
      </Buttons>
    </Card>
  );
}

export function AwaitingErasure({ waiting }: Pick<CustomerFile, 'waiting'>): ReactElement | null {
  if (waiting.length === 0) return null;
  return (
    <Alert tone="info">
      <div>
        <strong>This customer is erased. An order keeps their details until it is settled.</strong>
        {waiting.map(({ id, reason }) => (
          <p key={id}>
            <Link to={`/orders/${id}`}>Order {id}</Link> {reason}.
          </p>
        ))}
      </div>
    </Alert>
  );
}
