import { ERASED } from '../../platform/actor';
import type { Context } from '../../platform/context';
import { exportedDate, forEachVisitor, type Privacy, personal } from '../../platform/privacy';
import { viewCart } from '../cart';
import { describeProposal } from './describe';
import { setGoodsEdit } from './edits';
import { quotationHistory } from './history';
import { deleteQuotation, quotationIdOfOrder, quotationIdsOf, requireQuotation } from './store';
import { db } from './tables';

async function exportQuotation(ctx: Context, id: number): Promise<object> {
  const quotation = await requireQuotation(ctx, id);
  const { status, proposal, cartId, details } = quotation;
  const { email, phone, billing, shipping, note, purchaseOrder } = details;
  const history = await quotationHistory(ctx, id);
  return {
    ...{ id, status, email, phone, billing, shipping, note, purchaseOrder },
    goods: (await viewCart(ctx, cartId)).groups,
    sent: proposal && describeProposal(ctx, quotation, proposal),
    history: history.map(({ at, kind, revision, detail }) => ({ at: exportedDate(at), kind, revision, detail })),
  };
}

export const privacy: Privacy<typeof db> = {
  quotations: {
    person: {
      holds: 'Their name, e-mail address, phone, addresses and goods, on quotes and draft orders',
      async export(ctx, person) {
        const quotes = [];
        for (const id of await quotationIdsOf(ctx, person)) quotes.push(await exportQuotation(ctx, id));
        return { quotes };
      },
      // An order holds all that it needs of its quotation.
      async erase(tx, person) {
        const { visitorIds } = person;
        for (const id of await quotationIdsOf(tx, person)) await deleteQuotation(tx, id);
        await db(tx).updateTable('quotations').set({ visitor_id: '' }).where('visitor_id', 'in', visitorIds).execute();
      },
      async eraseOrder(tx, order) {
        const id = await quotationIdOfOrder(tx, order.id);
        if (id !== null) await deleteQuotation(tx, id);
      },
    },
    pictures: {
      async inUse(ctx) {
        const rows = await db(ctx).selectFrom('quotations').select('picture_ids').distinct().execute();
        return rows.flatMap(({ picture_ids }) => picture_ids.split(',').filter(Boolean).map(Number));
      },
    },
  },
  quotation_events: personal({
    holds: 'Their messages, who accepted, and who of the staff did what',
    exportedWith: 'quotations',
    async erase(tx, { email }) {
      await db(tx).updateTable('quotation_events').set({ actor: ERASED }).where('actor', '=', email).execute();
    },
  }),
  quotation_edits: personal({
    holds: 'Which quote’s goods a member of staff has in their cart',
    notExported: 'It is the shop’s record of work.',
    erase: forEachVisitor((tx, visitorId) => setGoodsEdit(tx, visitorId, null)),
  }),
};
