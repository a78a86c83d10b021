import type { Choices, Product } from '../catalog/product';
import { contrastOf } from '../color/contrast';
import { behaviourOf } from '../fields/field-types';
import type { Field, Option } from '../fields/model';
import { compilePattern } from '../fields/patterns';
import { problemWith } from '../fields/validate';
import { COLOR, traitsOf } from '../kits/traits';
import { accepts, availabilityOf } from '../variations/choose';
import type { Club, FixedAnswer } from './club';
import { type Goods, type ItemEntries, STORE_LIMITS } from './entries';
import { fixedKind, letteringsOf, questionsOf, unanswered } from './item-questions';

const USUAL_SHARE = { percent: '10' };
/** WCAG's least for large letters. */
const READABLE = 3;

/** A product as this club would most likely want it: in its colour, with its name and crest, and each player's own prints asked. */
export function proposeItem(goods: Goods, club: Club): ItemEntries {
  const { product, form } = goods;
  const { choices, cloth } = clubColor(product, club);
  const item: ItemEntries = {
    ...{ id: null, productId: product.id, name: product.name.slice(0, STORE_LIMITS.itemName).toWellFormed() },
    ...{ choices, fixed: {}, asked: [], price: lowestPrice(product, choices), share: USUAL_SHARE },
  };
  const printed = new Set(
    letteringsOf(goods).flatMap(({ sides }) => sides.flatMap(({ areas }) => areas.map(({ fieldId }) => fieldId))),
  );
  const questions = questionsOf(form);

  const files = questions.filter((field) => fixedKind(field) === 'crest');
  const crest = files.find(({ id }) => printed.has(id)) ?? files.find((field) => isAbout(field, /crest|badge|logo/i));
  if (crest && club.crest) item.fixed[crest.id] = { crest: true };

  for (const field of questions) {
    const [initial] = field.initial?.options ?? [];
    const isText = fixedKind(field) === 'text' && behaviourOf(field).short;
    if (isText && field.scope === 'shared' && isAbout(field, /team|club|school/i)) {
      if (!problemWith(field, { text: club.name }, compilePattern)) item.fixed[field.id] = { text: club.name };
    } else if (isText && (field.scope === 'unit' || (printed.has(field.id) && isAbout(field, /name|number/i)))) {
      item.asked.push(field.id);
    } else if (initial && !field.condition && fixedKind(field) === 'option') {
      item.fixed[field.id] = { option: initial };
    }
  }
  // Each answer can bring up another required field.
  for (let [field] = unanswered(goods, item); field; [field] = unanswered(goods, item)) {
    const ink = inkFor(field, club, cloth);
    if (ink) item.fixed[field.id] = ink;
    else item.asked.push(field.id);
  }
  return item;
}

function isAbout({ id, label }: Field, words: RegExp): boolean {
  return words.test(`${id} ${label}`);
}

function clubColor(product: Product, { colors }: Club): { choices: Choices; cloth: string | null } {
  const attribute = traitsOf(product).get(COLOR);
  const made = attribute?.terms.filter(
    ({ value }) => availabilityOf(product, { [attribute.key]: value }) !== 'lacking',
  );
  const term = made && (nearest(made, colors.main) ?? made[0]);
  return attribute && term
    ? { choices: { [attribute.key]: term.value }, cloth: term.color }
    : { choices: {}, cloth: null };
}

/** Not a sale's, which may end long before the store does. */
function lowestPrice({ prices, variations }: Product, choices: Choices): number {
  const all = variations.filter((each) => accepts(each, choices)).flatMap((each) => each.prices.regular ?? []);
  return all.length > 0 ? Math.min(...all) : (prices.regular ?? 0);
}

/** The club's second colour or, where that could not be read on the cloth, what stands out most. */
function inkFor(field: Field, { colors }: Club, cloth: string | null): FixedAnswer | null {
  if (fixedKind(field) === 'color') return { color: colors.second };
  const own = fixedKind(field) === 'option' && nearest(field.options, colors.second);
  if (!own) return null;
  const contrast = ({ color }: Option) => (color && cloth ? contrastOf(color, cloth) : 0);
  if (!cloth || contrast(own) >= READABLE) return { option: own.value };
  return { option: field.options.reduce((best, each) => (contrast(each) > contrast(best) ? each : best)).value };
}

function nearest<Each extends { color: string | null }>(all: readonly Each[], wanted: string): Each | undefined {
  const measured = all.flatMap((each) => (each.color ? { each, far: distance(each.color, wanted) } : []));
  return measured.sort((a, b) => a.far - b.far)[0]?.each;
}

/** Hue counts for more than lightness: a dark blue club wants a lighter blue rather than black. */
function distance(one: string, other: string): number {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map(
    (at) => Number.parseInt(one.slice(at, at + 2), 16) - Number.parseInt(other.slice(at, at + 2), 16),
  );
  return Math.hypot((red + green + blue) / 3, red - green, (red + green) / 2 - blue);
}
