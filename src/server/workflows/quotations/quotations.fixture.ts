import { requireQuotation } from '../../areas/quotations';
import { quotationFile } from '../../views/quotations/quotation-file';
import { NEW_YORK } from '../checkout/place-order.fixture';
import { acceptQuotation, replyToQuotation } from './answer-quotation';
import { draftFromCart } from './edit-goods';
import { saveDetails, startQuotation } from './edit-quotation';
import { placeQuotation } from './place-quotation';
import { sendQuotation } from './send-quotation';

/** Fill the cart `SAM.visitorId` before making a draft. */
export const SAM = { email: 'sam@shop.example', visitorId: 'sam' };
export const SCHOOL = { email: 'office@school.example', billing: { ...NEW_YORK, company: 'Hill School' } };

/** What a test does to one quotation. */
export function quotationDesk(shop, id: number) {
  const stored = () => requireQuotation(shop, id);
  const file = () => quotationFile(shop, id);
  return {
    ...{ id, stored, file },
    /** `price` is the agreed price of every item. */
    async edit({ price = undefined, ...changes }) {
      const { version, details, cartId } = await stored();
      const groups = await shop.db.selectFrom('cart_groups').select('id').where('cart_id', '=', cartId).execute();
      const agreed =
        price === undefined ? {} : { prices: Object.fromEntries(groups.map((group) => [group.id, price])) };
      await saveDetails(shop, { id, version, details: { ...details, ...agreed, ...changes } }, SAM.email);
    },
    send: async () => sendQuotation(shop, await file(), SAM.email),
    async place(paymentMethod?: string) {
      const seen = await file();
      return placeQuotation(shop, { ...seen, paymentMethod: paymentMethod ?? usual(seen.methods) }, SAM.email);
    },
    async accept(changes = {}) {
      const { revision, methods } = await file();
      const given = { revision, name: 'Pat Lee', purchaseOrder: '', paymentMethod: usual(methods), acceptsTerms: true };
      return acceptQuotation(shop, id, { ...given, ...changes });
    },
    reply: async (kind, message = '') =>
      replyToQuotation(shop, id, { kind, message, revision: (await stored()).revision }),
  };
}

const usual = (methods: string[]) => (methods.includes('bacs') ? 'bacs' : methods[0]);

/** Makes a draft for the school of whatever is in Sam's cart. */
export async function drafted(shop, details = {}) {
  const hasGoods = await shop.db.selectFrom('cart_groups').select('id').where('cart_id', '=', SAM.visitorId).execute();
  const desk = quotationDesk(shop, await (hasGoods.length > 0 ? draftFromCart(shop, SAM) : startQuotation(shop, SAM)));
  await desk.edit({ ...SCHOOL, ...details });
  return desk;
}

export async function quoted(shop, details = {}) {
  const desk = await drafted(shop, details);
  await desk.send();
  return desk;
}

/** The order of a quote that the school has accepted. */
export async function acceptedOrder(shop, details = {}, acceptance = {}) {
  return (await quoted(shop, details)).accept(acceptance);
}
