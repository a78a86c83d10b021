import type { ReactElement } from 'react';
import type { WorkGroup, WorkUnit } from '~/core/orders/work';
import { canBeCut, itemCount, jobParts } from '~/core/production/garments';
import { Alert } from '~/ui/alert';
import { isTakenOff } from '../orders/gather';
import { Card } from '../shell/layout';
import { GarmentList, itemsText } from '../shipments/garment-list';

const isShipped = ({ state }: WorkUnit) => state === 'shipped';

/** Why the job's item numbers have gaps. Empty when they have none. */
export function offTheJob(groups: WorkGroup[]): string {
  const [shipped, refunded] = [itemCount(groups, isShipped), itemCount(groups, isTakenOff)];
  const counts = [shipped > 0 && `${itemsText(shipped)} shipped`, refunded > 0 && `${itemsText(refunded)} refunded`];
  return counts.filter(Boolean).join(' and ');
}

export function OffTheJob({ groups }: { groups: WorkGroup[] }): ReactElement | null {
  const counts = offTheJob(groups);
  if (!counts) return null;
  const recuts = jobParts(groups, (unit) => isShipped(unit) && canBeCut(unit)).some(({ group }) => group.lettering);
  return (
    <Alert tone="info">
      <strong>No longer on the job:</strong> {counts}, listed below.
      {recuts && ' To cut a shipped one again, choose it under Cut files.'}
    </Alert>
  );
}

export function RefundedGarments({ groups }: { groups: WorkGroup[] }): ReactElement | null {
  const parts = jobParts(groups, isTakenOff);
  if (parts.length === 0) return null;
  return (
    <Card title="Refunded" about="Do not make or send these.">
      <GarmentList parts={parts} />
    </Card>
  );
}
