import type { Offer } from '../catalog/offer';
import { type FieldForm, takesInput } from '../fields/model';
import type { Wording } from '../text/wording';

/** A roster suits what is personalised unit by unit, in a quantity that the shopper decides. */
export function takesRoster({ product, form, booking }: Pick<Offer, 'product' | 'form' | 'booking'>): boolean {
  return (
    (product.type === 'simple' || product.type === 'variable') &&
    !(booking || product.storePath || product.soldIndividually || form.quantityFormula) &&
    form.fields.some((field) => field.scope === 'unit' && takesInput(field))
  );
}

const OF_A_PLAYER = /player|name|number|initial|naam|nummer|\bnom|n[uú]m[eé]ro|dorsal/i;

/**
 * Whether each unit is for a player, as a jersey is and a trophy is not. A shop that has put only the team's phrases
 * into its own language keeps them for everything.
 */
export function speaksOfTeam({ kit, fields }: FieldForm, { text }: Wording): boolean {
  if (kit || (text['purchase.forTeam'] && !text['purchase.forList'])) return true;
  return fields.some(({ scope, id, label }) => scope === 'unit' && OF_A_PLAYER.test(`${id} ${label}`));
}

export function rosterPath(productPath: string): string {
  return `${productPath}team/`;
}
