import type { ReactElement } from 'react';
import type { WorkGroup } from '~/core/orders/work';
import { Alert } from '~/ui/alert';

/** What has to be settled before a product's garments are printed. */
export function PrintFaults({ group: { printFaults = [] } }: { group: WorkGroup }): ReactElement | null {
  if (printFaults.length === 0) return null;
  return (
    <Alert tone="error" role="note" aria-label="Before printing">
      {printFaults.map((fault) => (
        <p key={fault}>{fault}</p>
      ))}
    </Alert>
  );
}
