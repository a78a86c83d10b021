import { ERASED } from '../../platform/actor';
import { NOTHING, type Privacy, personal } from '../../platform/privacy';
import { forgetRefundReasons } from './refunds';
import { db } from './tables';

const AT_THE_PROVIDER = 'It means something only in the shop’s account with the provider.';
const FOR_THE_BOOKS = 'The books need it, and it names nobody.';

export const privacy: Privacy<typeof db> = {
  payment_deadlines: NOTHING,
  disputes: personal({
    holds: 'The provider’s reference to their claim',
    notExported: AT_THE_PROVIDER,
    kept: FOR_THE_BOOKS,
  }),
  payments: personal({
    holds: 'The provider’s reference to their payment',
    notExported: AT_THE_PROVIDER,
    kept: FOR_THE_BOOKS,
  }),
  refunds: personal({
    holds: 'The reason, which may name them, and who of the staff gave it',
    notExported: 'Staff write it for staff.',
    async erase(tx, { email }) {
      await db(tx).updateTable('refunds').set({ actor: ERASED }).where('actor', '=', email).execute();
    },
    eraseOrder: (tx, { id }) => forgetRefundReasons(tx, id),
  }),
};
