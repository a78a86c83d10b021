import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { Paged } from '~/core/office/paging';
import type { ClubRow } from '~/server/views/clubs/list-clubs';
import { buttonClass } from '~/ui/button';
import { Page } from '../shell/layout';
import { List } from '../tables/list';
import { Crested } from './crested';
import { TABS } from './tabs';

const NEW_CLUB = (
  <Link to="/stores/clubs/new" className={buttonClass()}>
    New club
  </Link>
);

export function ClubList({ data }: { data: Paged<ClubRow> }): ReactElement {
  return (
    <Page title="Club stores" tabs={TABS} actions={NEW_CLUB}>
      <Clubs paged={data} to={(id) => `/stores/clubs/${id}`} />
    </Page>
  );
}

/** The first step to a new store. */
export function ClubChooser({ data }: { data: Paged<ClubRow> }): ReactElement {
  return (
    <Page
      title="Which club is the store for?"
      back={{ to: '/stores', label: 'Club stores' }}
      actions={NEW_CLUB}
      width="narrow"
    >
      <Clubs paged={data} to={(id) => `/stores/clubs/${id}/new-store`} />
    </Page>
  );
}

function Clubs({ paged, to }: { paged: Paged<ClubRow>; to(id: number): string }): ReactElement {
  return (
    <List
      label="Clubs"
      paged={paged}
      search="Name"
      columns={[
        {
          title: 'Club',
          cell: ({ id, name, crestKey }) => (
            <Crested crestKey={crestKey}>
              <Link to={to(id)}>{name}</Link>
            </Crested>
          ),
        },
        { title: 'Stores', kind: 'figure', cell: ({ stores }) => stores },
      ]}
      empty={{
        icon: 'team',
        title: 'No clubs yet',
        text: 'A club’s crest, colours, squads and address serve all its stores.',
      }}
    />
  );
}
