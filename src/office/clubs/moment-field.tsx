import type { ReactElement } from 'react';
import { instantOf, wallClock } from '~/core/time/zone';
import { useSettings } from '~/storefront/shop-settings';
import { type ControlProps, TextField } from '../forms/controls';

/** Binds an instant, shown as a day and a time by the shop's clock. It is null while either is missing. */
export function MomentField({
  required,
  ...props
}: ControlProps<number | null> & { required?: boolean }): ReactElement {
  const { time_zone } = useSettings();
  const { value, set, error } = props.bind;
  const text = value ? wallClock(value, time_zone).toISOString().slice(0, 16) : '';
  const setText = (typed: string) => set(typed ? instantOf(new Date(`${typed}Z`), time_zone) : null);
  return (
    <TextField
      {...props}
      type="datetime-local"
      max="9999-12-31T23:59"
      required={required}
      bind={{ value: text, set: setText, error }}
    />
  );
}
