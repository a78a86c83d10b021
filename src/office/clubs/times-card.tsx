import type { ReactElement } from 'react';
import type { StoreForm } from '~/server/views/clubs/store-form';
import { useSettings } from '~/storefront/shop-settings';
import { type Bound, present } from '../forms/bound';
import { NumberField, SelectField, TextField, Toggle } from '../forms/controls';
import { Card, Row } from '../shell/layout';
import styles from './clubs.module.css';
import { MomentField } from './moment-field';

const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];

export function TimesCard({
  form,
  stored,
}: {
  form: Bound<StoreForm['entries']>;
  stored: StoreForm['entries'];
}): ReactElement {
  const { time_zone } = useSettings();
  const [opensAt, cutoff] = [form.at('opensAt'), present(form.at('cutoff'))];
  const setWeekly = (isWeekly: boolean) =>
    form.set({
      ...form.value,
      cutoff: isWeekly ? (stored.cutoff ?? { weekday: 0, time: '20:00' }) : null,
      closesAt: isWeekly && !stored.cutoff ? null : stored.closesAt,
    });
  return (
    <Card
      title="Times"
      about={`Orders wait for the ${cutoff ? 'next cut-off' : 'close'}, and are then made together. The shop’s clock is ${time_zone}.`}
    >
      <div className={styles.pair}>
        <MomentField
          label="Opens"
          required
          bind={{ value: opensAt.value, set: (at) => opensAt.set(at ?? 0), error: opensAt.error }}
        />
        <MomentField label={cutoff ? 'Closes for good (optional)' : 'Closes'} bind={form.at('closesAt')} />
      </div>
      <Toggle
        label="Stay open, with a weekly cut-off"
        bind={{ value: cutoff !== null, set: setWeekly, error: undefined }}
      />
      {cutoff && (
        <Row>
          <SelectField
            label="Cut-off day"
            options={WEEKDAYS.map((name, day) => [String(day), name] as const)}
            bind={{
              value: String(cutoff.value.weekday),
              set: (day) => cutoff.at('weekday').set(Number(day)),
              error: undefined,
            }}
          />
          <TextField label="Cut-off time" type="time" bind={cutoff.at('time')} />
        </Row>
      )}
      <NumberField
        label="Minimum items"
        hint={`${cutoff ? 'If a week brings fewer, you choose whether to wait another' : 'If a close brings fewer, you choose whether to extend'}, make them anyway or refund. 0 sets no minimum.`}
        bind={form.at('minimumUnits')}
      />
    </Card>
  );
}
