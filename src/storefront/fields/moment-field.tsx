import { lazy, type ReactElement } from 'react';
import { behaviourOf } from '~/core/fields/field-types';
import { readMoment, wallOf } from '~/core/fields/moments';
import { widgetText } from '~/core/text/widgets';
import { formatWallClock } from '~/core/time/format';
import { fieldInputs } from '~/protocol/field-inputs';
import { Input } from '~/ui/field';
import { Icon } from '~/ui/icon';
import { whenConnected } from '../layout/when-connected';
import { useSettings, useText } from '../shop-settings';
import { Frame } from './frame';
import { Picker } from './picker';
import type { WidgetProps } from './widget';

const Calendar = lazy(() => whenConnected(() => import('./calendar')));

/** The browser's own date or time input, for typing, beside a calendar in the shop's language. */
export default function MomentField(props: WidgetProps): ReactElement {
  const { field, unit, answer, onChange, autoFocus } = props;
  const say = useText(widgetText);
  const { date_format, time_format, time_step, language } = useSettings();
  const kind = behaviourOf(field).moment;
  const [hasDate, hasTime] = [kind !== 'time', kind !== 'date'];
  const text = answer?.text ?? '';
  const moment = readMoment(text);
  // Spelt out, since 03/08 is March in one country and August in the next.
  const written = moment && hasDate ? `${date_format} ${hasTime ? time_format : ''}`.trim() : null;

  return (
    <Frame of={props} note={moment && written && formatWallClock(wallOf(moment), written, language)}>
      {(control) => (
        <Picker
          label={say(hasDate ? 'calendar' : 'clock')}
          describedBy={control['aria-labelledby']}
          face={<Icon name={hasDate ? 'calendar' : 'clock'} />}
          onClear={() => onChange({ text: '' })}
          input={
            <Input
              {...control}
              type={kind}
              name={fieldInputs(field, unit).name}
              step={hasTime ? time_step * 60 : undefined}
              min={field.earliest && `${field.earliest.day}${hasTime ? 'T00:00' : ''}`}
              max={hasDate ? `9999-12-31${hasTime ? 'T23:59' : ''}` : undefined}
              required={field.constraints.required}
              autoFocus={autoFocus}
              value={text}
              onChange={({ target }) => onChange({ text: target.value })}
            />
          }
        >
          {(close) => (
            <Calendar
              hasDate={hasDate}
              hasTime={hasTime}
              text={text}
              earliest={field.earliest?.day}
              onPick={(picked) => {
                onChange({ text: picked });
                if (!hasTime) close();
              }}
            />
          )}
        </Picker>
      )}
    </Frame>
  );
}
