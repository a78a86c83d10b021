import { CustomerEditor } from '../customers/customer-editor';
import { CustomerList, CustomerScreen } from '../customers/customer-screens';
import { customers } from '../customers/operations';
import { type Screen, screen } from '../shell/screen';

export const screens: Screen[] = [
  screen({
    path: '/customers',
    menu: { group: 'Sell', order: 20, label: 'Customers', icon: 'team', needs: 'sales' },
    load: ({ query }) => customers.list(query),
    View: CustomerList,
  }),
  screen({ path: '/customers/new', load: () => customers.form({}), View: CustomerEditor }),
  screen({
    path: '/customers/:id/edit',
    load: ({ params }) => customers.form({ id: Number(params.id) }),
    View: CustomerEditor,
  }),
  screen({
    path: '/customers/:id',
    load: ({ params, query }) => customers.show({ ...query, id: Number(params.id) }),
    View: CustomerScreen,
  }),
];
