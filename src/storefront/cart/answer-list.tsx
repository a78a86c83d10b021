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
  /** Wraps a value, as the cart page does to make it editable. */
  renderValue?: ((answer: ShownAnswer, value: ReactElement) => ReactNode) | undefined;
}

/** Answers with their charges: shared ones first, then each numbered unit's. */
export function AnswerList({ answers, quantity = 1, renderValue, renderBlank }: AnswerListProps): ReactElement | null {
  const say = useText(cartText);
  if (answers.length === 0) return null;
  return (
    <div className={styles.answers}>
      {answersByUnit(answers, quantity).map(([unit, own]) => (
        <div key={unit} className={unit !== null ? styles.unit : undefined}>
          {unit !== null && <p className={styles.number}>{say('unit', { number: unit })}</p>}
          {unit !== null && own.length === 0 ? (
            <p>{renderBlank?.(unit, <Blank />) ?? <Blank />}</p>
          ) : (
            <dl>
              {own.map((answer) => (
                <div key={answer.fieldId}>
                  <dt>{answer.label}:</dt>{' '}
                  <dd>
                    {renderValue ? (
                      renderValue(answer, <AnswerValue answer={answer} />)
                    ) : (
                      <AnswerValue answer={answer} />
                    )}
                    <Charges answer={answer} />
                  </dd>
                </div>
              ))}
            </dl>
          )}
        </div>
      ))}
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
