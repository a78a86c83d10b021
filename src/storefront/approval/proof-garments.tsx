import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import type { ProofPage } from '~/core/approvals/proof-answer';
import { approvalText } from '~/core/text/approvals';
import { ORDER_KEY_PARAM } from '~/protocol/uploads';
import { AnswerList } from '../cart/answer-list';
import { CloseUp } from '../lettering/close-up';
import { Proof } from '../lettering/proof';
import { useText } from '../shop-settings';
import styles from './proof-screen.module.css';

/** One product's garments, each as it will look and with its words spelled out. */
export function ProofGarments({ group }: { group: ProofPage['groups'][number] }): ReactElement {
  const say = useText(approvalText);
  const orderKey = useSearchParams()[0].get(ORDER_KEY_PARAM);
  return (
    <section className={styles.group} aria-label={group.name}>
      <h2>{group.name}</h2>
      <AnswerList answers={group.answers} />
      <ul>
        {group.garments.map(({ number, count, choices, answers, sides }) => (
          <li key={number}>
            {sides.length > 0 && (
              <div className={styles.sides}>
                {sides.map((side) => (
                  <CloseUp key={side.name} side={side}>
                    <Proof side={side} sizes="320px" orderKey={orderKey} />
                  </CloseUp>
                ))}
              </div>
            )}
            <h3>
              {say(count > 1 ? 'items' : 'item', { number, last: number + count - 1 })} <span>{choices}</span>
            </h3>
            <AnswerList answers={answers.map((answer) => ({ ...answer, unit: null }))} />
          </li>
        ))}
      </ul>
    </section>
  );
}
