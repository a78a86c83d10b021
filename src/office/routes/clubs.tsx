import { ClubEditor } from '../clubs/club-editor';
import { ClubChooser, ClubList } from '../clubs/club-list';
import { clubs, stores } from '../clubs/operations';
import { StoreEditor } from '../clubs/store-editor';
import { StoreList } from '../clubs/store-list';
import { loadStoreScreen, StoreScreen } from '../clubs/store-screen';
import { type Screen, screen } from '../shell/screen';

export const screens: Screen[] = [
  screen({
    path: '/stores',
    menu: { group: 'Sell', order: 18, label: 'Club stores', icon: 'shirt', needs: 'sales' },
    load: async ({ query }) => ({ paged: await stores.list(query), hasClubs: (await clubs.list({})).total > 0 }),
    View: StoreList,
  }),
  screen({ path: '/stores/new', load: ({ query }) => clubs.list(query), View: ClubChooser }),
  screen({ path: '/stores/clubs', load: ({ query }) => clubs.list(query), View: ClubList }),
  screen({
    path: '/stores/clubs/:id',
    load: ({ params }) => clubs.form({ id: params.id === 'new' ? null : Number(params.id) }),
    View: ClubEditor,
  }),
  screen({
    path: '/stores/clubs/:id/new-store',
    load: ({ params }) => stores.blank({ clubId: Number(params.id) }),
    View: StoreEditor,
  }),
  screen({ path: '/stores/:id', load: ({ params }) => loadStoreScreen(Number(params.id)), View: StoreScreen }),
  screen({ path: '/stores/:id/edit', load: ({ params }) => stores.form({ id: Number(params.id) }), View: StoreEditor }),
  screen({ path: '/stores/:id/copy', load: ({ params }) => stores.copy({ id: Number(params.id) }), View: StoreEditor }),
];
