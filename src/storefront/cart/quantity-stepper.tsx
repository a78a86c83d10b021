import type { ComponentProps, ReactElement } from 'react';
import { raiseToMin, stepDown, stepUp } from '~/core/fields/stepper';
import { cartControlText } from '~/core/text/cart-controls';
import { IconButton } from '~/ui/button';
import { classes } from '~/ui/classes';
import { useText } from '../shop-settings';
import styles from './quantity-stepper.module.css';

type StepperProps = Omit<ComponentProps<'input'>, 'value' | 'onChange' | 'min' | 'max'> & {
  label: string;
  /** As typed. */
  value: string;
  min: number;
  max: number | null;
  /** `settled` is false while the shopper is still typing. */
  onChange: (value: string, settled: boolean) => void;
};

export function QuantityStepper({ label, value, min, max, onChange, className, ...rest }: StepperProps): ReactElement {
  const say = useText(cartControlText);
  const limits = { min, max, step: rest.step };
  const stepButton = (icon: 'minus' | 'plus', name: string, step: typeof stepUp) =>
    !rest.readOnly && (
      <IconButton
        icon={icon}
        label={name}
        className="needs-script"
        disabled={rest.disabled}
        onClick={() => onChange(step(value, limits), true)}
      />
    );
  return (
    <div className={classes(styles.stepper, className)}>
      {stepButton('minus', say('fewer'), stepDown)}
      <input
        type="number"
        inputMode="numeric"
        aria-label={label}
        value={value}
        min={min}
        max={max ?? undefined}
        onChange={(event) => onChange(event.target.value, false)}
        onBlur={() => onChange(raiseToMin(value, limits), true)}
        {...rest}
      />
      {stepButton('plus', say('more'), stepUp)}
    </div>
  );
}
