import type { ReactElement, ReactNode } from 'react';
import { classes } from '~/ui/classes';
import styles from './table.module.css';

export interface Column<Row> {
  title: string;
  cell(row: Row): ReactNode;
  /** `figure` lines numbers up; `minor` is left out on a phone; `minor-figure` is both; `actions` has no visible title. */
  kind?: 'figure' | 'minor' | 'minor-figure' | 'actions';
}

export interface Selecting<Row> {
  chosen: ReadonlySet<number>;
  choose(ids: number[], on: boolean): void;
  nameOf(row: Row): string;
}

interface TableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: readonly Row[];
  selecting?: Selecting<Row> | undefined;
}

function classOf(kind: Column<unknown>['kind']): string | undefined {
  return kind === 'minor-figure' ? classes(styles.minor, styles.figure) : kind && styles[kind];
}

/** The one table. The first column heads its row. */
export function Table<Row extends { id: number | string }>({
  label,
  columns,
  rows,
  selecting,
}: TableProps<Row>): ReactElement {
  const ids = rows.map(({ id }) => Number(id));
  const tick = (name: string, own: number[]) =>
    selecting && (
      <label className={styles.tick}>
        <input
          type="checkbox"
          aria-label={name}
          checked={own.every((id) => selecting.chosen.has(id))}
          onChange={(event) => selecting.choose(own, event.target.checked)}
        />
      </label>
    );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table must scroll by keyboard too
    <section className={styles.scroller} aria-label={`${label} table`} tabIndex={0}>
      <table className={styles.table} aria-label={label}>
        <thead>
          <tr>
            {selecting && <td className={styles.choice}>{tick('Select all', ids)}</td>}
            {columns.map(({ title, kind }) => (
              <th key={title} scope="col" className={classOf(kind)}>
                <span className={classes(kind === 'actions' && 'visually-hidden')}>{title}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id}>
              {selecting && (
                <td className={styles.choice}>{tick(`Select ${selecting.nameOf(row)}`, [Number(row.id)])}</td>
              )}
              {columns.map(({ title, kind, cell }, index) => {
                const Cell = index === 0 ? 'th' : 'td';
                return (
                  <Cell key={title} scope={index === 0 ? 'row' : undefined} className={classOf(kind)}>
                    {cell(row)}
                  </Cell>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
