import type { GivenAnswer } from '~/core/approvals/proof-answer';

export const PROOF_INPUTS = { name: 'name', note: 'note', revision: 'revision', answer: 'answer' } as const;
export const PROOF_PAGE_PARAM = 'page';

/** Only the button that says so approves. */
export function readProofForm(form: FormData): GivenAnswer {
  const text = (name: string) => {
    const value = form.get(name);
    return typeof value === 'string' ? value.replaceAll('\r\n', '\n') : '';
  };
  return {
    name: text(PROOF_INPUTS.name),
    note: text(PROOF_INPUTS.note),
    revision: Number(text(PROOF_INPUTS.revision)),
    answer: text(PROOF_INPUTS.answer) === 'approved' ? 'approved' : 'declined',
  };
}
