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
  const counts = (['shipped', 'refunded', 'removed'] as const).flatMap((how) => {
    const count = itemCount(groups, (unit) => (isShipped(unit) ? 'shipped' : unit.off) === how);
    return count > 0 ? `${itemsText(count)} ${how}` : [];
  });
  return counts.join(' and ');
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
  const ways = new Set(parts.flatMap(({ garments }) => garments.map(({ off }) => off)));
  const title = ways.size > 1 ? 'Refunded or removed' : ways.has('removed') ? 'Removed' : 'Refunded';
  return (
    <Card title={title} about="Do not make or send these.">
      <GarmentList parts={parts} />
    </Card>
  );
}
