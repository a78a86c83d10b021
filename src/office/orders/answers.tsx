import type { ReactElement, ReactNode } from 'react';
import { groupBy } from '~/core/lists/group-by';
import type { WorkAnswer } from '~/core/orders/work';
import { paperText } from '~/core/text/papers';
import { uploadPreviewUrl, uploadUrl } from '~/protocol/uploads';
import { Blank } from '~/storefront/cart/answer-list';
import { useText } from '~/storefront/shop-settings';
import { Icon } from '~/ui/icon';
import styles from './goods.module.css';

export function SharedAnswers({ answers }: { answers: WorkAnswer[] }): ReactElement | null {
  if (answers.length === 0) return null;
  return (
    <dl className={styles.answers}>
      {answers.map((answer) => (
        <div key={answer.fieldId}>
          <dt>{labelOf(answer)}</dt>
          <dd>
            <Value answer={answer} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface RosterProps {
  label: string;
  answers: WorkAnswer[];
  /** The numbers of the line's units, so that one without answers has its row too. */
  units: number[];
  mark?: ((unit: number) => ReactNode) | undefined;
}

/** A row for each unit of a line, and a column for each question. */
export function Roster({ label, answers, units, mark }: RosterProps): ReactElement {
  const say = useText(paperText);
  const questions = [...groupBy(answers, ({ fieldId }) => fieldId).values()].map(([first]) => first);
  const byUnit = groupBy(answers, ({ unit }) => unit);
  return (
    <table className={styles.roster} aria-label={label}>
      <thead>
        <tr>
          <th scope="col">{say('item')}</th>
          {questions.map((question) => (
            <th key={question.fieldId} scope="col">
              {labelOf(question)}
            </th>
          ))}
          {mark && <td />}
        </tr>
      </thead>
      <tbody>
        {units.map((unit) => (
          <tr key={unit}>
            <th scope="row">{unit}</th>
            {questions.length > 0 && !byUnit.has(unit) ? (
              <td colSpan={questions.length}>
                <Blank />
              </td>
            ) : (
              questions.map(({ fieldId }) => {
                const answer = byUnit.get(unit)?.find((each) => each.fieldId === fieldId);
                return <td key={fieldId}>{answer ? <Value answer={answer} /> : '–'}</td>;
              })
            )}
            {mark && <td className={styles.mark}>{mark(unit)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function labelOf({ label, internal }: WorkAnswer): string {
  return internal ? `${label} (hidden from the customer)` : label;
}

export function Value({ answer: { text, color, uploads } }: { answer: WorkAnswer }): ReactElement {
  if (uploads.length === 0) {
    return (
      <span className={styles.value}>
        {color && <span className={styles.color} style={{ background: color }} />}
        <bdi>{text}</bdi>
      </span>
    );
  }
  return (
    <>
      {uploads.map((upload) => {
        const preview = uploadPreviewUrl(upload);
        return (
          <a key={upload.id} href={uploadUrl(upload)} download className={styles.artwork}>
            {preview && <img src={preview} alt="" />}
            <span>
              <Icon name="download" size={16} />
              <bdi>{upload.name}</bdi>
            </span>
          </a>
        );
      })}
    </>
  );
}
