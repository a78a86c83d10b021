import { ADDRESS_PARTS, type AddressPart, type Answer, inputName, type Upload } from '~/core/fields/answers';
import { LIMITS } from '~/core/fields/limits';
import { type Field, valueType } from '~/core/fields/model';

/** The value of an "other" option. Its text follows it, or comes in the input that `fieldInputs` names. */
export const OTHER_VALUE = 'WCPAOTH ';
/** The value of a custom field's select while nothing is chosen. */
export const NONE_VALUE = 'wccpf_none';

const UPLOAD_SEPARATOR = '||';

export interface FieldInputs {
  /** The field's main input, or each of its options. */
  name: string;
  other: string;
  quantity: (optionValue: string) => string;
  address: (part: AddressPart) => string;
}

export function fieldInputs(field: Field, unit: number | null): FieldInputs {
  const base = inputName(field.id, unit);
  const isList = field.multiple && field.options.length + (field.other ? 1 : 0) > 1;
  return {
    name: isList ? `${base}[]` : base,
    other: `${base}[other]`,
    quantity: (optionValue) => `${base}[quantity][${optionValue}]`,
    address: (part) => `${base}[${part}]`,
  };
}

/** What a file field's hidden input holds. */
export function uploadsValue(field: Field, files: readonly Pick<Upload, 'id' | 'name'>[]): string {
  const values = files.map(({ id, name }) => `${id}${UPLOAD_SEPARATOR}${name}`);
  return field.multiple && values.length > 0 ? JSON.stringify(values) : (values[0] ?? '');
}

/** The entries that a form holding this answer would post. */
export function answerEntries(field: Field, unit: number | null, answer: Answer): [string, string][] {
  const inputs = fieldInputs(field, unit);
  const entries: [string, string | undefined][] = [
    [inputs.name, answer.files ? uploadsValue(field, answer.files) : answer.text],
    ...(answer.options ?? []).map((value): [string, string] => [inputs.name, value]),
    [inputs.name, answer.other === undefined ? undefined : OTHER_VALUE + answer.other],
  ];
  for (const [value, quantity] of Object.entries(answer.quantities ?? {})) {
    entries.push([inputs.quantity(value), quantity]);
  }
  for (const part of ADDRESS_PARTS) entries.push([inputs.address(part), answer.address?.[part]]);
  return entries.filter((entry): entry is [string, string] => entry[1] !== undefined);
}

/** Every value that was posted under a name. */
export type Posted = (name: string) => readonly string[];

/** Null when nothing was posted for the field. The answer is as typed: the engine cleans and checks it. */
export function readAnswer(field: Field, unit: number | null, posted: Posted): Answer | null {
  const base = inputName(field.id, unit);
  const values = [...posted(base), ...posted(`${base}[]`)];
  const text = values.at(-1);
  switch (valueType(field)) {
    case 'options':
      return values.length > 0 ? readOptions(field, fieldInputs(field, unit), values, posted) : null;
    case 'files':
      return values.length > 0 ? { files: readUploads(values) } : null;
    case 'address': {
      const inputs = fieldInputs(field, unit);
      const parts = ADDRESS_PARTS.flatMap((part) => posted(inputs.address(part)).map((value) => [part, value]));
      return parts.length > 0 || text ? { text: text ?? '', address: Object.fromEntries(parts) } : null;
    }
    default:
      return text === undefined ? null : { text };
  }
}

function readOptions(field: Field, inputs: FieldInputs, values: string[], posted: Posted): Answer {
  const isOther = (value: string) => `${value} `.startsWith(OTHER_VALUE);
  // A link gives a list as one value with commas, which an option's own value may also have.
  const isWhole = (value: string) => !field.multiple || field.options.some((option) => option.value === value);
  const options = values
    .flatMap((value) => (isOther(value) ? [] : isWhole(value) ? value : value.split(/\s*,\s*/)))
    .filter((value) => value !== '' && value !== NONE_VALUE);
  const answer: Answer = { options };
  const other = values.findLast(isOther);
  if (other !== undefined) answer.other = posted(inputs.other).at(-1) || other.slice(OTHER_VALUE.length);
  if (field.quantities) {
    answer.quantities = Object.fromEntries(
      field.options.flatMap(({ value }) => posted(inputs.quantity(value)).map((quantity) => [value, quantity])),
    );
  }
  return answer;
}

/** Sizes are not posted; `withUploads` fills them in. One file past the limit is kept, for the engine to refuse. */
function readUploads(values: string[]): Upload[] {
  return values
    .flatMap((value) => (value.startsWith('[') ? readList(value) : [value]))
    .filter((value) => value !== '')
    .slice(0, LIMITS.filesInAnswer + 1)
    .map((value) => {
      const [id = '', ...name] = value.split(UPLOAD_SEPARATOR);
      return { id, name: name.join(UPLOAD_SEPARATOR), size: 0 };
    });
}

function readList(json: string): string[] {
  try {
    const list: unknown[] = JSON.parse(json);
    // A removed file leaves a null behind.
    return list.filter((entry) => typeof entry === 'string');
  } catch {
    return [];
  }
}
