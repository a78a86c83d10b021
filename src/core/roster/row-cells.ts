import type { Attribute, Term } from '../catalog/product';
import type { Answers } from '../fields/answers';
import { cleanAnswer } from '../fields/clean';
import { type Field, type FieldForm, takesInput } from '../fields/model';
import { chosenOptions } from '../pricing/charges';
import { type Layout, type Player, type Roster, textOf } from './roster';

/** What a team chooses once. */
export type Design = Omit<Roster, 'players'>;

type Named = Pick<Attribute, 'key' | 'name'> & { terms: readonly Pick<Term, 'value' | 'name'>[] };

/** One value of a player or a design, which can be changed without the others. */
export interface RowCell<Row> {
  id: string;
  label: string;
  /** The same for all spellings of one value, and empty for none. */
  read(row: Row): string;
  /** As people read it. */
  show(row: Row): string;
  /** The first row, with the second's value. */
  copy<Target extends Row>(to: Target, from: Row): Target;
}

/** The size comes last. */
export function playerCells({ fields, size }: Layout): RowCell<Player>[] {
  return [...fields.map(answerCell), ...(size ? [sizeCell(size)] : [])];
}

export function designCells({ shared }: Layout, form: FieldForm): RowCell<Design>[] {
  const fields = form.fields.filter((field) => field.scope === 'shared' && takesInput(field));
  return [...shared.map(choiceCell), ...fields.map(answerCell)];
}

/** "OKAFOR 7", or the size of a player who has neither name nor number. */
export function playerName(layout: Layout, player: Player): string {
  const name = [textOf(player, layout.name), textOf(player, layout.number)].filter(Boolean).join(' ');
  return name || termName(layout.size, player.size) || '–';
}

function termName(attribute: Named | null, value = ''): string {
  return attribute?.terms.find((term) => term.value === value)?.name ?? value;
}

function sizeCell(size: Attribute): RowCell<Player> {
  return {
    id: ':size',
    label: size.name,
    read: (player) => player.size,
    show: (player) => termName(size, player.size),
    copy: (to, from) => ({ ...to, size: from.size }),
  };
}

export function choiceCell(attribute: Named): RowCell<Design> {
  const { key, name } = attribute;
  return {
    id: `:${key}`,
    label: name,
    read: ({ choices }) => choices[key] ?? '',
    show: ({ choices }) => termName(attribute, choices[key]),
    copy: (to, from) => ({ ...to, choices: { ...to.choices, [key]: from.choices[key] ?? '' } }),
  };
}

export function answerCell(field: Field): RowCell<{ answers: Answers }> {
  return {
    id: field.id,
    label: field.label,
    read({ answers }) {
      const answer = cleanAnswer(field, answers[field.id]);
      // A form does not say how large its files are.
      return answer ? (answer.text ?? JSON.stringify(answer.files?.map(({ id }) => id) ?? answer)) : '';
    },
    show({ answers }) {
      const answer = cleanAnswer(field, answers[field.id]);
      const names = [...chosenOptions(field, answer), ...(answer?.files ?? [])].map(({ name }) => name);
      return answer?.text ?? [...names, answer?.other].filter(Boolean).join(', ');
    },
    copy: (to, from) => ({ ...to, answers: { ...to.answers, [field.id]: from.answers[field.id] ?? {} } }),
  };
}
