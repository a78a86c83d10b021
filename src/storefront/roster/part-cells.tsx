import type { CSSProperties, ReactElement, SelectHTMLAttributes } from 'react';
import { type Answer, type Answers, inputName } from '~/core/fields/answers';
import type { Field } from '~/core/fields/model';
import type { VisibleField } from '~/core/pricing/model';
import { Select } from '~/ui/field';
import { CellOptions } from './cell-options';
import styles from './part-cells.module.css';

interface PartCellsProps {
  fields: Field[];
  /** The row's, from 1. */
  number: number;
  answers: Answers;
  visible: Partial<VisibleField>[];
  describe(field: Field): SelectHTMLAttributes<HTMLSelectElement>;
  onChange(fieldId: string, answer: Answer): void;
}

/** A player's other garments and colour, side by side beneath their name. */
export function PartCells({ fields, number, answers, visible, describe, onChange }: PartCellsProps): ReactElement {
  return (
    <div className={styles.parts}>
      {fields.map((field) => {
        const { id, label, look, options } = field;
        const chosen = answers[id]?.options?.[0] ?? '';
        const named = options.map(({ value, label: name }) => ({ value, name }));
        const letters = Math.max(look.placeholder.length, ...named.map(({ name }) => name.length));
        return (
          // biome-ignore lint/a11y/noLabelWithoutControl: Select is the control
          <label key={id} style={{ '--letters': letters } as CSSProperties}>
            <span>
              {label} {look.description}
            </span>
            <Select
              {...describe(field)}
              name={inputName(id, number)}
              value={chosen}
              onChange={({ target: { value } }) => onChange(id, { options: value ? [value] : [] })}
            >
              <CellOptions
                options={[{ value: '', name: look.placeholder || '–' }, ...named]}
                chosen={chosen}
                availability={visible.find((shown) => shown.id === id)?.availability}
              />
            </Select>
          </label>
        );
      })}
    </div>
  );
}
