import type { ReactElement } from 'react';
import type { Attribute } from '~/core/catalog/product';
import type { ChangeableItem, ChangeableRow } from '~/core/orders/change';
import { Button } from '~/ui/button';
import { Field, Input, Select } from '~/ui/field';
import { itemsText } from '../shipments/garment-list';
import styles from './changes.module.css';
import type { RowValues } from './draft';
import type { Messages } from './problems';

export type EditRow = (key: number, change: (values: RowValues) => Partial<RowValues>) => void;

interface RowControlsProps {
  number: number;
  attributes: Attribute[];
  texts: ChangeableItem['texts'];
  values: RowValues;
  messages: Messages;
  edit(change: (values: RowValues) => Partial<RowValues>): void;
}

/** What a roster has no column for: a row's own colour, and answers that its product no longer asks for. */
export function RowControls({ number, attributes, texts, values, messages, edit }: RowControlsProps): ReactElement {
  return (
    <>
      {attributes.map(({ key, name, terms }) => (
        <Field key={key} label={name} error={messages[key]}>
          {(control) => (
            <Select
              {...control}
              aria-label={`${name}, row ${number}`}
              value={values.choices[key] ?? ''}
              onChange={({ target: { value } }) => edit(({ choices }) => ({ choices: { ...choices, [key]: value } }))}
            >
              {!terms.some(({ value }) => value === values.choices[key]) && <option value="">–</option>}
              {terms.map((term) => (
                <option key={term.value} value={term.value}>
                  {term.name}
                </option>
              ))}
            </Select>
          )}
        </Field>
      ))}
      {texts.map(({ fieldId, label }) => (
        <Field key={fieldId} label={label} error={messages[fieldId]}>
          {(control) => (
            <Input
              {...control}
              aria-label={`${label}, row ${number}`}
              value={values.answers[fieldId]?.text ?? ''}
              onChange={({ target: { value } }) =>
                edit(({ answers }) => ({ answers: { ...answers, [fieldId]: { text: value } } }))
              }
            />
          )}
        </Field>
      ))}
    </>
  );
}

/** A row that the change takes off the order. */
export function Removed({ row, edit }: { row: ChangeableRow; edit: EditRow }): ReactElement {
  const { number, quantity, label } = row;
  return (
    <div className={styles.removed}>
      <s>
        {(quantity > 1 || !label) && (label ? `${quantity} × ` : itemsText(quantity))}
        <bdi>{label}</bdi>
      </s>
      <Button tone="link" aria-label={`Put back row ${number}`} onClick={() => edit(number, () => ({ quantity }))}>
        Put back
      </Button>
    </div>
  );
}

export function notesOn(stored: ChangeableRow | null, isChanged: boolean): string[] {
  if (!stored) return ['New'];
  const { quantity, label } = stored;
  const was = `Was ${quantity > 1 && label ? `${quantity} × ${label}` : label || quantity}`;
  const notes = [isChanged && was, stored.isRemake && 'Remake', stored.isMade && 'Made already'].filter(Boolean);
  return notes.length > 0 ? [notes.join(' · ')] : [];
}
