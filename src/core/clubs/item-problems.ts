import type { Field } from '../fields/model';
import { compilePattern } from '../fields/patterns';
import { messageFor, problemWith } from '../fields/validate';
import type { Wording } from '../text/wording';
import { availabilityOf, knownChoices } from '../variations/choose';
import type { FixedAnswer } from './club';
import type { Goods, ItemEntries } from './entries';
import { fixedKind, questionsOf, unanswered } from './item-questions';

/** Where in the item's entries, and what is wrong there. */
export type ItemProblem = [path: string, message: string];

/** What keeps an item from being sold as it was set up. `goods` is missing when its product is not on sale. */
export function itemProblems(
  goods: Goods | undefined,
  item: Pick<ItemEntries, 'choices' | 'fixed' | 'asked'>,
  hasCrest: boolean,
  wording: Wording,
): ItemProblem[] {
  if (!goods) return [['productId', 'Its product is no longer on sale. Publish the product, or remove the item.']];
  const { product, form } = goods;
  const problems: ItemProblem[] = [];

  const isKnown = Object.keys(knownChoices(product, item.choices)).length === Object.keys(item.choices).length;
  if (!isKnown || (product.type === 'variable' && availabilityOf(product, item.choices) === 'lacking')) {
    problems.push([
      'choices',
      `The product does not come in ${Object.values(item.choices).join(', ') || 'any variation with a price'}.`,
    ]);
  }
  for (const { name, optional, goods: made } of form.kit?.parts ?? []) {
    if (!optional && made.length === 0) problems.push(['productId', `The kit’s part “${name}” is not on sale.`]);
  }

  const questions = new Map(questionsOf(form).map((field) => [field.id, field]));
  for (const id of [...item.asked, ...Object.keys(item.fixed)]) {
    if (!questions.has(id)) problems.push(['asked', `The product no longer has the field “${id}”.`]);
  }
  for (const [id, answer] of Object.entries(item.fixed)) {
    const field = questions.get(id);
    if (!field) continue;
    const problem = item.asked.includes(id)
      ? `“${field.label}” cannot be both fixed and asked.`
      : answerProblem(field, answer, hasCrest, wording);
    if (problem) problems.push([`fixed.${id}`, problem]);
  }
  for (const { id, label } of unanswered(goods, item)) {
    problems.push([`fixed.${id}`, `“${label}” is required. Fix its answer, or ask the parent.`]);
  }
  return problems;
}

function answerProblem(field: Field, answer: FixedAnswer, hasCrest: boolean, wording: Wording): string | null {
  const kind = fixedKind(field);
  if (!kind || !(kind in answer)) return `“${field.label}” does not take that kind of answer.`;
  if ('crest' in answer) return hasCrest ? null : `The club has no crest to put in “${field.label}”.`;
  if ('option' in answer) {
    return field.options.some(({ value }) => value === answer.option)
      ? null
      : `“${field.label}” no longer has that option.`;
  }
  if ('color' in answer) return null;
  if (answer.text === '') return `Write the text for “${field.label}”, or leave it out.`;
  const problem = problemWith(field, { text: answer.text }, compilePattern);
  return problem && messageFor(field, field.label, problem, wording);
}
