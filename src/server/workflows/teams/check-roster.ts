import { type Group, inputName, uploadIds } from '~/core/fields/answers';
import { arrange, type RosterErrors, withFieldErrors } from '~/core/roster/arrange';
import { takesRoster } from '~/core/roster/offered';
import { type Roster, uploadsIn } from '~/core/roster/roster';
import { wordedFor } from '~/core/roster/wording';
import { cartText } from '~/core/text/cart';
import { rosterText } from '~/core/text/roster';
import { translator } from '~/core/text/wording';
import { type Terms, termsOf } from '../../areas/cart';
import { publishedProducts } from '../../areas/catalog';
import { uploadsById, uploadsOf } from '../../areas/uploads';
import type { Context } from '../../platform/context';
import { Refusal } from '../../platform/refusal';
import { examineGroup } from '../cart/add-to-cart';

export interface CheckedRoster {
  /** What to store in a cart, and in a team list. */
  group: Group;
  roster: Roster;
  /** The row of a team list that each unit of the group is. */
  entryOfUnit: (string | undefined)[];
  errors: RosterErrors;
}

/** Refuses a product that is gone, or that takes no roster. */
export async function rosterTerms(ctx: Context, productId: number | null): Promise<Terms> {
  const [product] = productId === null ? [] : await publishedProducts(ctx, [productId]);
  const terms = product && (await termsOf(ctx, product));
  if (!terms || !takesRoster(terms)) throw new Refusal(translator(cartText, ctx.settings)('unavailable'));
  return terms;
}

/** Besides the visitor's own uploads, it may use those of `stored`, which the shop itself kept. */
export async function checkRoster(
  ctx: Context,
  visitorId: string,
  terms: Terms,
  asked: Roster,
  stored: Roster | undefined,
): Promise<CheckedRoster> {
  const arranged = arrange(
    terms.product,
    terms.form,
    asked,
    translator(rosterText, wordedFor(terms.form, ctx.settings)),
  );
  const trusted = new Set(stored && uploadsIn(stored));
  const ids = uploadIds(arranged.group);
  const uploads = [
    ...(await uploadsById(
      ctx,
      ids.filter((id) => trusted.has(id)),
    )),
    ...(await uploadsOf(
      ctx,
      visitorId,
      ids.filter((id) => !trusted.has(id)),
    )),
  ];
  const { group, errors } = examineGroup(ctx, terms, arranged.group, uploads);

  const units = group.lines.flatMap((line) => Array.from({ length: line.quantity }, (_, at) => line.units[at] ?? {}));
  const clean = new Map(arranged.playerOfUnit.map((index, unit) => [index, units[unit]]));
  const players = asked.players.flatMap(({ size, entryId }, index) => {
    const answers = clean.get(index);
    return answers ? [{ size: arranged.layout.size ? size : '', answers, entryId }] : [];
  });
  return {
    group,
    roster: { choices: arranged.choices, answers: group.answers, players },
    entryOfUnit: arranged.playerOfUnit.map((index) => asked.players[index]?.entryId),
    errors: withFieldErrors(arranged, terms.form, errors),
  };
}

/** The fields' errors by input name, where a player's row stands for the unit. */
export function errorsByInput({ answers, players }: RosterErrors): Record<string, string> {
  const own = [...players].flatMap(([index, { fields }]) =>
    Object.entries(fields).map(([id, message]) => [inputName(id, index + 1), message]),
  );
  return { ...answers, ...Object.fromEntries(own) };
}
