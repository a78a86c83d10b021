import { readDecimal } from '../formula/value';
import { type FieldPhrase, fieldText } from '../text/fields';
import { translator, type Wording } from '../text/wording';
import type { Answer, Upload } from './answers';
import { characterCount, characters } from './characters';
import { cleanText, optionQuantity, valuesOf } from './clean';
import { isEmailAddress } from './email';
import { behaviourOf } from './field-types';
import { LIMITS } from './limits';
import { type Field, type MessageName, type PatternCompiler, valueType } from './model';

export interface Problem {
  /** Which of the owner's messages applies. */
  rule: MessageName;
  /** The default wording. */
  phrase: FieldPhrase;
  value: string | number;
}

function broken(rule: MessageName & FieldPhrase, value: string | number = ''): Problem {
  return { rule, phrase: rule, value };
}

export function messageFor(field: Field, label: string, { rule, phrase, value }: Problem, wording: Wording): string {
  const own = field.messages[rule];
  if (own) return own.replaceAll('%s', () => String(value));
  return translator(fieldText, wording)(phrase, { label, value, count: value });
}

/** The first rule that a clean answer breaks. */
export function problemWith(field: Field, answer: Answer | null, compile: PatternCompiler | null): Problem | null {
  if (!answer) return field.constraints.required ? broken('required') : null;
  const texts = [answer.text, answer.other, ...(answer.address ? Object.values(answer.address) : [])];
  if (texts.some((text = '') => text.length > LIMITS.answerLength)) {
    return broken('maxLength', field.constraints.maxLength ?? LIMITS.answerLength);
  }
  switch (valueType(field)) {
    case 'text':
      return formatProblem(field, answer.text ?? '') ?? textProblem(field, answer.text ?? '', compile);
    case 'options':
      return optionsProblem(field, answer);
    case 'files':
      return filesProblem(field, answer.files ?? []);
    default:
      return null;
  }
}

const FORMATS = {
  number: { phrase: 'number', test: (text: string) => /^-?\d+(\.\d+)?$/.test(text) },
  digits: { phrase: 'digits', test: (text: string) => /^\d+$/.test(text) },
  email: { phrase: 'email', test: (text: string) => /^[\w.-]+@([\w-]+\.)+[a-z]{2,6}$/i.test(text) },
  'any-email': { phrase: 'email', test: isEmailAddress },
} as const;

function formatProblem(field: Field, text: string): Problem | null {
  const { format } = field.constraints;
  const chosen = format && FORMATS[format];
  const { check } = behaviourOf(field);
  const failed = chosen && !chosen.test(text) ? chosen : check && !check.test(text) ? check : null;
  return failed && { rule: 'format', phrase: failed.phrase, value: '' };
}

function textProblem({ constraints, earliest }: Field, text: string, compile: PatternCompiler | null): Problem | null {
  const { allowedChars, pattern, min, max, minLength, maxLength } = constraints;
  if (earliest && text < earliest.day) return { rule: 'min', phrase: 'tooSoon', value: earliest.written };
  if (compile && allowedChars !== null) {
    const allowed = compile(allowedChars, true);
    const refused = [...new Set(characters(text))].filter((each) => each !== '\n' && !allowed(each));
    if (refused.length > 0) return broken('allowedChars', refused.map((each) => `“${each}”`).join(' '));
  }
  if (compile && pattern !== null && !compile(pattern, false)(text)) return broken('pattern');
  if (max !== null && readDecimal(text)?.gt(max)) return broken('max', max);
  if (min !== null && readDecimal(text)?.lt(min)) return broken('min', min);
  if (maxLength !== null && characterCount(text) > maxLength) return broken('maxLength', maxLength);
  if (minLength !== null && characterCount(text) < minLength) return broken('minLength', minLength);
  return null;
}

function optionsProblem({ constraints: { min, max } }: Field, answer: Answer): Problem | null {
  if (answer.other === '') return broken('otherRequired');
  const chosen = valuesOf(answer).length;
  if (min !== null && chosen < min) return { rule: 'min', phrase: 'minChosen', value: min };
  if (max !== null && chosen > max) return { rule: 'max', phrase: 'maxChosen', value: max };
  const unclear = answer.options?.some((value) => optionQuantity(answer, value) === null);
  return unclear ? broken('quantity', LIMITS.unitsInLine) : null;
}

function filesProblem(field: Field, files: readonly Omit<Upload, 'id'>[]): Problem | null {
  const { maxFileCount, minFileSize, maxFileSize, extensions } = field.constraints;
  const most = field.multiple ? (maxFileCount ?? LIMITS.filesInAnswer) : 1;
  if (files.length > most) return broken('maxFileCount', most);
  for (const { name, size } of files) {
    if (minFileSize !== null && size < minFileSize) return broken('minFileSize', writeSize(minFileSize));
    if (maxFileSize !== null && size > maxFileSize) return broken('maxFileSize', writeSize(maxFileSize));
    if (extensions.length > 0 && !extensions.some((extension) => name.toLowerCase().endsWith(`.${extension}`))) {
      return broken('extensions', extensions.join(', '));
    }
  }
  return null;
}

function writeSize(bytes: number): string {
  const [size, unit] = bytes >= 1024 ** 2 ? [1024 ** 2, 'MB'] : bytes >= 1024 ? [1024, 'kB'] : [1, 'B'];
  return `${Number((bytes / size).toFixed(2))} ${unit}`;
}

/** Why the field would refuse these files, for checking them before they are sent or stored. */
export function uploadRefusal(field: Field, files: readonly Omit<Upload, 'id'>[], wording: Wording): string | null {
  const problem = filesProblem(field, files);
  return problem && messageFor(field, field.label, problem, wording);
}

/** The character counter's text; null while it is hidden. */
export function charactersLeft(field: Field, answer: Answer | undefined, wording: Wording): string | null {
  const { maxLength } = field.constraints;
  const used = characterCount(cleanText(answer?.text, behaviourOf(field).multiline));
  if (!field.look.counter || maxLength === null || used === 0 || used > maxLength) return null;
  return messageFor(field, field.label, broken('charactersLeft', maxLength - used), wording);
}
