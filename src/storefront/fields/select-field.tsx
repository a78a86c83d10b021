import type { ReactElement } from 'react';
import { purchaseText } from '~/core/text/purchase';
import { fieldInputs, NONE_VALUE, OTHER_VALUE } from '~/protocol/field-inputs';
import { Select } from '~/ui/field';
import { useText } from '../shop-settings';
import { OtherText } from './choices';
import styles from './fields.module.css';
import { Frame } from './frame';
import { usePriceHints } from './use-price-hints';
import type { WidgetProps } from './widget';

export default function SelectField(props: WidgetProps): ReactElement {
  const { field, unit, answer, onChange, autoFocus } = props;
  const say = useText(purchaseText);
  const hints = usePriceHints();
  const none = field.kind === 'B' ? NONE_VALUE : '';
  const other = OTHER_VALUE + (answer?.other ?? '');
  const chosen = [...(answer?.options ?? []), ...(answer?.other === undefined ? [] : [other])];
  const priced = (label: string, cost: string) => (cost ? `${label} (${cost})` : label);
  const choose = (values: string[]) =>
    onChange({
      options: values.filter((value) => value !== none && value !== other),
      other: values.includes(other) ? (answer?.other ?? '') : undefined,
    });

  return (
    <Frame of={props}>
      {(control) => (
        <>
          <Select
            {...control}
            className={field.multiple ? styles.several : undefined}
            name={fieldInputs(field, unit).name}
            multiple={field.multiple}
            required={field.constraints.required}
            autoFocus={autoFocus}
            value={field.multiple ? chosen : (chosen.at(-1) ?? none)}
            onChange={({ target }) => choose(Array.from(target.selectedOptions, ({ value }) => value))}
          >
            {!field.multiple && <option value={none}>{field.look.placeholder || say('select')}</option>}
            {field.options.map((option) => (
              <option key={option.value} value={option.value}>
                {priced(option.label, hints.ofOption(field, option))}
              </option>
            ))}
            {field.other && (
              <option value={other}>{priced(field.other.label, hints.ofPrice(field.other.price))}</option>
            )}
          </Select>
          <OtherText {...props} />
        </>
      )}
    </Frame>
  );
}
