import { type ReactElement, useState } from 'react';
import { SIZE_CELL } from '~/core/roster/doubts';
import { type ColumnUse, QUANTITY_COLUMN } from '~/core/roster/reader';
import { fitsInCell, type Layout } from '~/core/roster/roster';
import { rosterText } from '~/core/text/roster';
import { ROSTER_INPUTS } from '~/protocol/roster';
import { Button } from '~/ui/button';
import { Field, Select } from '~/ui/field';
import { Icon } from '~/ui/icon';
import { useText } from '../shop-settings';
import styles from './columns.module.css';

interface ColumnPickerProps {
  layout: Layout;
  columns: ColumnUse[];
  onPick(uses: string[]): void;
}

/** Which column became what, and the way to say otherwise. */
export function ColumnPicker({ layout, columns, onPick }: ColumnPickerProps): ReactElement {
  const say = useText(rosterText);
  const [wasUnsure] = useState(columns.some(({ isUnsure }) => isUnsure));
  const labels = new Map([
    ...layout.fields.filter(fitsInCell).map(({ id, label }) => [id, label] as const),
    ...(layout.size ? [[SIZE_CELL, layout.size.name] as const] : []),
    [QUANTITY_COLUMN, say('quantity')],
    ['', say('unused')],
  ]);
  const named = columns.map((column, at) => ({
    ...column,
    at,
    name: column.heading || say('column', { number: at + 1 }),
  }));
  const uses = columns.map(({ use }) => use);
  const sources = [...labels].flatMap(([use, label]) => {
    const names = named.filter((column) => column.use === use).map(({ name }) => name);
    return names.length > 0 ? [{ use, label, names: [...new Set(names)].join(use ? ' + ' : ', ') }] : [];
  });

  return (
    <section className={styles.columns} aria-label={say('columns')}>
      <dl>
        {sources.map(({ use, label, names }) => (
          <div key={use}>
            <dt>{label}</dt>
            <dd>{names}</dd>
          </div>
        ))}
      </dl>
      <details open={wasUnsure}>
        <summary>
          {say('changeColumns')}
          <Icon name="down" size={16} />
        </summary>
        <p>{say('columnsHint')}</p>
        <div className={styles.picks}>
          {named.map(({ at, name, sample, use }) => (
            <Field key={at} label={say('columnIs', { name })} hint={sample}>
              {(control) => (
                <Select
                  {...control}
                  name={ROSTER_INPUTS.column}
                  value={use}
                  onChange={({ target }) => onPick(uses.with(at, target.value))}
                >
                  {[...labels].map(([value, label]) => (
                    <option key={value} value={value}>
                      {label}
                    </option>
                  ))}
                </Select>
              )}
            </Field>
          ))}
        </div>
        <Button
          type="submit"
          tone="outline"
          size="small"
          className={wasUnsure ? undefined : 'without-script'}
          name={ROSTER_INPUTS.intent}
          value="columns"
          formAction="#players"
          onClick={(event) => {
            event.preventDefault();
            onPick(uses);
          }}
        >
          {say('useColumns')}
        </Button>
      </details>
    </section>
  );
}
