import type { ReactElement } from 'react';
import { TAKEN_OFF_WORDS } from '~/core/office/order-words';
import { answersInBrief } from '~/core/orders/shipment-view';
import { choicesText } from '~/core/orders/work';
import type { Garment, JobPart } from '~/core/production/garments';
import { Badge } from '../shell/layout';
import styles from './shipments.module.css';

export function itemsText(count: number): string {
  return `${count} ${count === 1 ? 'item' : 'items'}`;
}

/** Its number, its size and what is on it. */
export function GarmentName({ garment, product }: { garment: Garment; product: string }): ReactElement {
  const { unit, count, line, answers } = garment;
  return (
    <span className={styles.name}>
      <span className={styles.number}>{count > 1 ? `${count} ×` : `Item ${unit}`}</span>{' '}
      <span>
        {choicesText(line) || (answers.length === 0 && product)}{' '}
        <strong>
          <bdi>{ownAnswers(garment)}</bdi>
        </strong>
      </span>
    </span>
  );
}

function ownAnswers({ answers }: Garment): string {
  return answers.flatMap(({ text, internal }) => (internal ? [] : text)).join(' · ');
}

/** With what its garments share, which tells two orders of one product apart. */
export function PartName({ part: { group } }: { part: JobPart }): ReactElement {
  const shared = answersInBrief(group.answers);
  return (
    <p className={styles.product}>
      <strong>{group.name}</strong> {shared && <bdi>{shared}</bdi>}
    </p>
  );
}

export function GarmentList({ parts }: { parts: JobPart[] }): ReactElement {
  return (
    <div className={styles.parts}>
      {parts.map((part) => (
        <div key={part.position}>
          <PartName part={part} />
          <ul className={styles.garments}>
            {part.garments.map((garment) => (
              <li key={garment.key}>
                <GarmentName garment={garment} product={part.group.name} />
                {garment.off && <Badge tone="bad">{TAKEN_OFF_WORDS[garment.off]}</Badge>}
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
