import { type ComponentProps, type ReactElement, type ReactNode, useContext, useId, useState } from 'react';
import { currencyOf } from '~/core/settings/currency';
import { dayAt, instantOf } from '~/core/time/zone';
import { useSettings } from '~/storefront/shop-settings';
import { Field, FieldError, Input, Select, Textarea, Tick } from '~/ui/field';
import type { Bound } from './bound';
import styles from './form.module.css';
import { moneyNotation, type Notation, PLAIN } from './notation';
import { Round } from './rounds';

/** As much of a `Bound` as a control needs, so that one can be made on the spot. */
export type Binding<Value> = Pick<Bound<Value>, 'value' | 'set' | 'error' | 'unread'>;

export interface ControlProps<Value> {
  label: string;
  hint?: ReactNode;
  bind: Binding<Value>;
  /** For a control in a table's cell, whose column already names it on screen. */
  bare?: boolean;
  /** A unit, shown across from the label. */
  aside?: string;
}

type InputExtras = Omit<ComponentProps<'input'>, 'value' | 'onChange'>;

function Labelled({
  label,
  hint,
  bind,
  bare,
  aside,
  children,
}: Omit<ControlProps<unknown>, 'bind'> & { bind: { error: string | undefined } } & Pick<
    ComponentProps<typeof Field>,
    'children'
  >): ReactElement {
  return (
    <Field
      label={label}
      aside={!bare && aside}
      hint={hint}
      error={bind.error}
      className={bare ? styles.bare : undefined}
    >
      {children}
    </Field>
  );
}

export function TextField({
  label,
  hint,
  bind,
  bare,
  aside,
  ...rest
}: ControlProps<string> & InputExtras): ReactElement {
  return (
    <Labelled {...{ label, hint, bind, bare, aside }}>
      {(control) => (
        <Input {...control} {...rest} value={bind.value} onChange={(event) => bind.set(event.target.value)} />
      )}
    </Labelled>
  );
}

export function LongTextField({ rows, ...props }: ControlProps<string> & { rows?: number }): ReactElement {
  const { bind } = props;
  return (
    <Labelled {...props}>
      {(control) => (
        <Textarea {...control} rows={rows ?? 3} value={bind.value} onChange={(event) => bind.set(event.target.value)} />
      )}
    </Labelled>
  );
}

type SelectProps<Value extends string> = ControlProps<Value> & {
  options: readonly (readonly [NoInfer<Value>, string])[];
};

export function SelectField<Value extends string>({ options, ...props }: SelectProps<Value>): ReactElement {
  const { bind } = props;
  return (
    <Labelled {...props}>
      {(control) => (
        <Select {...control} value={bind.value} onChange={(event) => bind.set(event.target.value as Value)}>
          {options.map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </Select>
      )}
    </Labelled>
  );
}

export function Toggle({ label, hint, bind }: ControlProps<boolean>): ReactElement {
  const hintId = useId();
  return (
    <div className={styles.toggle}>
      <Tick
        type="checkbox"
        checked={bind.value}
        aria-describedby={hint ? hintId : undefined}
        onChange={(event) => bind.set(event.target.checked)}
      >
        {label}
      </Tick>
      {hint && (
        <p id={hintId} className={styles.hint}>
          {hint}
        </p>
      )}
      {bind.error && <FieldError>{bind.error}</FieldError>}
    </div>
  );
}

type FigureProps<Value> = ControlProps<Value> & Pick<InputExtras, 'placeholder' | 'disabled'>;

/** A figure that is always there binds a `number`; one that may be left empty binds `number | null` and says so. */
type Figure = (FigureProps<number> & { optional?: false }) | (FigureProps<number | null> & { optional: true });

interface Typed {
  text: string;
  valid: boolean;
  value: number | null;
  /** The value from before this typing began. */
  before: number | null;
  round: number;
}

/** Keeps the text as typed while it means the bound value, and stops the form while it means nothing. */
function FigureField({
  notation,
  optional,
  placeholder,
  disabled,
  ...props
}: Figure & { notation: Notation }): ReactElement {
  const { value, set, error, unread } = props.bind as Binding<number | null>;
  const round = useContext(Round);
  const [typed, setTyped] = useState<Typed | null>(null);
  // Unreadable text is the form's to keep, where there is one.
  const isCurrent =
    typed?.value === value &&
    typed.round === round &&
    (!unread || unread.text === (typed.valid ? undefined : typed.text));
  const shown = unread?.text ?? (value === null ? '' : notation.write(value));
  const current: Typed = isCurrent
    ? typed
    : { text: shown, valid: unread?.text === undefined, value, before: value, round };

  const change = (text: string) => {
    const read = notation.read(text.trim());
    const valid = read !== null || (optional === true && text.trim() === '');
    // "1,2x" must not leave the 1.20 that it passed through.
    const next = valid ? read : current.before;
    setTyped({ ...current, text, valid, value: next });
    if (valid || next !== value) set(next);
    unread?.set(valid ? null : { label: props.label, text, rule: notation.rule });
  };
  return (
    <Labelled {...props} bind={{ error: current.valid ? error : notation.rule }}>
      {(control) => (
        <Input
          {...control}
          {...{ placeholder, disabled }}
          ref={(input) => input?.setCustomValidity(current.valid ? '' : notation.rule)}
          inputMode="decimal"
          value={current.text}
          onChange={(event) => change(event.target.value)}
          onBlur={() => setTyped({ ...current, before: value })}
        />
      )}
    </Labelled>
  );
}

export function NumberField(props: Figure): ReactElement {
  return <FigureField {...props} notation={PLAIN} />;
}

/** Binds minor units. */
export function MoneyField(props: Figure): ReactElement {
  const currency = currencyOf(useSettings());
  return <FigureField aside={currency.code} {...props} notation={moneyNotation(currency)} />;
}

/** Binds an instant: the first of the chosen day by the shop's clock or, with `endOfDay`, the last. */
export function DayField({ endOfDay, ...props }: ControlProps<number | null> & { endOfDay?: boolean }): ReactElement {
  const { time_zone } = useSettings();
  const { value, set, error } = props.bind;
  const day = value === null ? '' : dayAt(value, time_zone);
  const setDay = (text: string) =>
    set(text ? instantOf(new Date(`${text}T${endOfDay ? '23:59:59.999' : '00:00'}Z`), time_zone) : null);
  return <TextField {...props} type="date" max="9999-12-31" bind={{ value: day, set: setDay, error }} />;
}
