import { Refusal } from '../../platform/refusal';

/** The path of an entry in its form, and what is wrong with it. */
export type Problem = [path: string, message: string];

export function refuseFor(problems: readonly Problem[]): void {
  if (problems.length === 0) return;
  const [only] = problems.length === 1 ? problems : [];
  throw new Refusal(only?.[1] ?? 'Nothing was saved. Please check these entries.', Object.fromEntries(problems));
}
