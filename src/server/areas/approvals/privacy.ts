import { ERASED } from '../../platform/actor';
import { exportedDate, type Privacy, personal } from '../../platform/privacy';
import { proofAnswersOf } from './store';
import { db } from './tables';

export const privacy: Privacy<typeof db> = {
  proof_answers: personal({
    holds: 'Who approved a proof or asked for changes, what they wrote, and who of the staff took it down',
    async exportOrder(ctx, { id }) {
      const answers = (await proofAnswersOf(ctx, id)).map(({ at, actor, name, answer, revision, note }) => ({
        ...{ at: exportedDate(at), name, answer, revision },
        note: actor === 'shopper' ? note : '',
      }));
      return answers.length > 0 ? { proofAnswers: answers } : {};
    },
    async erase(tx, { email }) {
      await db(tx).updateTable('proof_answers').set({ actor: ERASED }).where('actor', '=', email).execute();
    },
    async eraseOrder(tx, { id }) {
      await db(tx).updateTable('proof_answers').set({ name: '', note: '' }).where('order_id', '=', id).execute();
    },
  }),
};
