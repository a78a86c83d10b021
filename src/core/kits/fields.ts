import * as v from 'valibot';
import type { Product, Term } from '../catalog/product';
import { completeField, writtenFieldSchema } from '../fields/field-schema';
import type { Field, Option, Scope } from '../fields/model';
import type { Money } from '../money/money';
import type { KitPhrase } from '../text/kits';
import type { Say } from '../text/wording';
import { choiceFieldId, PLAYER_COLOR_ID, partFieldId, SAME_SIZE } from './field-ids';
import type { Kit, Part, PartQuestion } from './model';
import { COLOR, inKitOrder, partTraits, SIZE, termOf, traitsOf } from './traits';

const SELECT = completeField(v.parse(writtenFieldSchema, { id: 'part', type: 'select' }), 'A');

interface Question {
  id: string;
  scope: Scope;
  part: PartQuestion;
  label: string;
  /** What no answer means. Null when there has to be one. */
  blank: string | null;
  terms: readonly Pick<Term, 'value' | 'name'>[];
}

/**
 * What a kit asks about its parts, as ordinary fields, so that the product form, the roster, the team link and the cart
 * need to know nothing of them. Only `quoteKit` gives the answers a meaning.
 */
export function kitFields(
  product: Pick<Product, 'attributes'>,
  { parts }: Kit,
  say: Say<KitPhrase>,
  money: (amount: Money) => string,
): Field[] {
  const own = traitsOf(product);
  const questions = parts.flatMap((part, at) => (part.goods.length > 0 ? questionsOf(part, at === 0, own, say) : []));
  const color = own.get(COLOR);
  if (color && color.terms.length > 1) {
    const asked = { id: PLAYER_COLOR_ID, label: color.name, blank: say('teamColor'), terms: color.terms };
    questions.push({ ...asked, scope: 'unit', part: { role: 'color', name: '' } });
  }
  return questions.map(({ blank, terms, ...question }) => {
    const price = parts.find((part) => part.optional && partFieldId(part) === question.id)?.price;
    return {
      ...SELECT,
      ...question,
      options: terms.map(optionOf),
      constraints: { ...SELECT.constraints, required: blank === null },
      look: { ...SELECT.look, placeholder: blank ?? '', description: price ? `+${money(price)}` : '' },
    };
  });
}

function questionsOf(part: Part, leads: boolean, own: ReturnType<typeof traitsOf>, say: Say<KitPhrase>): Question[] {
  const { name } = part;
  const traits = partTraits(part);
  const labelOf = (attribute: string) => say('choiceOf', { part: name, attribute: attribute.toLowerCase() });
  const questions: Question[] = [];

  const size = traits.get(SIZE);
  const compare = inKitOrder(own.get(SIZE));
  const sizes = size && size.terms.length > 1 ? size.terms.toSorted((a, b) => compare(a.name, b.name)) : [];
  const each = { id: partFieldId(part), scope: 'unit' } as const;
  if (part.optional) {
    const terms = [{ value: SAME_SIZE, name: say(sizes.length > 0 ? 'sameSize' : 'with') }, ...sizes];
    questions.push({ ...each, part: { role: 'optional', name }, label: name, blank: say('without'), terms });
  } else if (size && sizes.length > 0 && !(leads && own.has(SIZE))) {
    const blank = leads ? null : say('sameSize');
    questions.push({ ...each, part: { role: 'size', name }, label: labelOf(size.name), blank, terms: sizes });
  }

  for (const [trait, attribute] of traits) {
    const kits = own.get(trait);
    const follows = kits?.terms.every(({ value }) => termOf(attribute, value));
    if (trait === SIZE || follows || attribute.terms.length < 2) continue;
    questions.push({
      id: choiceFieldId(part, trait),
      scope: 'shared',
      part: { role: 'choice', name },
      label: labelOf(attribute.name),
      // For an optional part it is needed only once somebody takes one.
      blank: kits ? say('sameAsKit') : part.optional ? '' : null,
      terms: attribute.terms,
    });
  }
  return questions;
}

function optionOf({ value, name }: Question['terms'][number]): Option {
  return { value, label: name, price: null, color: null, picture: null, product: null };
}
