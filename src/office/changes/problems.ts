import type { Previewed } from './use-preview';

/** Messages by the input that they are about. One about no input is under the empty name. */
export type Messages = Record<string, string>;

export interface ItemProblems {
  shared: Messages;
  /** By the row's key in the draft. */
  rows: Map<number, Messages>;
}

/** Those of one item or, with null, of the address and the order as a whole. */
export function problemsOf(previewed: Previewed | null, position: number | null): ItemProblems {
  const found: ItemProblems = { shared: {}, rows: new Map() };
  for (const problem of previewed?.preview.problems ?? []) {
    if (problem.position !== position) continue;
    const key = position === null || problem.row === null ? undefined : previewed?.keys[position]?.[problem.row];
    const messages = key === undefined ? found.shared : (found.rows.get(key) ?? {});
    messages[problem.input ?? ''] ??= problem.message;
    if (key !== undefined) found.rows.set(key, messages);
  }
  return found;
}

/** The messages that none of these inputs shows, so that every problem is seen somewhere. */
export function unplaced(messages: Messages, inputs: readonly string[]): string[] {
  return [...new Set(Object.entries(messages).flatMap(([input, message]) => (inputs.includes(input) ? [] : message)))];
}
