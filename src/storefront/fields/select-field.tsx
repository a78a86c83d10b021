import type { ReactElement } from 'react';
import { purchaseText } from '~/core/text/purchase';
import { fieldInputs, NONE_VALUE, OTHER_VALUE } from '~/protocol/field-inputs';
import { Select } from '~/ui/field';
import { useText } from '../shop-settings';
import { OtherText } from './choices';
import styles from './fields.module.css';
import { Frame } from './frame';
import { useOfferedOption } from './use-offered-option';
import { usePriceHints } from './use-price-hints';
import type { WidgetProps } from './widget';

export default function SelectField(props: WidgetProps): ReactElement {
  const { field, unit, answer, availability, onChange, autoFocus } = props;
  const say = useText(purchaseText);
  const hints = usePriceHints();
  const offered = useOfferedOption();
  const none = field.kind === 'B' ? NONE_VALUE : '';
  const other = OTHER_VALUE + (answer?.other ?? '');
  const chosen = [...(answer?.options ?? []), ...(answer?.other === undefined ? [] : [other])];
  const priced = (label: string, cost: string) => (cost ? `${label} (${cost})` : label);
  const choose = (values: string[]) =>
    onChange({
      options: values.filter((value) => value !== none && value !== other),
      other: values.includes(other) ? (answer?.other ?? '') : undefined,
    });
  // A kit's part follows the player's size, so it can be out of reach before it is touched.
  const found = availability?.[chosen.at(-1) ?? ''] ?? 'offered';
  const error = props.error ?? (found === 'offered' ? null : say(found === 'soldOut' ? 'soldOut' : 'unavailable'));

  return (
    <Frame of={{ ...props, error }}>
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
            {!field.multiple && (
              <option
                value={none}
                {...offered(field.look.placeholder || say('select'), availability?.[''], chosen.length === 0)}
              />
            )}
            {field.options.map((option) => (
              <option
                key={option.value}
                value={option.value}
                {...offered(
                  priced(option.label, hints.ofOption(field, option)),
                  availability?.[option.value],
                  chosen.includes(option.value),
                )}
              />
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
