import type { CartGroupView, CartLineView } from '~/core/cart/view';
import type { GroupSummaryProps } from '../cart/summary-props';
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
