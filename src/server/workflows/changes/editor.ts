import type { ChangeProblem } from '~/core/orders/change';
import { Refusal } from '../../platform/refusal';

/** Who asks for a change, and so which files they may put on the order. */
export type Editor =
  | { kind: 'staff'; actor: string; visitorId: string }
  | { kind: 'shopper' }
  | { kind: 'coach'; uploadIds?: string[] | undefined };

export function actorOf(editor: Editor): string {
  return editor.kind === 'staff' ? editor.actor : 'shopper';
}

export class ChangeRefused extends Refusal {
  readonly problems: ChangeProblem[];

  constructor(problems: ChangeProblem[]) {
    super(problems[0]?.message ?? '');
    this.problems = problems;
  }
}
