import type { CSSProperties, KeyboardEvent, ReactElement, ReactNode } from 'react';
import type { Layout } from '~/core/roster/roster';
import { rosterText } from '~/core/text/roster';
import { useText } from '../shop-settings';
import styles from './table.module.css';

interface RosterTableProps {
  layout: Layout;
  onFocusRow?(index: number): void;
  /** Enter was pressed in this row. */
  onNextRow(index: number): void;
  children: ReactNode;
}

/** The columns and headings around `PlayerRow`s. A row's index is its number less one. */
export function RosterTable({ layout, onFocusRow, onNextRow, children }: RosterTableProps): ReactElement {
  const say = useText(rosterText);
  const { size, name, number } = layout;
  const indexOf = (target: Element) => Number(target.closest('tr')?.dataset.row) - 1;
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement) || event.target.type !== 'text') return;
    if (event.defaultPrevented || event.nativeEvent.isComposing) return;
    event.preventDefault();
    onNextRow(indexOf(event.target));
  };
  const longestSize = Math.max(3, ...(size?.terms ?? []).map((term) => term.name.length));
  const widths = [
    name && 'minmax(0, 1fr)',
    number && (name ? 'var(--number)' : 'minmax(0, 1fr)'),
    size && `min(${longestSize}ch + var(--arrow), 32%)`,
  ];

  return (
    <table
      className={styles.table}
      aria-label={say('table')}
      style={{ '--columns': widths.filter(Boolean).join(' ') } as CSSProperties}
    >
      <thead>
        <tr>
          <th scope="col">
            <span className="visually-hidden">{say('row')}</span>
          </th>
          {name && <th scope="col">{name.label}</th>}
          {number && <th scope="col">{/number/i.test(number.label) ? say('number') : number.label}</th>}
          {size && <th scope="col">{size.name}</th>}
          <th scope="col">
            <span className="visually-hidden">{say('remove')}</span>
          </th>
          <th scope="col" className="visually-hidden">
            {say('notes')}
          </th>
        </tr>
      </thead>
      <tbody onFocus={({ target }) => onFocusRow?.(indexOf(target))} onKeyDown={onKeyDown}>
        {children}
      </tbody>
    </table>
  );
}
