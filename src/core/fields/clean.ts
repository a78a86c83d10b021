import { ADDRESS_PARTS, type Answer } from './answers';
import { behaviourOf } from './field-types';
import { LIMITS } from './limits';
import type { Field } from './model';

/** Keeps what the field asks for and offers, in one spelling and order. Null when nothing is left. */
export function cleanAnswer(field: Field, answer: Answer | undefined): Answer | null {
  if (!answer) return null;
  const { value, multiline, respell } = behaviourOf(field);
  switch (value) {
    case 'text': {
      const typed = cleanText(answer.text, multiline);
      const text = respell ? respell(typed) : typed;
      return text ? { text } : null;
    }
    case 'options':
      return cleanOptions(field, answer);
    case 'files': {
      const files = new Map(answer.files?.map((file) => [file.id, file]));
      return files.size > 0 ? { files: [...files.values()] } : null;
    }
    case 'address':
      return cleanAddress(answer);
    case 'none':
      return null;
  }
}

const PLAIN = /^[ -~]*$/;

export function cleanText(typed = '', keepsLines = false): string {
  // One character past the limit is enough for it to be refused.
  const text = typed.trim().slice(0, LIMITS.answerLength + 1);
  if (PLAIN.test(text)) return text;
  if (text.length > LIMITS.answerLength) return text;
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/[\p{Cc}\p{Cs}]/gu, (control) => (keepsLines && control === '\n' ? control : ' '))
    .normalize('NFC')
    .trim();
}

function cleanOptions(field: Field, answer: Answer): Answer | null {
  const other = field.other && answer.other !== undefined ? cleanText(answer.other) : null;
  const offered = field.options.filter(({ value }) => answer.options?.includes(value)).map(({ value }) => value);
  const options = field.multiple ? offered : offered.slice(0, other === null ? 1 : 0);
  if (options.length === 0 && other === null) return null;

  const clean: Answer = { options };
  if (other !== null) clean.other = other;
  if (field.quantities) {
    const typed = new Map(Object.entries(answer.quantities ?? {}));
    clean.quantities = Object.fromEntries(options.map((value) => [value, cleanText(typed.get(value))]));
  }
  return clean;
}

function cleanAddress(answer: Answer): Answer | null {
  const parts = ADDRESS_PARTS.map((part) => [part, cleanText(answer.address?.[part])]).filter(([, text]) => text);
  const address: Answer['address'] & object = Object.fromEntries(parts);
  const street = [address.street_number, address.route].filter(Boolean).join(' ');
  const written = [street, address.locality, address.administrative_area_level_1, address.postal_code, address.country];
  const text = cleanText(answer.text) || written.filter(Boolean).join(', ');
  return text ? { text, address } : null;
}

/** A clean answer as conditions and formulas see it. Empty when the field is not filled. */
export function valuesOf(answer: Answer | null): string[] {
  if (!answer) return [];
  if (answer.text !== undefined) return [answer.text];
  if (answer.files) return answer.files.map(({ name }) => name);
  const options = answer.options ?? [];
  return answer.other ? [...options, answer.other] : options;
}

/** How many of a chosen option are wanted; null when what was typed is not a quantity. */
export function optionQuantity(answer: Answer, optionValue: string): number | null {
  const text = answer.quantities ? (answer.quantities[optionValue] ?? '') : '1';
  const quantity = /^\d+$/.test(text) ? Number(text) : 0;
  return quantity >= 1 && quantity <= LIMITS.unitsInLine ? quantity : null;
}
