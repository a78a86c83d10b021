import type { ShownAnswer } from '../pricing/model';

/** How many of `count` units bear nothing of their own, while others do. When none does, they are plain goods. */
export function countBlank(answers: readonly Pick<ShownAnswer, 'unit' | 'internal'>[], count: number): number {
  const { size } = new Set(answers.flatMap(({ unit, internal }) => (internal ? [] : (unit ?? []))));
  return size && count - size;
}
