import { QUOTATION_PATH } from '~/core/quotations/quotation';
import { quotationText } from '~/core/text/quotations';
import { translator } from '~/core/text/wording';
import { ORDER_KEY_PARAM } from '~/protocol/uploads';
import { Refusal } from '~/server/platform/refusal';
import { pdfByLink } from '~/server/workflows/quotations/print-quotation';
import type { Call } from '../call';

export const calls: Call[] = [
  {
    path: `${QUOTATION_PATH}:id/quote.pdf`,
    methods: ['GET'],
    async answer(c) {
      const { shop, url } = c.var;
      const id = c.req.param('id') ?? '';
      try {
        const pdf = await pdfByLink(shop, id, url.searchParams.get(ORDER_KEY_PARAM) ?? '', url.origin);
        if (!pdf) return c.text(translator(quotationText, shop.settings)('lostTitle'), 404);
        return c.body(new Uint8Array(pdf), 200, {
          'content-type': 'application/pdf',
          'content-disposition': `attachment; filename="quote-${Number(id)}.pdf"`,
        });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return c.text(error.message, 429);
      }
    },
  },
];
