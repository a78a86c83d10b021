import { type ReactElement, useState } from 'react';
import type { Attribute } from '~/core/catalog/product';
import { LIMITS } from '~/core/fields/limits';
import type { ChangeableItem, ChangeableRow } from '~/core/orders/change';
import { IconButton } from '~/ui/button';
import { Field, FieldError, Input } from '~/ui/field';
import styles from './changes.module.css';
import { valuesOf } from './draft';
import type { NumberedRow } from './player-rows';
import { type Messages, unplaced } from './problems';
import { type EditRow, notesOn, Removed, RowControls } from './row-controls';

interface PileRowsProps {
  attributes: Attribute[];
  texts: ChangeableItem['texts'];
  rows: NumberedRow[];
  problems: Map<number, Messages>;
  edit: EditRow;
}

/** Goods that are counted and not listed by player, and those of a product that is gone. */
export function PileRows({ attributes, texts, rows, problems, edit }: PileRowsProps): ReactElement {
  const placed = ['quantity', ...attributes.map(({ key }) => key), ...texts.map(({ fieldId }) => fieldId)];
  return (
    <ul className={styles.piles}>
      {rows.map((row) => {
        const { key, number, stored, patch } = row;
        const [values, messages] = [valuesOf(row), problems.get(key) ?? {}];
        const isRemoved = stored && values.quantity === 0;
        return (
          <li key={key} data-row={number} data-invalid={problems.has(key) || undefined}>
            {isRemoved ? (
              <Removed row={stored} edit={edit} />
            ) : (
              <>
                {attributes.length === 0 && stored && (stored.label || rows.length > 1) && (
                  <bdi>{stored.label || numbersOf(stored)}</bdi>
                )}
                <div className={styles.controls}>
                  <RowControls {...{ number, attributes, texts, values, messages }} edit={(how) => edit(key, how)} />
                  <Quantity
                    number={number}
                    value={values.quantity}
                    error={messages.quantity}
                    set={(quantity) => edit(key, () => ({ quantity }))}
                  />
                  <IconButton
                    icon="close"
                    label={`Remove row ${number}`}
                    onClick={() => edit(key, () => ({ quantity: 0 }))}
                  />
                </div>
                {notesOn(stored, patch !== undefined).map((note) => (
                  <p key={note} className={styles.note}>
                    {note}
                  </p>
                ))}
              </>
            )}
            {unplaced(messages, isRemoved ? [] : placed).map((message) => (
              <FieldError key={message}>{message}</FieldError>
            ))}
          </li>
        );
      })}
    </ul>
  );
}

/** Tells apart the piles of a product that has no sizes, of which each rise in its quantity adds one. */
function numbersOf({ number, quantity }: ChangeableRow): string {
  return quantity > 1 ? `Items ${number}–${number + quantity - 1}` : `Item ${number}`;
}

interface QuantityProps {
  number: number;
  value: number;
  error: string | undefined;
  set(quantity: number): void;
}

/** Text that is no quantity stays in the box, and stops the review, until it is put right. */
function Quantity({ number, value, error, set }: QuantityProps): ReactElement {
  const [unread, setUnread] = useState<string | null>(null);
  const rule = `Enter a number from 1 to ${LIMITS.unitsInLine.toLocaleString('en')}.`;
  const type = (text: string) => {
    const quantity = /^\s*\d+\s*$/.test(text) ? Number(text) : 0;
    const isRead = quantity >= 1 && quantity <= LIMITS.unitsInLine;
    setUnread(isRead ? null : text);
    if (isRead) set(quantity);
  };
  return (
    <Field label="Quantity" error={unread === null ? error : rule}>
      {(control) => (
        <Input
          {...control}
          aria-label={`Quantity, row ${number}`}
          data-unread={unread !== null || undefined}
          inputMode="numeric"
          value={unread ?? value}
          onChange={({ target }) => type(target.value)}
        />
      )}
    </Field>
  );
}
