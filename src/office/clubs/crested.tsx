import type { ReactElement, ReactNode } from 'react';
import { Thumb } from '../library/thumb';
import styles from './clubs.module.css';

/** A name in a list, after its club's crest. */
export function Crested({ crestKey, children }: { crestKey: string | null; children: ReactNode }): ReactElement {
  return (
    <div className={styles.crested}>
      <Thumb pictureKey={crestKey} icon="team" />
      <div>{children}</div>
    </div>
  );
}
