import { type ReactElement, useEffect, useRef } from 'react';
import { Alert } from '~/ui/alert';
import styles from '../checkout/checkout.module.css';

export interface Refused {
  message: string;
  errors: Record<string, string>;
}

/** Takes the focus, as the button that was pressed may be a screen away. */
export function RefusalNote({ refused }: { refused: Refused }): ReactElement {
  const note = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each refusal takes the focus anew
  useEffect(() => note.current?.focus(), [refused]);
  const problems = Object.entries(refused.errors).filter(([, problem]) => problem !== refused.message);
  return (
    <Alert ref={note} tone="error" tabIndex={-1} autoFocus className={styles.mistakes}>
      {refused.message}
      {problems.length > 0 && (
        <ul>
          {problems.map(([entry, problem]) => (
            <li key={entry}>{problem}</li>
          ))}
        </ul>
      )}
    </Alert>
  );
}
