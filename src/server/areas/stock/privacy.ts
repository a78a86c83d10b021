import { ERASED } from '../../platform/actor';
import { NOTHING, type Privacy, personal } from '../../platform/privacy';
import { db } from './tables';

export const privacy: Privacy<typeof db> = {
  stock: NOTHING,
  stock_movements: personal({
    holds: 'Who of the staff moved it',
    notExported: 'It is the shop’s record of work.',
    async erase(tx, { email }) {
      await db(tx).updateTable('stock_movements').set({ actor: ERASED }).where('actor', '=', email).execute();
    },
  }),
};
