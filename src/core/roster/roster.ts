import type { Attribute, Choices, Product } from '../catalog/product';
import { type Answers, type Group, uploadIds } from '../fields/answers';
import { cleanAnswer, cleanText } from '../fields/clean';
import { behaviourOf } from '../fields/field-types';
import { initialAnswers } from '../fields/initial-answers';
import { LIMITS } from '../fields/limits';
import { type Field, type FieldForm, takesInput, valueType } from '../fields/model';
import { choosableAttributes } from '../variations/choose';
import type { Doubt } from './doubts';

export const MAX_PLAYERS: number = LIMITS.personalisedUnits;
export const MAX_FILE_MEGABYTES = 5;
export const NUMBER_LABEL: RegExp = /number|nummer|n[uú]m[eé]ro|dorsal/i;

export interface Player {
  /** A term's value; empty until one is chosen. */
  size: string;
  answers: Answers;
  /** Why its cells may have been misread. It cannot be ordered until each is settled. */
  doubts?: Doubt[] | undefined;
  /** What a row with doubts was read from. */
  line?: string | undefined;
  /** Its place among the players of the last paste or file, whose columns can still be changed. */
  readAt?: number | undefined;
  /** Its row in a team list. */
  entryId?: string | undefined;
}

export interface Roster {
  /** All but the size. */
  choices: Choices;
  answers: Answers;
  players: Player[];
}

/** What a product asks of the team once, and of each player. */
export interface Layout {
  size: Attribute | null;
  shared: Attribute[];
  /** Each player's fields, with `name` and `number` among them. */
  fields: Field[];
  name: Field | null;
  number: Field | null;
}

export function layoutOf(product: Pick<Product, 'attributes'>, form: FieldForm): Layout {
  const attributes = choosableAttributes(product);
  const size =
    attributes.find(({ key, name }) =>
      /size|gr(ö|oe?)(ß|ss)e|taille|talla|taglia|tamanho|\bmaat/i.test(`${key} ${name}`),
    ) ?? attributes.findLast(({ key, display }) => display !== 'color' && !/colou?r/i.test(key));
  const fields = form.fields.filter((field) => field.scope === 'unit' && takesInput(field));
  const typed = fields.filter((field) => behaviourOf(field).short && !field.wornWith);
  const isNumeric = ({ type, constraints: { format } }: Field) =>
    behaviourOf({ type }).numeric || format === 'digits' || format === 'number';
  const called = (word: RegExp) => (field: Field) => word.test(`${field.id} ${field.label}`);

  const number = typed.find(called(NUMBER_LABEL)) ?? typed.find(isNumeric);
  const worded = typed.filter((field) => field !== number && !isNumeric(field));
  return {
    size: size ?? null,
    shared: attributes.filter((attribute) => attribute !== size),
    fields,
    name: worded.find(called(/name|naam|\bnom(e|bre)?\b/i)) ?? worded[0] ?? null,
    number: number ?? null,
  };
}

export function fitsInCell(field: Field): boolean {
  return valueType(field) !== 'files';
}

export function blankPlayer(form: FieldForm): Player {
  return { size: '', answers: initialAnswers(form, 'unit') };
}

/** A row that nobody has touched is no player. */
export function isBlank({ fields }: Layout, { size, answers, doubts }: Player): boolean {
  const isUntouched = (field: Field) => {
    const answer = cleanAnswer(field, answers[field.id]);
    return !answer || JSON.stringify(answer) === JSON.stringify(cleanAnswer(field, field.initial ?? undefined));
  };
  return !size && !doubts?.length && fields.every(isUntouched);
}

export function textOf({ answers }: Pick<Player, 'answers'>, field: Field | null): string {
  return field ? cleanText(answers[field.id]?.text) : '';
}

/** The roster of a group in a cart or on an order. */
export function rosterOf({ size }: Layout, { answers, lines }: Group): Roster {
  const key = size?.key ?? '';
  const { [key]: _size, ...choices } = lines[0]?.choices ?? {};
  const players = lines.flatMap((line) =>
    Array.from({ length: line.quantity }, (_, at) => ({
      size: line.choices[key] ?? '',
      answers: line.units[at] ?? {},
    })),
  );
  return { choices, answers, players };
}

/** Each number once, in order. */
export function numbersOf({ number }: Layout, players: readonly Player[]): string[] {
  const numbers = new Set(players.map((player) => textOf(player, number)).filter(Boolean));
  return [...numbers].sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
}

export function uploadsIn({ answers, players }: Roster): string[] {
  const units = players.map((player) => player.answers);
  return uploadIds({ answers, lines: [{ variationId: null, choices: {}, quantity: units.length, units }] });
}
