import * as v from 'valibot';
import type { Offer } from '../catalog/offer';
import type { Item, Product } from '../catalog/product';
import { completeField, writtenFieldSchema } from '../fields/field-schema';
import type { Condition, Field, FieldForm, Test } from '../fields/model';
import { PLAYER_COLOR_ID } from '../kits/field-ids';
import type { Lettering, PrintArea } from '../lettering/model';
import { layoutOf } from '../roster/roster';
import type { ClubPhrase } from '../text/clubs';
import type { Say } from '../text/wording';
import { accepts, knownChoices } from '../variations/choose';
import {
  type Club,
  type ClubStore,
  type FixedAnswer,
  PLAYER_FIELD_ID,
  SQUAD_FIELD_ID,
  type StoreItem,
  storeItemPath,
} from './club';

type Goods = Pick<Offer, 'product' | 'form' | 'lettering'>;

export const PLAYER_NAME_LENGTH = 60;

/**
 * A catalogue product as a store sells it. What comes out is an ordinary product, form and lettering, so the engine, the
 * preview, the cart, the order and the cut files need to know nothing of stores.
 */
export function asStoreItem(
  { product, form, lettering }: Goods,
  item: StoreItem,
  { club, store }: ClubStore,
  say: Say<ClubPhrase>,
): Goods {
  const own = playerFields(club, say);
  const kit = form.kit && {
    summed: false,
    parts: form.kit.parts.map((part) => ({
      ...part,
      goods: part.goods.map((goods) => ({
        ...goods,
        lettering: goods.lettering && fixedLettering(goods.lettering, item, club, form),
        fieldIds: [...own.map(({ id }) => id), ...goods.fieldIds],
        requiredIds: goods.requiredIds.filter((id) => item.asked.includes(id)),
      })),
    })),
  };
  return {
    product: { ...fixedProduct({ product, form }, item), storePath: storeItemPath(store, item) },
    form: {
      ...{ override: null, quantityFormula: null, conUnit: 1, taxpu: 1 },
      fields: [...own, ...keptFields(form, item, say)],
      ...(kit && { kit }),
    },
    lettering: lettering && fixedLettering(lettering, item, club, form),
  };
}

function fixedProduct({ product, form }: Omit<Goods, 'lettering'>, { name, price, choices }: StoreItem): Product {
  const priced = <Each extends Item>(each: Each, regular: number | null): Each => ({
    ...each,
    prices: { regular, sale: null, saleStarts: null, saleEnds: null, tiers: [] },
  });
  // A variation that takes any colour would otherwise outlive the colour that the store has fixed.
  const isOffered = Object.keys(knownChoices(product, choices)).length === Object.keys(choices).length;
  const variations = product.variations
    .filter((variation) => isOffered && accepts(variation, choices))
    .map((variation) => priced(variation, variation.prices.regular === null ? null : price));
  const { size } = layoutOf(product, form);
  const attributes = product.attributes.map((attribute) => {
    const fixed = choices[attribute.key];
    // A size that was chosen for the parent would be ordered by mistake.
    const mustChoose = attribute === size && attribute.terms.length > 1;
    if (fixed === undefined) return mustChoose ? { ...attribute, defaultValue: null } : attribute;
    return { ...attribute, defaultValue: fixed, terms: attribute.terms.filter(({ value }) => value === fixed) };
  });
  // The other colours' pictures would show what the store does not sell.
  const pictured = Object.keys(choices).length > 0 ? variations.find(({ picture }) => picture)?.picture : null;
  return {
    ...priced(product, price),
    name,
    attributes,
    variations,
    pictures: pictured ? [pictured] : product.pictures,
  };
}

function fieldFrom(written: v.InferInput<typeof writtenFieldSchema>): Field {
  return completeField(v.parse(writtenFieldSchema, written), 'A');
}

const ASKED = { area: 'before-variations', constraints: { required: true } } as const;
const PLAYER = fieldFrom({
  ...{ ...ASKED, id: PLAYER_FIELD_ID, type: 'text' },
  constraints: { required: true, maxLength: PLAYER_NAME_LENGTH },
});
const SQUAD = fieldFrom({ ...ASKED, id: SQUAD_FIELD_ID, type: 'select' });
const SETTLED = fieldFrom({ id: 'settled', type: 'statictext' });

function playerFields({ squads }: Club, say: Say<ClubPhrase>): Field[] {
  const player = { ...PLAYER, label: say('player') };
  if (squads.length === 0) return [player];
  const options = squads.map(({ key, name }) => ({
    value: key,
    label: name,
    price: null,
    color: null,
    picture: null,
    product: null,
  }));
  return [player, { ...SQUAD, label: say('squad'), options }];
}

/** A fixed answer stays as a value that the owner sets, so that the order and the job still say it. */
function keptFields({ fields }: FieldForm, { fixed, asked }: StoreItem, say: Say<ClubPhrase>): Field[] {
  const isAsked = ({ id, part }: Field) =>
    part ? id !== PLAYER_COLOR_ID && !Object.hasOwn(fixed, id) : asked.includes(id);
  const silent = new Set(fields.filter((field) => !isAsked(field)).map(({ id }) => id));
  return fields.flatMap((field): Field | [] => {
    if (field.id === PLAYER_FIELD_ID || field.id === SQUAD_FIELD_ID) return [];
    if (isAsked(field)) return { ...field, condition: field.condition && without(silent, field.condition) };
    const answer = Object.hasOwn(fixed, field.id) ? fixed[field.id] : undefined;
    if (field.part) return answer && field.part.role === 'choice' ? settledPart(field, answer) : [];
    const value = answer && ('crest' in answer ? say('crest') : textOf(answer, field));
    return value ? { ...SETTLED, id: field.id, label: field.label, value } : [];
  });
}

/** What is left of a condition once these fields are no longer the parent's to answer. None of them can hide a field. */
function without(silent: ReadonlySet<string>, { action, anyOf }: Condition): Condition | null {
  const isLive = (test: Test) => !silent.has(test.field);
  const left =
    action === 'show' ? anyOf.map((tests) => tests.filter(isLive)) : anyOf.filter((tests) => tests.every(isLive));
  return left.length > 0 && left.every((tests) => tests.length > 0) ? { action, anyOf: left } : null;
}

/** A kit finds its garments by this answer, so it stays a question, with one option. */
function settledPart(field: Field, answer: FixedAnswer): Field {
  const options = field.options.filter(({ value }) => 'option' in answer && value === answer.option);
  const initial = { options: options.map(({ value }) => value) };
  return { ...field, options, initial, constraints: { ...field.constraints, required: true } };
}

function textOf(answer: Exclude<FixedAnswer, { crest: true }>, { options }: Field): string | undefined {
  if ('option' in answer) return options.find(({ value }) => value === answer.option)?.label;
  return 'text' in answer ? answer.text : answer.color;
}

/** Draws the store's own prints as fixed ones, so that its pictures need no answers. */
function fixedLettering(
  lettering: Lettering,
  { fixed, asked }: StoreItem,
  { crest }: Club,
  { fields }: FieldForm,
): Lettering {
  const fixedFor = (id: string | null) => {
    const field = fields.find((each) => each.id === id);
    const answer = field && Object.hasOwn(fixed, field.id) ? fixed[field.id] : undefined;
    return field && answer ? { field, answer } : null;
  };
  const inked = (area: PrintArea): PrintArea => {
    const { field, answer } = fixedFor(area.inkFieldId) ?? {};
    const chosen = answer && 'option' in answer && field?.options.find(({ value }) => value === answer.option)?.color;
    const fill = answer && 'color' in answer ? answer.color : chosen;
    return fill ? { ...area, ink: { fill, outline: fill }, colorInks: [], inkFieldId: null } : area;
  };
  const filled = (area: PrintArea): PrintArea | [] => {
    if (area.fieldId === '' || asked.includes(area.fieldId)) return area;
    const given = fixedFor(area.fieldId);
    if (!given) return [];
    const { field, answer } = given;
    if (!('crest' in answer)) return { ...area, fieldId: '', fixedText: textOf(answer, field) ?? '' };
    if (!crest) return [];
    const { id, key, width, height } = crest;
    return { ...area, fieldId: '', picture: { id, key, width, height } };
  };

  const design = fixedFor(lettering.designFieldId);
  const drawn = design && !('crest' in design.answer) ? textOf(design.answer, design.field) : undefined;
  const sides = lettering.sides.map((side) => ({
    ...side,
    // First, and as the plain one, the chosen design is what each colour shows with no answer given.
    variants: drawn
      ? side.variants
          .filter((each) => each.design === drawn)
          .map((each): typeof each => ({ ...each, design: null }))
          .concat(side.variants.filter((each) => each.design === null))
      : side.variants,
    areas: side.areas.map(inked).flatMap(filled),
  }));
  return { ...lettering, sides };
}
