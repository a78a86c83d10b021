import { lazy, type ReactElement, useRef } from 'react';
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

/** A half-typed input has no value. This answer stands for it, and is refused where an empty one would be let through. */
const UNFINISHED = '?';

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
  const input = useRef<HTMLInputElement>(null);
  // The browser reports no change until every part is filled.
  const settle = () => {
    if (input.current?.validity.badInput) onChange({ text: UNFINISHED });
    else if (text === UNFINISHED) onChange({ text: '' });
  };
  const clear = () => {
    if (input.current) input.current.value = '';
    onChange({ text: '' });
  };

  return (
    <Frame of={props} note={moment && written && formatWallClock(wallOf(moment), written, language)}>
      {(control) => (
        <Picker
          label={say(hasDate ? 'calendar' : 'clock')}
          describedBy={control['aria-labelledby']}
          face={<Icon name={hasDate ? 'calendar' : 'clock'} />}
          onClear={clear}
          input={
            <Input
              {...control}
              ref={input}
              type={kind}
              name={fieldInputs(field, unit).name}
              step={hasTime ? time_step * 60 : undefined}
              min={field.earliest && `${field.earliest.day}${hasTime ? 'T00:00' : ''}`}
              max={hasDate ? `9999-12-31${hasTime ? 'T23:59' : ''}` : undefined}
              required={field.constraints.required}
              autoFocus={autoFocus}
              value={text === UNFINISHED ? '' : text}
              onChange={({ target }) => onChange({ text: target.value })}
              onBlur={settle}
              onKeyDown={({ key }) => key === 'Enter' && settle()}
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
