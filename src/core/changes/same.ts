import type { Choices } from '../catalog/product';
import type { Answer } from '../fields/answers';
import type { ShownAnswer } from '../pricing/model';

export function sameChoices(one: Choices, other: Choices): boolean {
  return Object.keys({ ...one, ...other }).every((key) => one[key] === other[key]);
}

/** A blank is a blank, however a form writes it. */
export function sameAnswer(one: Answer | undefined, other: Answer | undefined): boolean {
  const content = ({ text = '', options = [], other, quantities = {}, files = [], address = {} }: Answer = {}) =>
    JSON.stringify([text, options.filter(Boolean), other, quantities, files.map(({ id }) => id), address]);
  return content(one) === content(other);
}

export function sameWording(one: ShownAnswer | undefined, other: ShownAnswer | undefined): boolean {
  const wording = (answer?: ShownAnswer) => JSON.stringify([answer?.text, answer?.uploads.map(({ id }) => id)]);
  return wording(one) === wording(other);
}
