import { quotations } from '../quotations/operations';
import { QuotationEditor } from '../quotations/quotation-editor';
import { QuotationList } from '../quotations/quotation-list';
import { QuotationScreen } from '../quotations/quotation-screen';
import { type Screen, screen } from '../shell/screen';

export const screens: Screen[] = [
  screen({
    path: '/quotes',
    menu: { group: 'Sell', order: 12, label: 'Quotes', icon: 'file', needs: 'sales' },
    load: ({ query }) => quotations.list(query),
    View: QuotationList,
  }),
  screen({
    path: '/quotes/:id',
    load: ({ params }) => quotations.show({ id: Number(params.id) }),
    View: QuotationScreen,
  }),
  screen({
    path: '/quotes/:id/edit',
    load: ({ params }) => quotations.form({ id: Number(params.id) }),
    View: QuotationEditor,
  }),
];
