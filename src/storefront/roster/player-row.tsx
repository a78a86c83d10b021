import { memo, type ReactElement, type ReactNode, useId } from 'react';
import { inputName } from '~/core/fields/answers';
import type { Field } from '~/core/fields/model';
import type { VisibleField } from '~/core/pricing/model';
import type { PlayerErrors } from '~/core/roster/arrange';
import { SIZE_CELL, standingDoubts } from '~/core/roster/doubts';
import type { Layout, Player } from '~/core/roster/roster';
import { rosterText } from '~/core/text/roster';
import type { Availability } from '~/core/variations/choose';
import { ROSTER_INPUTS, rowInput } from '~/protocol/roster';
import { writeDoubts } from '~/protocol/roster-doubts';
import { IconButton } from '~/ui/button';
import { FieldError, Input, Select, Tick } from '~/ui/field';
import { FieldInput } from '../fields/field-input';
import { useText } from '../shop-settings';
import { CellOptions } from './cell-options';
import { PartCells } from './part-cells';
import styles from './table.module.css';
import type { Row } from './use-roster';

/** Unchanged while the coach types, so that a key press draws one row again and not five hundred. */
export interface RowHost {
  productId: number;
  layout: Layout;
  edit(key: number, change: (player: Player) => Partial<Player>): void;
  onBusy(change: 1 | -1): void;
}

/** What the review says of one row. */
export interface Standing {
  visible: Partial<VisibleField>[];
  errors: Omit<PlayerErrors, 'isInDoubt'>;
  warnings: string[];
  /** By the size's value. */
  sizes: Record<string, Availability>;
}

interface PlayerRowProps {
  row: Row;
  /** From 1. */
  number: number;
  standing: Standing;
  host: RowHost;
  /** More controls, beneath its cells. */
  children?: ReactNode;
}

export const PlayerRow = memo(
  DrawnRow,
  (a, b) =>
    a.row === b.row &&
    a.number === b.number &&
    a.host === b.host &&
    a.children === b.children &&
    JSON.stringify(a.standing) === JSON.stringify(b.standing),
);

function DrawnRow({ row, number, standing, host, children }: PlayerRowProps): ReactElement {
  const { visible, errors, warnings, sizes } = standing;
  const say = useText(rosterText);
  const notesId = useId();
  const { productId, layout, onBusy } = host;
  const { size, name, number: shirtNumber } = layout;
  const edit = (change: (player: Player) => Partial<Player>) =>
    host.edit(row.key, (player) => {
      const changed = { ...player, ...change(player) };
      return { ...changed, doubts: standingDoubts(changed) };
    });
  const { doubts = [] } = row;
  const isInDoubt = doubts.length > 0;
  const isDoubted = (cell: string) => doubts.some((doubt) => doubt.cell === cell);
  const shown = (field: Field) => visible.find(({ id }) => id === field.id);
  const parts = layout.fields.filter(({ part }) => part);
  const others = layout.fields.filter(
    (field) => field !== name && field !== shirtNumber && !field.part && shown(field),
  );
  const problems = [
    errors.fields[name?.id ?? ''],
    errors.fields[shirtNumber?.id ?? ''],
    !isDoubted(SIZE_CELL) ? errors.size : undefined,
    ...parts.map(({ id }) => errors.fields[id]),
  ].filter((each) => each !== undefined);
  const hasNotes = problems.length + warnings.length > 0 || isInDoubt;
  const described = (label: string, cell: string, error: string | undefined) => ({
    'aria-label': say('cell', { label, number }),
    'aria-invalid': error || isDoubted(cell) ? true : undefined,
    'aria-describedby': hasNotes ? notesId : undefined,
  });

  const textCell = (field: Field | null) =>
    field && (
      <td>
        {shown(field) && (
          <Input
            {...described(shown(field)?.label ?? field.label, field.id, errors.fields[field.id])}
            name={inputName(field.id, number)}
            value={row.answers[field.id]?.text ?? ''}
            inputMode={field.constraints.format === 'digits' ? 'numeric' : undefined}
            autoComplete="off"
            autoCorrect="off"
            spellCheck={false}
            enterKeyHint="next"
            dir="auto"
            onChange={({ target: { value } }) =>
              edit(({ answers }) => ({ answers: { ...answers, [field.id]: { text: value } } }))
            }
          />
        )}
      </td>
    );

  return (
    <tr
      data-row={number}
      data-invalid={problems.length > 0 || isInDoubt || undefined}
      data-doubt={isInDoubt || undefined}
    >
      <th scope="row" tabIndex={-1}>
        {number}
      </th>
      {textCell(name)}
      {textCell(shirtNumber)}
      {size && (
        <td>
          <Select
            {...described(size.name, SIZE_CELL, errors.size)}
            name={rowInput('size', number)}
            value={row.size}
            onChange={({ target: { value } }) => edit(() => ({ size: value }))}
          >
            <option value="">–</option>
            <CellOptions options={size.terms} chosen={row.size} availability={sizes} />
          </Select>
        </td>
      )}
      <td>
        {row.entryId && <input type="hidden" name={rowInput('entry', number)} value={row.entryId} />}
        {row.readAt !== undefined && <input type="hidden" name={rowInput('read', number)} value={row.readAt} />}
        <IconButton
          type="submit"
          name={ROSTER_INPUTS.remove}
          value={number}
          formAction="#players"
          icon="close"
          label={say('removeRow', { number })}
        />
      </td>
      {(hasNotes || children || parts.length + others.length > 0) && (
        <td className={styles.more}>
          {parts.length > 0 && (
            <PartCells
              fields={parts}
              number={number}
              answers={row.answers}
              visible={visible}
              describe={({ id, label }) => described(label, id, errors.fields[id])}
              onChange={(id, answer) => edit(({ answers }) => ({ answers: { ...answers, [id]: answer } }))}
            />
          )}
          {children}
          {others.map((field) => (
            <FieldInput
              key={field.id}
              {...shown(field)}
              {...{ field, productId, onBusy }}
              unit={number}
              answer={row.answers[field.id]}
              error={errors.fields[field.id]}
              onChange={(answer) => edit(({ answers }) => ({ answers: { ...answers, [field.id]: answer } }))}
            />
          ))}
          {hasNotes && (
            <div id={notesId} className={styles.notes}>
              {doubts.map(({ cell, reason }) => (
                <p key={cell + reason} className={styles.doubt}>
                  {reason}
                </p>
              ))}
              {isInDoubt && row.line && <p className={styles.line}>{say('line', { line: row.line })}</p>}
              {problems.map((problem) => (
                <FieldError key={problem}>{problem}</FieldError>
              ))}
              {warnings.map((warning) => (
                <p key={warning} className={styles.warning}>
                  {warning}
                </p>
              ))}
            </div>
          )}
          {isInDoubt && <input type="hidden" name={rowInput('doubt', number)} value={writeDoubts(row)} />}
          {/* Where only a size is missing, choosing one is all there is to do. */}
          {doubts.some(({ cell }) => cell !== SIZE_CELL || row.size) && (
            <Tick
              type="checkbox"
              name={rowInput('checked', number)}
              onChange={({ target }) => {
                // The tick is about to go, and focus must stay in its row: not on Remove, nor where it opens a phone's keyboard.
                target.closest('tr')?.querySelector('th')?.focus();
                edit(() => ({ doubts: undefined }));
              }}
            >
              {say('checked')}
            </Tick>
          )}
        </td>
      )}
    </tr>
  );
}
