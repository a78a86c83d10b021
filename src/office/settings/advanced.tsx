import { type ReactElement, type ReactNode, use, useState } from 'react';
import { Refusals } from '../forms/rounds';
import styles from './settings.module.css';

interface AdvancedProps {
  /** A link has led to a setting inside. */
  linked: boolean;
  atFault: boolean;
  children: ReactNode;
}

/** Folds away what few owners change. Each refused save opens it while it holds a mistake, and mending that leaves it open. */
export function Advanced({ linked, atFault, children }: AdvancedProps): ReactElement {
  const refusals = use(Refusals);
  const [open, setOpen] = useState(linked);
  const [seen, setSeen] = useState(refusals);
  if (seen !== refusals) {
    setSeen(refusals);
    if (atFault) setOpen(true);
  }
  return (
    <details className={styles.advanced} open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Advanced</summary>
      {children}
    </details>
  );
}
