import type { Choices } from '../catalog/product';
import { type Answers, inputName } from '../fields/answers';
import { type FieldForm, takesInput } from '../fields/model';
import { messageFor, problemWith } from '../fields/validate';
import type { Quote, QuoteContext, VisibleField } from '../pricing/model';
import type { Wording } from '../text/wording';
import { partFieldId } from './field-ids';
import type { Kit } from './model';
import { goodsOf, type Outfit } from './pieces';

/** Tells the engine who is asked a field that goes with only some garments. */
export function asker(
  kit: Kit,
  outfitOf: (choices: Choices, answers: Answers) => Outfit,
): NonNullable<QuoteContext['asks']> {
  const wears = (ids: number[], choices: Choices, answers: Answers) => {
    const { pieces } = outfitOf(choices, answers);
    return kit.parts.some((part, at) => {
      const piece = pieces.find((each) => each.part === at);
      if (piece) return ids.includes(piece.variationId ?? 0) || ids.includes(goodsOf(kit, piece).product.id);
      // Whoever takes a part is asked at once, though its size or colour is still to be settled.
      const isTaken = part.optional && answers[partFieldId(part)]?.options?.[0];
      return isTaken && part.goods.some(({ product }) => ids.includes(product.id));
    });
  };
  return ({ wornWith }, choices, units) =>
    !wornWith || (units.length > 0 ? units : [{}]).some((answers) => wears(wornWith, choices, answers));
}

/** Parts that ask the same share one field. It may be left blank only if each of the player's garments allows that. */
export function unansweredForParts(kit: Kit, form: FieldForm, quote: Quote, wording: Wording): Record<string, string> {
  const required = new Set(kit.parts.flatMap(({ goods }) => goods.flatMap(({ requiredIds }) => requiredIds)));
  const lenient = form.fields.filter((each) => required.has(each.id) && !each.constraints.required && takesInput(each));
  const errors: Record<string, string> = {};
  for (const field of lenient) {
    const problem = problemWith({ ...field, constraints: { ...field.constraints, required: true } }, null, null);
    const check = (visible: VisibleField[], answers: Answers | undefined, unit: number | null) => {
      const shown = visible.find(({ id }) => id === field.id);
      if (!problem || !shown || answers?.[field.id]) return;
      errors[inputName(field.id, unit)] = messageFor(field, shown.label, problem, wording);
    };
    for (const [line, { units }] of quote.lines.entries()) {
      for (const [at, { pieces = [], visible, number }] of units.entries()) {
        if (!pieces.some((piece) => goodsOf(kit, piece).requiredIds.includes(field.id))) continue;
        if (field.scope === 'shared') check(quote.visible, quote.group.answers, null);
        else check(visible, quote.group.lines[line]?.units[at], number);
      }
    }
  }
  return errors;
}
