import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { OrderFile } from '~/server/views/orders/order-file';
import { Action } from '../shell/action';
import { Card } from '../shell/layout';
import { rounds } from './operations';

/** On an order that was placed in a club's store. */
export function StoreCard({ file: { work, version } }: { file: OrderFile }): ReactElement | null {
  const { id, store, fulfilment } = work;
  if (!store) return null;
  return (
    <Card title="Club store" about={store.toClub ? 'It goes in the club’s box.' : 'It goes to the family’s home.'}>
      <Link to={`/stores/${store.id}`}>{store.name}</Link>
      {fulfilment === 'gathering' && (
        <div>
          <Action
            size="small"
            run={() => rounds.release({ id, version })}
            confirm="This order will be made now, apart from the rest of its club’s."
            done="The order may be made."
          >
            Make it now
          </Action>
        </div>
      )}
    </Card>
  );
}
