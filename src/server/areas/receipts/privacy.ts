import { type Privacy, personal } from '../../platform/privacy';
import { db } from './tables';

export const privacy: Privacy<typeof db> = {
  receipts: personal({
    holds: 'When their browser sent a form, so that a repeat of it changes nothing',
    notExported: 'It holds only a hash of what they sent.',
    async erase(tx, { visitorIds }) {
      await db(tx).deleteFrom('receipts').where('visitor_id', 'in', visitorIds).execute();
    },
  }),
};
