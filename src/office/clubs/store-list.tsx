import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { formatMoney } from '~/core/money/money';
import type { Paged } from '~/core/office/paging';
import type { StoreRow } from '~/server/views/clubs/list-stores';
import { buttonClass } from '~/ui/button';
import { Page, Quiet } from '../shell/layout';
import { useDate } from '../shell/session';
import { type Filter, List } from '../tables/list';
import type { Column } from '../tables/table';
import { Crested } from './crested';
import { STATES, StoreBadge } from './states';
import { TABS } from './tabs';

const STATE: Filter = {
  name: 'state',
  label: 'State',
  options: [['', 'Any state'], ...Object.entries(STATES).map(([state, { words }]) => [state, words] as const)],
};

export function StoreList({ data }: { data: { paged: Paged<StoreRow>; hasClubs: boolean } }): ReactElement {
  const date = useDate();
  const columns: Column<StoreRow>[] = [
    {
      title: 'Store',
      cell: ({ id, title, club, crestKey }) => (
        <Crested crestKey={crestKey}>
          <Link to={`/stores/${id}`}>{title}</Link>
          {!title.includes(club) && <Quiet>{club}</Quiet>}
        </Crested>
      ),
    },
    { title: 'State', cell: ({ state }) => <StoreBadge state={state} /> },
    {
      title: 'Closes',
      kind: 'minor',
      cell: ({ closesAt, isWeekly, state }) =>
        `${date(closesAt, true)}${isWeekly && state !== 'closed' ? ', and weekly' : ''}`,
    },
    { title: 'Orders', kind: 'figure', cell: ({ orders }) => orders.toLocaleString('en') },
    {
      title: 'Sales',
      kind: 'minor-figure',
      cell: ({ sales }) => sales.map(({ amount, currency }) => formatMoney(amount, currency)).join(' + ') || '–',
    },
  ];
  const add = (words: string) => (
    <Link to={data.hasClubs ? '/stores/new' : '/stores/clubs/new'} className={buttonClass()}>
      {words}
    </Link>
  );
  return (
    <Page title="Club stores" tabs={TABS} actions={add('New store')}>
      <List
        label="Stores"
        paged={data.paged}
        search="Store or club"
        filters={[STATE]}
        columns={columns}
        empty={{
          icon: 'shirt',
          title: 'No club stores yet',
          text: 'Give a club a store of its own. Each parent pays, the club earns a share, and you send one box.',
          action: add('Open the first'),
        }}
      />
    </Page>
  );
}
