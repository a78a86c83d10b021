import { type ReactNode, useState } from 'react';
import { answerEntries } from '~/protocol/field-inputs';
import { useHydrated } from '~/ui/use-hydrated';
import { Chunk } from '../layout/chunk';
import { OfflineNote } from '../layout/offline-note';
import styles from './fields.module.css';
import type { WidgetProps } from './widget';

interface OnDemandProps extends Pick<WidgetProps, 'field' | 'unit' | 'answer'> {
  id: string;
  children: ReactNode;
}

/**
 * Holds a place while a lazy widget loads. One that the server drew gets no boundary, so that hydration waits for
 * it: React would discard a waiting boundary's inputs, and what was typed in them, at the form's first update.
 */
export function OnDemand({ id, children, ...held }: OnDemandProps): ReactNode {
  const [drawnByBrowser] = useState(useHydrated());
  return drawnByBrowser ? (
    <Chunk id={id} fallback={<Waiting {...held} />}>
      {children}
    </Chunk>
  ) : (
    children
  );
}

/** A restored draft can be sent before its widgets have come, and must not go without their answers. */
function Waiting({ field, unit, answer }: Omit<OnDemandProps, 'id' | 'children'>): ReactNode {
  return (
    <div className={styles.waiting}>
      <OfflineNote label={field.label} />
      {answer &&
        answerEntries(field, unit, answer).map(([name, value]) => (
          <input key={name + value} type="hidden" name={name} value={value} />
        ))}
    </div>
  );
}
