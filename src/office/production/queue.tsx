import type { ReactElement } from 'react';
import { FULFILMENT_FILTER_WORDS } from '~/core/office/order-words';
import type { Paged } from '~/core/office/paging';
import { isInHouse, QUEUED } from '~/core/orders/states';
import type { QueueRow } from '~/server/views/production/queue';
import { GoodsInBrief, OrderLink } from '../orders/order-list';
import { DueDay, FulfilmentBadge } from '../orders/states';
import { Badge, Page, Quiet } from '../shell/layout';
import { type Filter, List } from '../tables/list';
import styles from './job.module.css';

const STATUS: Filter = {
  name: 'status',
  label: 'Status',
  options: [
    ['', 'To make or being made'],
    ...([...QUEUED, 'shipped', 'delivered'] as const).map((state) => [state, FULFILMENT_FILTER_WORDS[state]] as const),
  ],
};

export function Queue({ data }: { data: Paged<QueueRow> }): ReactElement {
  return (
    <Page title="To make">
      <List
        label="Orders"
        paged={data}
        search="Number, name, team or product"
        filters={[STATUS]}
        columns={[
          { title: 'Order', cell: (row) => <OrderLink row={row} within="/production" /> },
          {
            title: 'Goods',
            kind: 'minor',
            cell: (row) => <GoodsInBrief row={isInHouse(row.fulfilment) ? { ...row, units: row.left } : row} />,
          },
          { title: 'Due', cell: (row) => <DueDay {...row} /> },
          { title: 'Status', cell: (row) => <Standing row={row} /> },
        ]}
        empty={{ icon: 'check', title: 'Nothing to make', text: 'An order is listed here once it may be made.' }}
      />
    </Page>
  );
}

function Standing({
  row: { fulfilment, pickup, sheet, made, left, shipped, remakes },
}: {
  row: QueueRow;
}): ReactElement {
  const badge = <FulfilmentBadge fulfilment={fulfilment} pickup={pickup} onHold={false} />;
  if (!isInHouse(fulfilment)) return badge;
  return (
    <>
      <span className={styles.badges}>
        {badge}
        {remakes > 0 && <Badge tone="bad">{remakes === 1 ? '1 remake' : `${remakes} remakes`}</Badge>}
        {sheet === 'printed' && <Badge>Sheet printed</Badge>}
        {sheet === 'outdated' && <Badge tone="bad">Sheet out of date</Badge>}
      </span>
      {made + shipped > 0 && (
        <Quiet>
          {made} of {left} made{shipped > 0 && `, ${shipped} more ${pickup ? 'ready or collected' : 'shipped'}`}
        </Quiet>
      )}
    </>
  );
}
