import { inputName } from '~/core/fields/answers';
import { blankValues, cellsOf, withValues } from '~/core/orders/change-cells';
import {
  type AskedItem,
  MESSAGE_LENGTH,
  type RowValues,
  type TypedChange,
  type TypedRow,
} from '~/core/orders/shopper-change';
import { MAX_PLAYERS } from '~/core/roster/roster';
import { ENTRY_INPUTS, readCheckoutPost } from './checkout';
import { type Posted, readAnswer } from './field-inputs';
import { attributeInput, type FormEntries, readProductForm } from './product-form';

/** A row's fields go by their names in the product form, with the row's place in the form for the unit. */
export const CHANGE_INPUTS = {
  /** The button pressed. */
  intent: 'change_intent',
  revision: 'change_revision',
  agreed: 'change_agreed',
  message: 'change_message',
  search: 'change_search',
  page: 'change_page',
  /** A button whose value is the page to turn to. */
  turn: 'change_turn',
  /** A tick, without which the address is not read. */
  address: ENTRY_INPUTS.shipsElsewhere,
} as const;

const INTENTS = ['save', 'message', 'find', 'another'] as const;
/** A form that names none is only previewed. */
export type ChangeIntent = (typeof INTENTS)[number] | 'preview';

const LONGEST_SEARCH = 100;

/** `row` holds an item's position and the row's number, as `0.3`, or as `0.new` for a late player. */
export function changeRowInput(part: 'row' | 'seen', place: number): string {
  return inputName(`change_${part}`, place);
}

export function choiceInput(key: string, place: number): string {
  return inputName(attributeInput(key), place);
}

export function readChangeIntent(form: FormData): ChangeIntent {
  return INTENTS.find((intent) => intent === form.get(CHANGE_INPUTS.intent)) ?? 'preview';
}

/** `entries` are the form's own, once its files are stored. */
export function readChangeForm(form: FormData, entries: FormEntries, items: AskedItem[]): TypedChange {
  const { posted } = readProductForm(entries);
  const text = (name: string) => (posted(name).at(-1) ?? '').toWellFormed();
  const whole = (name: string) => (/^-?\d{1,15}$/.test(text(name)) ? Number(text(name)) : 0);
  const { shipsElsewhere, shipping } = readCheckoutPost(form).entries;

  const rows = new Map<string, TypedRow>();
  for (let place = 1; place <= 2 * MAX_PLAYERS; place++) {
    const [id = '', position, number] = /^(\d{1,6})\.(\d{1,7}|new)$/.exec(text(changeRowInput('row', place))) ?? [];
    const item = items.find((each) => each.position === Number(position));
    if (!item) continue;
    const values = readValues(item, place, posted);
    if (number === 'new') {
      rows.set(`${id}${place}`, { position: item.position, number: null, ...withValues(blankValues(item), values) });
      continue;
    }
    const changed = changedValues(item, values, readSeen(text(changeRowInput('seen', place))));
    if (changed)
      rows.set(`${item.position}.${Number(number)}`, { position: item.position, number: Number(number), ...changed });
  }
  return {
    revision: whole(CHANGE_INPUTS.revision),
    agreed: whole(CHANGE_INPUTS.agreed),
    rows: [...rows.values()],
    address: shipsElsewhere ? shipping : null,
    // Far above the limit, so what is cut here is still refused as too long.
    message: text(CHANGE_INPUTS.message)
      .replaceAll('\r\n', '\n')
      .trim()
      .slice(0, 10 * MESSAGE_LENGTH)
      .toWellFormed(),
    search: text(CHANGE_INPUTS.search).trim().slice(0, LONGEST_SEARCH).toWellFormed(),
    page: readChangeIntent(form) === 'find' ? 1 : whole(CHANGE_INPUTS.turn) || whole(CHANGE_INPUTS.page),
  };
}

/** Only what was posted. */
export function readValues({ fields, choices }: AskedItem, place: number, posted: Posted): RowValues {
  const given = <Value>(pairs: [string, Value | null | undefined][]) =>
    Object.fromEntries(pairs.filter((pair): pair is [string, Value] => pair[1] !== null && pair[1] !== undefined));
  return {
    choices: given(choices.map(({ key }) => [key, posted(choiceInput(key, place)).at(-1)])),
    answers: given(fields.map((field) => [field.id, readAnswer(field, place, posted)])),
  };
}

function changedValues(item: AskedItem, values: RowValues, seen: Map<string, unknown>): RowValues | null {
  const given = {
    ...item,
    fields: item.fields.filter(({ id }) => Object.hasOwn(values.answers, id)),
    choices: item.choices.filter(({ key }) => Object.hasOwn(values.choices, key)),
  };
  const cells = cellsOf(given).filter(({ id, read }) => read(values) !== seen.get(id));
  if (cells.length === 0) return null;
  return cells.reduce<RowValues>((row, { copy }) => copy(row, values), { choices: {}, answers: {} });
}

function readSeen(json: string): Map<string, unknown> {
  try {
    return new Map(Object.entries(JSON.parse(json)));
  } catch {
    return new Map();
  }
}
