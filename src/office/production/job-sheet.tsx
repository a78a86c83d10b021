import { type ReactElement, useEffect, useMemo } from 'react';
import { countOf } from '~/core/orders/units';
import { type Garment, itemCount, jobParts } from '~/core/production/garments';
import type { Job } from '~/server/views/production/job';
import { Facts } from '../orders/facts';
import { PaperScreen } from '../orders/paper';
import paper from '../orders/paper.module.css';
import { DueDay } from '../orders/states';
import { useDate } from '../shell/session';
import { GarmentTable } from './garment-table';
import styles from './job.module.css';
import { offTheJob } from './off-the-job';
import { OutdatedSheet } from './outdated-sheet';
import { PartSummary } from './part-summary';
import { PickTable } from './pick-table';
import { STOP_WARNINGS } from './stop-warnings';
import { useProgress } from './use-progress';

export function JobSheet({ data: job }: { data: Job }): ReactElement {
  const date = useDate();
  const { id, name, placedAt, delivery, note, groups, fulfilment } = job.work;
  const { revision } = job.progress;
  const { progress, notePrinting } = useProgress(id, job.progress);
  const parts = useMemo(() => jobParts(groups), [groups]);
  const remakes = countOf(parts.flatMap(({ garments }) => garments.filter(({ isRemake }) => isRemake)));
  const isMade = ({ key }: Garment) => progress.ticks[key]?.outdated === false;

  // The browser's own menu prints too.
  useEffect(() => {
    addEventListener('beforeprint', notePrinting);
    return () => removeEventListener('beforeprint', notePrinting);
  }, [notePrinting]);

  return (
    <PaperScreen
      title={`Job sheet ${id}, revision ${revision}`}
      number={id}
      notice={<OutdatedSheet {...{ id, progress }} />}
    >
      <article className={paper.paper}>
        <div className={paper.head}>
          <h1>Job sheet {id}</h1>
          <p className={styles.revision}>
            <strong>Revision {revision}</strong>
            {revision > 1 && 'Throw earlier sheets away'}
          </p>
        </div>
        {STOP_WARNINGS[fulfilment] && <h2>{STOP_WARNINGS[fulfilment]}</h2>}
        <Facts
          facts={[
            [
              delivery?.pickup ? 'Ready by' : 'Dispatch by',
              <strong key="due">
                <DueDay {...job.work} />
              </strong>,
            ],
            ['For', name],
            ['Ordered', date(placedAt)],
            ['Items', String(itemCount(groups))],
            ['Remakes', remakes > 0 && String(remakes)],
            ['Left out', offTheJob(groups)],
          ]}
        />
        {note && <Facts facts={[['The customer’s note', note]]} />}
        <section className={styles.section}>
          <h2>Pick list</h2>
          <PickTable groups={groups} />
        </section>
        {parts.map((part) => (
          <section key={part.position} className={styles.section}>
            <h2>{part.group.name}</h2>
            <PartSummary part={part} />
            <GarmentTable
              {...{ part, progress, isMade }}
              garments={part.garments}
              caption={`Order ${id}, revision ${revision}: ${part.group.name}`}
            />
          </section>
        ))}
      </article>
    </PaperScreen>
  );
}
