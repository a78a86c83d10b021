import { type Answers, type Group, inputName } from '../fields/answers';
import type { FieldForm } from '../fields/model';
import { cartEditText } from '../text/cart-edit';
import { translator, type Wording } from '../text/wording';
import type { Quote, VisibleField } from './model';

/**
 * The engine passes over an option that a field does not offer, but nobody should get an item without what they
 * asked for. Gives an error for each visible field with such an answer, by input name.
 */
export function unknownOptions(form: FieldForm, asked: Group, quote: Quote, wording: Wording): Record<string, string> {
  const fields = new Map(form.fields.map((field) => [field.id, field]));
  const errors: Record<string, string> = {};
  const check = (visible: VisibleField[], answers: Answers, unit: number | null) => {
    for (const { id, label } of visible) {
      const [field, answer] = [fields.get(id), answers[id]];
      if (!field || !answer) continue;
      const unknown = answer.options?.find((chosen) => !field.options.some(({ value }) => value === chosen));
      const value = (unknown ?? (field.other ? '' : answer.other))?.slice(0, 60).toWellFormed();
      if (value) errors[inputName(id, unit)] = translator(cartEditText, wording)('unknownOption', { label, value });
    }
  };
  check(quote.visible, asked.answers, null);
  for (const [index, { units }] of quote.lines.entries()) {
    for (const [at, { visible, number }] of units.entries())
      check(visible, asked.lines[index]?.units[at] ?? {}, number);
  }
  return errors;
}
