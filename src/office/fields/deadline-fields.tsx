import type { ReactElement } from 'react';
import { canBeDeadline } from '~/core/fields/deadline';
import type { Deadline, Field } from '~/core/fields/model';
import type { Bound } from '../forms/bound';
import { NumberField, Toggle } from '../forms/controls';
import { Row } from '../shell/layout';

export function DeadlineFields({ field }: { field: Bound<Field> }): ReactElement | null {
  const deadline = field.at('deadline');
  if (!deadline.value && !canBeDeadline(field.value)) return null;
  const days = deadline as Bound<Deadline>;
  return (
    <>
      <Toggle
        label="The order must arrive by this date"
        hint="Shoppers can choose only a date that you can meet, and their order is due to leave in time for it."
        bind={{
          value: deadline.value !== undefined,
          set: (on) => deadline.set(on ? { makeDays: null, transitDays: 2 } : undefined),
          error: deadline.error,
        }}
      />
      {deadline.value && (
        <Row>
          <NumberField optional label="Fewest working days to make" placeholder="As usual" bind={days.at('makeDays')} />
          <NumberField label="Working days in the post" bind={days.at('transitDays')} />
        </Row>
      )}
    </>
  );
}
