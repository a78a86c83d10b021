import type { ComponentProps, ReactElement } from 'react';
import type { Squad } from '~/core/clubs/club';
import type { PlayerEntry } from '~/core/clubs/organiser';
import { organiserText } from '~/core/text/organiser';
import { Field, Input, Select } from '~/ui/field';
import { useText } from '../shop-settings';
import styles from './organiser.module.css';

export function SquadSelect({ squads, ...rest }: ComponentProps<'select'> & { squads: Squad[] }): ReactElement {
  return (
    <Select name="squad" {...rest}>
      <option value="">{useText(organiserText)('chooseSquad')}</option>
      {squads.map(({ key, name }) => (
        <option key={key} value={key}>
          {name}
        </option>
      ))}
    </Select>
  );
}

interface EntryFieldsProps {
  entry: PlayerEntry;
  squads: Squad[];
  errors?: Record<string, string> | undefined;
}

export function EntryFields({ entry, squads, errors = {} }: EntryFieldsProps): ReactElement {
  const say = useText(organiserText);
  const input = (name: 'name' | 'number' | 'size') => (
    <Field label={say(name)} error={errors[name]} className={name === 'name' ? styles.whole : undefined}>
      {(control) => (
        <Input
          {...control}
          name={name}
          defaultValue={entry[name]}
          autoComplete="off"
          inputMode={name === 'number' ? 'numeric' : 'text'}
        />
      )}
    </Field>
  );
  return (
    <div className={styles.fields}>
      {input('name')}
      {squads.length > 0 && (
        <Field label={say('squad')} error={errors.squad} className={styles.whole}>
          {(control) => <SquadSelect {...control} squads={squads} defaultValue={entry.squad} />}
        </Field>
      )}
      {input('number')}
      {input('size')}
    </div>
  );
}
