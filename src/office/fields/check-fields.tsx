import type { ReactElement } from 'react';
import { behaviourOf, setupOf } from '~/core/fields/field-types';
import { type Constraints, type Field, type MessageName, takesFiles, valueType } from '~/core/fields/model';
import type { Bound } from '../forms/bound';
import { ChipsField } from '../forms/chips-field';
import { type Binding, NumberField, SelectField, TextField } from '../forms/controls';
import { Quiet, Row } from '../shell/layout';
import { DeadlineFields } from './deadline-fields';
import { Fold } from './fold';
import { choicesOf } from './wording';
import { orEmpty } from './workbench';

const MEGABYTE = 1024 * 1024;
const ENDINGS = ['png', 'jpg', 'jpeg', 'svg', 'pdf', 'ai', 'eps', 'psd', 'heic', 'zip', 'csv', 'xlsx'];

const FORMATS: Record<NonNullable<Constraints['format']>, string> = {
  digits: 'Digits only',
  number: 'A number',
  email: 'A simple e-mail address, without +',
  'any-email': 'Any valid e-mail address',
};

const MESSAGE_LABELS: Record<MessageName, string> = {
  required: 'When it is left empty',
  format: 'When it is of the wrong sort',
  allowedChars: 'When a character is not allowed',
  pattern: 'When it does not fit the pattern',
  minLength: 'When it is too short',
  maxLength: 'When it is too long',
  charactersLeft: 'The count of characters left',
  min: 'When it is below the minimum',
  max: 'When it is above the maximum',
  maxFileCount: 'When there are too many files',
  minFileSize: 'When a file is too small',
  maxFileSize: 'When a file is too large',
  extensions: 'When a file is of the wrong type',
  otherRequired: 'When “Other” is left empty',
  quantity: 'When an item’s quantity is unclear',
};

function inMegabytes({ value, set, error, unread }: Binding<number | null>): Binding<number | null> {
  return {
    value: value === null ? null : Number((value / MEGABYTE).toFixed(4)),
    set: (size) => set(size === null ? null : Math.round(size * MEGABYTE)),
    error,
    unread,
  };
}

/** The messages that a shopper could meet on this field, and any that the owner has written. */
function messagesOf({ constraints, messages, look, other, quantities, type, deadline }: Field): MessageName[] {
  const active: Partial<Record<MessageName, unknown>> = {
    ...constraints,
    format: constraints.format ?? behaviourOf({ type }).check !== undefined,
    min: constraints.min ?? deadline !== undefined,
    extensions: constraints.extensions.length > 0,
    charactersLeft: look.counter,
    otherRequired: other,
    quantity: quantities,
  };
  return choicesOf(MESSAGE_LABELS)
    .map(([name]) => name)
    .filter((name) => messages[name] !== undefined || (active[name] !== null && active[name] !== false));
}

export function CheckFields({ field }: { field: Bound<Field> }): ReactElement {
  const checks = field.at('constraints');
  const messages = field.at('messages');
  const names = messagesOf(field.value);
  const count = names.filter((name) => name !== 'required' && name !== 'charactersLeft').length;
  const word = (name: MessageName, text: string) => {
    const { [name]: _, ...rest } = messages.value;
    messages.set(text ? { ...messages.value, [name]: text } : rest);
  };
  return (
    <Fold
      title="Limits and messages"
      gist={count > 0 && (count === 1 ? '1 check' : `${count} checks`)}
      parts={[checks, messages, field.at('deadline')]}
    >
      <DeadlineFields field={field} />
      {valueType(field.value) === 'text' && <TextChecks type={field.value.type} checks={checks} />}
      {valueType(field.value) === 'options' &&
        (field.value.multiple || checks.value.min !== null || checks.value.max !== null) && (
          <Row>
            <NumberField optional label="Fewest choices" bind={checks.at('min')} />
            <NumberField optional label="Most choices" bind={checks.at('max')} />
          </Row>
        )}
      {takesFiles(field.value) && (
        <>
          <ChipsField
            label="Types of file"
            prompt="Add an ending"
            hint="With none, every type that the shop takes is allowed."
            suggested={ENDINGS}
            bind={checks.at('extensions')}
          />
          <Row>
            <NumberField optional label="Smallest, in MB" bind={inMegabytes(checks.at('minFileSize'))} />
            <NumberField
              optional
              label="Largest, in MB"
              placeholder="25"
              bind={inMegabytes(checks.at('maxFileSize'))}
            />
            {field.value.multiple && <NumberField optional label="Most files" bind={checks.at('maxFileCount')} />}
          </Row>
        </>
      )}
      <Quiet>
        {names.length > 0
          ? 'Your own words for the shopper. In them, %s stands for the limit.'
          : 'Once the field is required or has a limit, you can word its message here.'}
      </Quiet>
      {names.map((name) => (
        <TextField
          key={name}
          label={MESSAGE_LABELS[name]}
          placeholder="The standard message"
          bind={{ value: messages.value[name] ?? '', set: (text) => word(name, text), error: messages.at(name).error }}
        />
      ))}
    </Fold>
  );
}

function TextChecks({ type, checks }: { type: Field['type']; checks: Bound<Constraints> }): ReactElement {
  const { format, min, max, minLength, maxLength, allowedChars, pattern } = checks.value;
  const isTyped = setupOf({ type }).controls.includes('limits');
  const isNumber = behaviourOf({ type }).numeric || format === 'number' || format === 'digits';
  return (
    <>
      {(isTyped || (minLength ?? maxLength) !== null) && (
        <Row>
          <NumberField optional label="Fewest characters" bind={checks.at('minLength')} />
          <NumberField optional label="Most characters" bind={checks.at('maxLength')} />
        </Row>
      )}
      {(isTyped || format) && (
        <SelectField<keyof typeof FORMATS | ''>
          label="The answer must be"
          options={[['', 'Anything of this type'], ...choicesOf(FORMATS)]}
          bind={{ value: format ?? '', set: (next) => checks.at('format').set(next || null), error: undefined }}
        />
      )}
      {(isNumber || (min ?? max) !== null) && (
        <Row>
          <NumberField optional label="Smallest number" bind={checks.at('min')} />
          <NumberField optional label="Largest number" bind={checks.at('max')} />
        </Row>
      )}
      {(isTyped || allowedChars || pattern) && (
        <Row>
          <TextField
            label="Allowed characters"
            hint="[A-Z .] allows letters, spaces and dots."
            spellCheck={false}
            bind={orEmpty(checks.at('allowedChars'))}
          />
          <TextField
            label="Pattern of the answer"
            hint="[A-Z]{2}[0-9]+ allows AB123."
            spellCheck={false}
            bind={orEmpty(checks.at('pattern'))}
          />
        </Row>
      )}
    </>
  );
}
