import type { ReactElement, SelectHTMLAttributes } from 'react';
import { type Answer, type Answers, inputName } from '~/core/fields/answers';
import type { Field } from '~/core/fields/model';
import { Select } from '~/ui/field';
import styles from './part-cells.module.css';

interface PartCellsProps {
  fields: Field[];
  /** The row's, from 1. */
  number: number;
  answers: Answers;
  describe(field: Field): SelectHTMLAttributes<HTMLSelectElement>;
  onChange(fieldId: string, answer: Answer): void;
}

/** A player's other garments and colour, side by side beneath their name. */
export function PartCells({ fields, number, answers, describe, onChange }: PartCellsProps): ReactElement {
  return (
    <div className={styles.parts}>
      {fields.map((field) => {
        const { id, label, look, options } = field;
        return (
          // biome-ignore lint/a11y/noLabelWithoutControl: Select is the control
          <label key={id}>
            <span>
              {label} {look.description}
            </span>
            <Select
              {...describe(field)}
              name={inputName(id, number)}
              value={answers[id]?.options?.[0] ?? ''}
              onChange={({ target: { value } }) => onChange(id, { options: value ? [value] : [] })}
            >
              <option value="">{look.placeholder || '–'}</option>
              {options.map((option) => (
                <option key={option.value} value={option.value}>
                  {option.label}
                </option>
              ))}
            </Select>
          </label>
        );
      })}
    </div>
  );
}
