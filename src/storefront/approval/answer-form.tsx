import type { ReactElement } from 'react';
import { type GivenAnswer, PROOF_LIMITS, type ProofPage } from '~/core/approvals/proof-answer';
import { type ApprovalPhrase, approvalText } from '~/core/text/approvals';
import { PROOF_INPUTS } from '~/protocol/order-proof';
import { Button } from '~/ui/button';
import { Field, Input, Textarea } from '~/ui/field';
import { Icon } from '~/ui/icon';
import { useText } from '../shop-settings';
import styles from './proof-screen.module.css';

export const ANSWER_ANCHOR = 'answer';

export interface RefusedAnswer extends GivenAnswer {
  outcome: ApprovalPhrase;
}

/** The input that a refusal is about, if any. */
export function blamedFor({ outcome }: RefusedAnswer): 'name' | 'note' | null {
  if (outcome.startsWith('name')) return 'name';
  return outcome.startsWith('note') ? 'note' : null;
}

export function AnswerForm({ page, refused }: { page: ProofPage; refused: RefusedAnswer | null }): ReactElement {
  const say = useText(approvalText);
  const errorAt = (input: 'name' | 'note') =>
    refused && blamedFor(refused) === input ? say(refused.outcome, PROOF_LIMITS) : undefined;
  const answer = (value: GivenAnswer['answer']) => ({ type: 'submit', name: PROOF_INPUTS.answer, value }) as const;
  return (
    <form
      id={ANSWER_ANCHOR}
      className={styles.answer}
      method="post"
      action={page.path}
      aria-label={say('answerTitle')}
      noValidate
    >
      <h2>{say('answerTitle')}</h2>
      {/* Enter presses a form's first button, and must approve nothing. */}
      <button type="submit" disabled hidden />
      <input type="hidden" name={PROOF_INPUTS.revision} value={page.revision} />
      <Field label={say('name')} error={errorAt('name')}>
        {(ties) => (
          <Input
            {...ties}
            name={PROOF_INPUTS.name}
            defaultValue={refused?.name ?? page.suggestedName}
            autoComplete="name"
            autoFocus={Boolean(errorAt('name'))}
          />
        )}
      </Field>
      <div className={styles.approve}>
        <Button {...answer('approved')} tone="accent" size="large" wide>
          <Icon name="check" />
          {say('approve')}
        </Button>
        <p>{say('approveHelp', { count: page.count })}</p>
      </div>
      <details open={Boolean(refused?.note) || refused?.answer === 'declined'}>
        <summary>{say('declineTitle')}</summary>
        <div>
          <Field label={say('note')} error={errorAt('note')}>
            {(ties) => (
              <Textarea
                {...ties}
                name={PROOF_INPUTS.note}
                defaultValue={refused?.note}
                dir="auto"
                autoFocus={Boolean(errorAt('note'))}
              />
            )}
          </Field>
          <Button {...answer('declined')} tone="outline" wide>
            {say('decline')}
          </Button>
          {page.changePath && <a href={page.changePath}>{say('changeYourself')}</a>}
        </div>
      </details>
    </form>
  );
}
