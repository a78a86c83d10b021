import { type Screen, screen } from '../shell/screen';
import { CustomerBalances, OrderBalances } from '../terms/balance-screens';
import { terms } from '../terms/operations';

export const screens: Screen[] = [
  screen({
    path: '/balances',
    menu: { group: 'Sell', order: 22, label: 'Balances', icon: 'card', needs: 'sales' },
    load: ({ query }) => terms.balances(query),
    View: CustomerBalances,
  }),
  screen({ path: '/balances/orders', load: ({ query }) => terms.balances(query), View: OrderBalances }),
];
