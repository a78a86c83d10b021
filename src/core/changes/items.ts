import type { Choices } from '../catalog/product';
import type { Answers } from '../fields/answers';
import { LIMITS } from '../fields/limits';
import type { FieldForm } from '../fields/model';
import { isPartFieldId } from '../kits/field-ids';
import { groupBy } from '../lists/group-by';
import type { OrderGroup } from '../orders/order';
import { type Draft, type DraftGroup, type DraftUnit, isOpen, splitPile } from './draft';

/** One player or pile, as the field engine is given it. */
export interface RowContent {
  quantity: number;
  variationId: number | null;
  choices: Choices;
  answers: Answers;
}

export interface Row extends RowContent {
  number: number;
  /** Those that were not refunded. */
  units: [DraftUnit, ...DraftUnit[]];
}

/** One add to the cart: a product's group, or all the groups of a kit. */
export interface Item {
  position: number;
  productId: number;
  name: string;
  groups: [DraftGroup, ...DraftGroup[]];
}

export function itemsOf({ groups }: Pick<Draft, 'groups'>): Item[] {
  const together = groupBy(groups, ({ group, position }) => (group.kit ? `kit ${group.kit.id}` : position));
  return [...together.values()].map((own) => {
    const [{ position, group }] = own;
    const { productId, name } = group.kit ?? group;
    return { position, productId, name, groups: own };
  });
}

/** The kit's own variation for each player, those who have left included. */
export function playersOf({ kit }: OrderGroup): Pick<RowContent, 'variationId' | 'choices'>[] {
  return (kit?.lines ?? []).flatMap(({ quantity, ...line }) => Array.from({ length: quantity }, () => line));
}

export function asksEach(form: FieldForm | undefined): boolean {
  return form?.fields.some(({ scope }) => scope === 'unit') ?? false;
}

/** Where the product has come to ask each unit something, its piles are cut into single units first. */
export function rowsOf({ groups }: Item, form: FieldForm | undefined): Row[] {
  const [first] = groups;
  for (const pile of asksEach(form) ? first.units.filter(isOpen) : []) {
    const { count } = pile.unit;
    if (count > 1 && count <= LIMITS.personalisedUnits) splitPile(first, pile, Array(count).fill(1));
  }
  const players = playersOf(first.group);
  const living = groups.flatMap(({ units }) => units).filter(({ unit }) => unit.creditId === null);
  return [...groupBy(living, ({ player }) => player)]
    .map(([number, units]) => {
      const [{ unit, line, entered }] = units;
      const { variationId, choices } = players[number - 1] ?? { ...line, ...line.entered };
      return { number, quantity: unit.count, variationId, choices, answers: entered, units };
    })
    .sort((a, b) => a.number - b.number);
}

/** Whether anything of the customer's stands on it. A kit's notes of whose it is do not. */
export function isPersonalised({ group }: DraftGroup, { answers }: DraftUnit): boolean {
  return [...group.answers, ...answers].some(
    ({ fieldId, internal, goods }) => !internal && !goods && !isPartFieldId(fieldId),
  );
}
