import type { CartGroupView, CartLineView } from '~/core/cart/view';
import type { GroupSummaryProps } from '../cart/summary-props';
import styles from './cart-edit.module.css';
import { EditableValue } from './editable-value';

/** Draws a group's values so that those of these fields can be edited where they stand. */
export function editableValues(
  { productId, lines }: CartGroupView,
  fieldIds: readonly string[],
): NonNullable<GroupSummaryProps<CartLineView>['renderValue']> {
  return (line, answer, value) => {
    const { fieldId, unit } = answer;
    if (!fieldIds.includes(fieldId)) return value;
    const place = { productId, lineKey: line.key, fieldId, unit };
    return (
      <EditableValue place={place} answer={answer} numbered={line.quantity > 1 || lines.length > 1}>
        {value}
      </EditableValue>
    );
  };
}

/** Draws those of these fields that a unit has left blank, so that they can be filled in where they stand. */
export function editableBlanks(
  { productId, lines, unanswered }: CartGroupView,
  fieldIds: readonly string[],
): NonNullable<GroupSummaryProps<CartLineView>['renderUnanswered']> {
  return (line, unit, only) =>
    unanswered
      .filter(
        ({ fieldId, units }) => (only ?? fieldId) === fieldId && fieldIds.includes(fieldId) && units.includes(unit),
      )
      .map(({ fieldId, label }) => (
        <div key={fieldId} className={`needs-script ${styles.unanswered}`}>
          <EditableValue
            place={{ productId, lineKey: line.key, fieldId, unit }}
            answer={{ label, text: '' }}
            numbered={line.quantity > 1 || lines.length > 1}
          >
            {!only && label}
          </EditableValue>
        </div>
      ));
}
