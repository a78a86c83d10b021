import { MAX_PLAYERS } from '~/core/roster/roster';
import { wordedFor } from '~/core/roster/wording';
import { rosterText } from '~/core/text/roster';
import { translator } from '~/core/text/wording';
import type { CartRefusal } from '~/protocol/cart';
import { readProductForm } from '~/protocol/product-form';
import { ROSTER_INPUTS, readRosterForm } from '~/protocol/roster';
import { readSource } from '~/protocol/roster-source';
import { readSeen, SEEN_INPUT } from '~/protocol/team-list';
import { Refusal } from '~/server/platform/refusal';
import { rosterTerms, type TeamRequest } from '~/server/workflows/teams';
import type { Call } from './call';
import type { Exchange } from './env';
import { attemptOf } from './repeats';

/** A call that takes the roster's form, and answers a refusal as the cart calls do. */
export function rosterCall(
  endpoint: string,
  work: (c: Exchange, visitorId: string, request: TeamRequest) => Promise<Response>,
): Call {
  return {
    endpoint,
    methods: ['POST'],
    async answer(c) {
      const { shop, session, form } = c.var;
      try {
        const terms = await rosterTerms(shop, readProductForm(form).productId);
        const roster = readRosterForm(form, terms.form);
        const say = translator(rosterText, wordedFor(terms.form, shop.settings));
        if (!roster) throw new Refusal(say('tooMany', { count: MAX_PLAYERS }));
        const source = readSource(String(form.get(ROSTER_INPUTS.source) ?? ''));
        const request = { terms, roster, source, seen: readSeen(form.get(SEEN_INPUT)), attempt: attemptOf(c) };
        return await work(c, session.start().id, request);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return c.json({ error: true, view: { message: error.message, errors: error.fields } } satisfies CartRefusal);
      }
    },
  };
}
