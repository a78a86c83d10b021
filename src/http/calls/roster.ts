import { fitsInCell, layoutOf } from '~/core/roster/roster';
import { readProductForm } from '~/protocol/product-form';
import { ROSTER_CALLS } from '~/protocol/roster';
import { csvOf } from '~/server/platform/csv';
import { Refusal } from '~/server/platform/refusal';
import { addTeam, rosterTerms } from '~/server/workflows/teams';
import type { Call } from '../call';
import type { Exchange } from '../env';
import { rosterCall } from '../roster-call';
import { cartAnswer } from './cart';

/** Only the header: an example row would be ordered by whoever forgot to delete it. */
async function template(c: Exchange): Promise<Response> {
  try {
    const { product, form } = await rosterTerms(c.var.shop, readProductForm(c.var.url.searchParams).productId);
    const { size, fields } = layoutOf(product, form);
    let csv = '';
    const header = [...fields.filter(fitsInCell).map(({ label }) => label), ...(size ? [size.name] : [])];
    for await (const part of csvOf(header, [])) csv += part;
    return c.body(csv, 200, {
      'content-type': 'text/csv; charset=utf-8',
      'content-disposition': 'attachment; filename="roster.csv"',
    });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return c.text(error.message, 404);
  }
}

export const calls: Call[] = [
  rosterCall(ROSTER_CALLS.add, async (c, cartId, request) =>
    cartAnswer(c, (await addTeam(c.var.shop, cartId, request)).cart),
  ),
  { endpoint: ROSTER_CALLS.template, methods: ['GET'], answer: template },
];
