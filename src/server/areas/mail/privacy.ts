import { type Privacy, personal } from '../../platform/privacy';
import { quotationIdsOf } from '../quotations';
import { forgetMailAbout, forgetMailNaming } from './queue';
import type { db } from './tables';

export const privacy: Privacy<typeof db> = {
  outbox: personal({
    holds: 'Mail to them, from them, or about their orders',
    notExported: 'It repeats their orders and messages.',
    async erase(tx, person) {
      await forgetMailAbout(tx, person.email);
      // A quote may have gone to an address that has been corrected since.
      for (const id of await quotationIdsOf(tx, person)) await forgetMailNaming(tx, 'quotationId', id);
    },
    eraseOrder: (tx, { id }) => forgetMailNaming(tx, 'orderId', id),
  }),
};
