import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { useRevalidator } from 'react-router';
import { NO_TRACKING } from '~/core/orders/shipment';
import { countOf } from '~/core/orders/units';
import type { WorkOrder } from '~/core/orders/work';
import { type Garment, isUnapproved, isUnpaid, itemCount, jobParts } from '~/core/production/garments';
import type { Progress } from '~/core/production/progress';
import { shipWarnings } from '~/core/production/ship-warnings';
import { Alert } from '~/ui/alert';
import { DialogForm } from '../forms/form';
import { production } from '../orders/operations';
import { Quiet } from '../shell/layout';
import { GarmentList, itemsText } from './garment-list';
import { TrackingFields } from './tracking-fields';
import { type Picked, pickedOf, UnitPicker } from './unit-picker';
import { useOpenedVersion } from './use-opened-version';

interface ShipDialogProps {
  work: WorkOrder;
  ticks: Progress['ticks'];
  version: number;
  onClose(): void;
}

const mayLeave = ({ awaitsPayment, lacksApproval }: Garment) => !awaitsPayment && !lacksApproval;

const INITIAL = { ...NO_TRACKING, picked: {} as Picked };

/** For a pickup, it sets goods aside to be collected. */
export function ShipDialog({ work: { id, groups, delivery }, ticks, version, onClose }: ShipDialogProps): ReactElement {
  const asOpened = useOpenedVersion(version);
  // `randomUUID` is missing on a shop that is reached by plain HTTP.
  const [key] = useState(() => crypto.getRandomValues(new Uint32Array(4)).join('-'));
  const { revalidate } = useRevalidator();
  // The press may have ticked more since the screen was loaded.
  useEffect(() => void revalidate(), [revalidate]);

  const parts = useMemo(() => jobParts(groups), [groups]);
  const total = itemCount(groups);
  const unpaid = itemCount(groups, isUnpaid);
  const unapproved = itemCount(groups, isUnapproved);
  const pickup = delivery?.pickup;
  const leaving = (picked: Picked) =>
    parts
      .flatMap(({ garments }) => garments)
      .map((garment) => ({ key: garment.key, number: garment.unit, count: pickedOf(picked, garment, mayLeave) }))
      .filter(({ count }) => count !== 0);

  return (
    <DialogForm
      title={pickup ? `Order ${id} is ready to collect` : `Ship order ${id}`}
      initial={INITIAL}
      save={({ picked, ...tracking }) => {
        const units = leaving(picked).map(({ key, count }) => ({ key, count }));
        return asOpened((version) => production.ship({ id, version, key, units, ...tracking }));
      }}
      submit={pickup ? 'Mark as ready' : 'Mark as shipped'}
      done={pickup ? 'The customer will get a mail.' : 'Marked as shipped.'}
      onClose={onClose}
    >
      {(form) => {
        const units = leaving(form.value.picked);
        const warnings = shipWarnings(units.map((unit) => ({ ...unit, made: ticks[unit.key] })));
        const staying = total - countOf(units);
        return (
          <>
            {total > 1 ? (
              <UnitPicker {...{ parts, ticks }} bind={form.at('picked')} byDefault={mayLeave} />
            ) : (
              <GarmentList parts={parts} />
            )}
            {unpaid > 0 && (
              <Alert tone="info">{itemsText(unpaid)} cannot leave until the change to this order is paid.</Alert>
            )}
            {unapproved > 0 && (
              <Alert tone="info">{itemsText(unapproved)} cannot leave until the proof is approved.</Alert>
            )}
            {warnings.length > 0 && (
              <Alert tone={units.some((unit) => ticks[unit.key]?.outdated) ? 'error' : 'info'} role="status">
                {warnings.join(' ')}
              </Alert>
            )}
            {!pickup && <TrackingFields at={(part) => form.at(part)} />}
            <Quiet>
              The customer gets a mail
              {pickup ? ' that says what they can collect' : ', with the tracking if you give any'}.
              {staying > 0 && ` ${itemsText(staying)} will stay on the job.`}
            </Quiet>
          </>
        );
      }}
    </DialogForm>
  );
}
