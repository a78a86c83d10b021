import type { ReactElement, ReactNode } from 'react';
import { answersByUnit } from '~/core/cart/unit-answers';
import type { LineView } from '~/core/cart/view';
import type { Upload } from '~/core/fields/answers';
import type { ShownAnswer } from '~/core/pricing/model';
import { cartText } from '~/core/text/cart';
import { cartEditText } from '~/core/text/cart-edit';
import { uploadPreviewUrl, uploadUrl } from '~/protocol/uploads';
import { useKeyQuery } from '../fields/use-key-query';
import { useMoney, useText } from '../shop-settings';
import styles from './answer-list.module.css';
import type { GroupSummaryProps } from './summary-props';

interface AnswerListProps {
  answers: ShownAnswer[];
  /** How many units the answers are for. */
  quantity?: number;
  renderBlank?: GroupSummaryProps<LineView>['renderBlank'];
  renderUnanswered?: ((unit: number) => ReactNode[]) | undefined;
  /** Wraps a value, as the cart page does to make it editable. */
  renderValue?: ((answer: ShownAnswer, value: ReactElement) => ReactNode) | undefined;
}

/** Answers with their charges: shared ones first, then each numbered unit's. */
export function AnswerList(props: AnswerListProps): ReactElement | null {
  const { answers, quantity = 1, renderValue, renderBlank, renderUnanswered } = props;
  const say = useText(cartText);
  // A lone unit has no number, and its answers stand among the shared ones.
  const ofLone = (quantity === 1 && renderUnanswered?.(1)) || [];
  if (answers.length + ofLone.length === 0) return null;
  return (
    <div className={styles.answers}>
      {answersByUnit(answers, quantity).map(([unit, own]) => {
        const listed = own.length > 0 && (
          <dl>
            {own.map((answer) => (
              <div key={answer.fieldId}>
                <dt>{answer.label}:</dt>{' '}
                <dd>
                  {renderValue ? renderValue(answer, <AnswerValue answer={answer} />) : <AnswerValue answer={answer} />}
                  <Charges answer={answer} />
                </dd>
              </div>
            ))}
          </dl>
        );
        if (unit === null) return <div key={unit}>{listed}</div>;
        return (
          <div key={unit} className={styles.unit}>
            <p className={styles.number}>{say('unit', { number: unit })}</p>
            <div className={styles.row}>
              {listed || <p>{renderBlank?.(unit, <Blank />) ?? <Blank />}</p>}
              {renderUnanswered?.(unit)}
            </div>
          </div>
        );
      })}
      {ofLone.length > 0 && <div className={`needs-script ${styles.row}`}>{ofLone}</div>}
    </div>
  );
}

export function Blank(): ReactElement {
  return <span className={styles.blank}>{useText(cartEditText)('blank')}</span>;
}

export function AnswerValue({ answer }: { answer: ShownAnswer }): ReactElement {
  return (
    <span className={styles.value}>
      {answer.color && <span className={styles.color} style={{ background: answer.color }} />}
      {answer.uploads.length > 0 ? (
        answer.uploads.map((upload) => <UploadLink key={upload.id} upload={upload} />)
      ) : (
        <bdi>{answer.text}</bdi>
      )}
    </span>
  );
}

function UploadLink({ upload }: { upload: Upload }): ReactElement {
  const query = useKeyQuery();
  const preview = uploadPreviewUrl(upload);
  return (
    <a href={uploadUrl(upload) + query} className={styles.upload} download>
      {preview && <img src={preview + query} alt="" width={40} height={40} loading="lazy" />}
      <bdi>{upload.name}</bdi>
    </a>
  );
}

function Charges({ answer: { charge, fee } }: { answer: ShownAnswer }): ReactElement | null {
  const say = useText(cartText);
  const money = useMoney();
  const signed = (amount: number) => `${amount > 0 ? '+' : ''}${money(amount)}`;
  const parts = [charge !== 0 && signed(charge), fee !== 0 && say('once', { amount: signed(fee) })].filter(Boolean);
  return parts.length > 0 ? (
    <>
      {' '}
      <span className={styles.charge}>({parts.join(', ')})</span>
    </>
  ) : null;
}
