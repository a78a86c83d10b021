import { type CSSProperties, lazy, type ReactElement, useState } from 'react';
import { cleanAnswer } from '~/core/fields/clean';
import { messageFor, problemWith } from '~/core/fields/validate';
import { widgetText } from '~/core/text/widgets';
import { fieldInputs } from '~/protocol/field-inputs';
import { Input } from '~/ui/field';
import { whenConnected } from '../layout/when-connected';
import { useSettings, useText } from '../shop-settings';
import { Frame } from './frame';
import { Picker } from './picker';
import { rememberColor } from './recent-colors';
import type { WidgetProps } from './widget';
import styles from './widgets.module.css';

const Palette = lazy(() => whenConnected(() => import('./palette')));

export default function ColorField(props: WidgetProps): ReactElement {
  const { field, unit, answer, onChange, autoFocus, label = field.label } = props;
  const say = useText(widgetText);
  const settings = useSettings();
  const [left, setLeft] = useState(false);
  const clean = cleanAnswer(field, answer ?? undefined);
  const problem = clean && problemWith(field, clean, null);
  const color = problem ? null : (clean?.text ?? null);
  const error = props.error ?? (left && problem ? messageFor(field, label, problem, settings) : null);
  const onBlur = () => {
    setLeft(true);
    props.onBlur?.();
  };

  return (
    <Frame of={{ ...props, error, onBlur }}>
      {(control) => (
        <Picker
          label={say('palette')}
          describedBy={control['aria-labelledby']}
          face={<span className={styles.chip} style={{ '--swatch': color } as CSSProperties} />}
          onClear={() => onChange({ text: '' })}
          onClose={() => color && rememberColor(color)}
          input={
            <Input
              {...control}
              name={fieldInputs(field, unit).name}
              placeholder={field.look.placeholder || '#1a2b3c'}
              required={field.constraints.required}
              autoComplete="off"
              spellCheck={false}
              autoFocus={autoFocus}
              value={answer?.text ?? ''}
              onChange={({ target }) => onChange({ text: target.value })}
            />
          }
        >
          {() => <Palette color={color} offered={field.look.palette} onPick={(text) => onChange({ text })} />}
        </Picker>
      )}
    </Frame>
  );
}
