import { type ReactElement, useId } from 'react';
import { PAIRS } from '~/core/appearance/pairs';
import type { ControlProps } from '../forms/controls';
import { Group } from '../forms/group';
import styles from './appearance.module.css';

/** Each pair is shown in its own faces. */
export function PairField({ bind, ...group }: ControlProps<string>): ReactElement {
  const name = useId();
  return (
    <Group {...group} error={bind.error}>
      <div className={styles.pairs}>
        {Object.entries(PAIRS).map(([id, pair]) => (
          <label key={id}>
            <input type="radio" name={name} checked={bind.value === id} onChange={() => bind.set(id)} />
            <b style={{ fontFamily: `"${pair.display.family}"` }}>{pair.name}</b>{' '}
            <span style={{ fontFamily: `"${pair.text.family}"` }}>
              {pair.display.family} with {pair.text.family.replace(' Variable', '')}
            </span>
          </label>
        ))}
      </div>
    </Group>
  );
}
