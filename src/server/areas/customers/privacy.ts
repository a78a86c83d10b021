import { type Privacy, personal } from '../../platform/privacy';
import { eraseRecord, storedRecord } from './records';
import { deleteCustomerIfUnused } from './store';
import { db } from './tables';

export const privacy: Privacy<typeof db> = {
  customers: personal({
    holds: 'Their e-mail address, the name on their latest order, and the details, terms and notes that staff keep',
    async export(ctx, { customerId }) {
      const own = db(ctx).selectFrom('customers').select(['email', 'name']).where('id', '=', customerId);
      const record = await storedRecord(ctx, customerId);
      // Customers can download this themselves, and staff write their notes for staff.
      const { notes: _, ...shown } = record ?? { notes: '' };
      return { customer: { ...(await own.executeTakeFirst()), ...shown } };
    },
    async erase(tx, { customerId }) {
      await eraseRecord(tx, customerId);
      await deleteCustomerIfUnused(tx, customerId);
    },
    async eraseOrder(tx, { customerId }) {
      if (customerId !== null) await deleteCustomerIfUnused(tx, customerId);
    },
    erasedLast: true,
  }),
};
