import { memo, type ReactElement } from 'react';
import { choicesText } from '~/core/orders/work';
import type { Garment, JobPart } from '~/core/production/garments';
import { type Progress, revisionOf } from '~/core/production/progress';
import { sidesOf } from '~/core/production/proofs';
import { Proof } from '~/storefront/lettering/proof';
import { classes } from '~/ui/classes';
import { Icon } from '~/ui/icon';
import { SharedAnswers, Value } from '../orders/answers';
import { Badge } from '../shell/layout';
import styles from './garment-table.module.css';

/** More questions than this are listed in one cell, as a page is too narrow for them. */
const MAX_COLUMNS = 4;

/** What can be done with a row on a screen. Paper has none of it. */
export interface Handlers {
  /** Missing once the order has left. */
  mark: ((garment: string, made: boolean) => void) | undefined;
  enlarge(garment: Garment): void;
}

interface GarmentTableProps {
  part: JobPart;
  garments: Garment[];
  progress: Progress;
  isMade(garment: Garment): boolean;
  /** Heads each printed page. */
  caption?: string;
  handlers?: Handlers;
}

export function GarmentTable({ part, garments, progress, isMade, caption, handlers }: GarmentTableProps): ReactElement {
  const { group, questions } = part;
  const headings = [
    ...['Made', 'Item'],
    ...(group.lettering ? ['Proof'] : []),
    group.lines[0]?.choiceNames.join(', ') || 'Product',
    ...(questions.length > MAX_COLUMNS ? ['Answers'] : questions.map(({ label }) => label)),
  ];
  return (
    <table className={classes(styles.table, !handlers && styles.paper)} aria-label={`${group.name}, item by item`}>
      <thead>
        {caption && (
          <tr className={styles.caption}>
            <td colSpan={headings.length}>{caption}</td>
          </tr>
        )}
        <tr>
          {headings.map((heading, at) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: two questions may have one label
            <th key={at} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {garments.map((garment) => (
          <GarmentRow
            key={garment.key}
            {...{ part, garment, handlers }}
            made={isMade(garment)}
            revision={revisionOf(garment, progress)}
            madeBefore={progress.ticks[garment.key]?.outdated === true}
          />
        ))}
      </tbody>
    </table>
  );
}

interface GarmentRowProps {
  part: JobPart;
  garment: Garment;
  made: boolean;
  revision: number;
  madeBefore: boolean;
  handlers: Handlers | undefined;
}

// A tick redraws its own row, and not the other 499.
const GarmentRow = memo(({ part, garment, made, revision, madeBefore, handlers }: GarmentRowProps) => {
  const { group, questions } = part;
  const { key, unit, count, line, answers } = garment;
  // Each product counts its items from 1, and two may have one name.
  const product = `${group.name}, product ${part.position + 1}`;
  const proofs = sidesOf(group, garment).map((side) => (
    <Proof key={side.name} side={side} sizes="240px" eager={!handlers} />
  ));
  return (
    <tr className={classes(made && styles.made)}>
      <td className={styles.tick}>
        {handlers ? (
          <label>
            <input
              type="checkbox"
              aria-label={`Item ${unit} is made: ${product}`}
              checked={made}
              disabled={!handlers.mark || (garment.lacksApproval && !made)}
              onChange={({ target }) => handlers.mark?.(key, target.checked)}
            />
          </label>
        ) : (
          <span role="img" aria-label={made ? 'Made' : 'Not made'} className={styles.box}>
            {made && <Icon name="check" />}
          </span>
        )}
      </td>
      <th scope="row">{count > 1 ? `${unit}–${unit + count - 1}` : unit}</th>
      {group.lettering && (
        <td className={styles.proofs}>
          {handlers ? (
            <button type="button" aria-label={`Enlarge item ${unit}`} onClick={() => handlers.enlarge(garment)}>
              {proofs}
            </button>
          ) : (
            <div>{proofs}</div>
          )}
        </td>
      )}
      <td className={styles.blank}>
        <strong>
          {count > 1 && `${count} × `}
          {choicesText(line) || group.name}
        </strong>
        {garment.lacksApproval && <Badge tone="bad">Not approved: do not make yet</Badge>}{' '}
        {garment.isRemake && <Badge tone="bad">Remake</Badge>}{' '}
        {garment.awaitsPayment && garment.state !== 'shipped' && <Badge tone="waiting">Do not ship yet</Badge>}{' '}
        {revision > 1 && (madeBefore || !garment.isRemake) && (
          <Badge tone={madeBefore ? 'bad' : 'waiting'}>
            {madeBefore ? 'Corrected after it was made' : `Changed in revision ${revision}`}
          </Badge>
        )}
      </td>
      {questions.length > MAX_COLUMNS ? (
        <td>
          <SharedAnswers answers={answers} />
        </td>
      ) : (
        questions.map(({ fieldId }) => {
          const answer = answers.find((each) => each.fieldId === fieldId);
          return (
            <td key={fieldId} className={styles.answer}>
              {answer ? <Value answer={answer} /> : '–'}
            </td>
          );
        })
      )}
    </tr>
  );
});
