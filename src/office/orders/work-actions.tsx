import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { QUEUED } from '~/core/orders/states';
import type { WorkOrder } from '~/core/orders/work';
import { isUnpaid, itemCount } from '~/core/production/garments';
import type { Progress } from '~/core/production/progress';
import { buttonClass } from '~/ui/button';
import { Action } from '../shell/action';
import { ShipDialog } from '../shipments/ship-dialog';
import { Opener } from './opener';
import { production } from './operations';

interface WorkActionsProps {
  work: WorkOrder;
  ticks: Progress['ticks'];
  version: number;
  /** While the screen knows that its version is behind. */
  disabled?: boolean;
}

/** Whether all that is left has to be paid for before it may leave. */
export function awaitsOnlyPayment({ groups }: WorkOrder): boolean {
  const unpaid = itemCount(groups, isUnpaid);
  return unpaid > 0 && unpaid === itemCount(groups);
}

/** The steps that whoever makes an order can take with it. */
export function WorkActions({ work, ticks, version, disabled = false }: WorkActionsProps): ReactElement {
  const { id, fulfilment, address, delivery } = work;
  const isQueued = QUEUED.includes(fulfilment);
  const pickup = delivery?.pickup;
  const handed = pickup ? 'collected' : 'delivered';
  const isOnShelf = pickup && fulfilment === 'shipped';
  const isPartly = work.shipments.length > 0;
  const mayLeave = !awaitsOnlyPayment(work);
  return (
    <>
      {itemCount(work.groups) > 0 && (
        <Link to="slip" className={buttonClass({ tone: 'outline' })}>
          Packing slip
        </Link>
      )}
      {fulfilment === 'ready' && (
        <Action
          disabled={disabled}
          run={() => production.advance({ id, version, to: 'making' })}
          done="Marked as being made."
        >
          Start making
        </Action>
      )}
      {(isQueued || isOnShelf) && address === null && (
        <Action
          disabled={disabled}
          tone={(pickup && !isOnShelf) || !mayLeave ? 'outline' : 'solid'}
          run={() => production.advance({ id, version, to: 'delivered' })}
          confirm={`All of order ${id} will be marked as ${handed}.`}
          done={`Marked as ${handed}.`}
        >
          Mark {isPartly && 'all '}as {handed}
        </Action>
      )}
      {isQueued && (address !== null || pickup) && (
        <Opener label={pickup ? 'Ready to collect' : 'Ship'} tone={mayLeave ? 'solid' : 'outline'} disabled={disabled}>
          {(close) => <ShipDialog {...{ work, ticks, version }} onClose={close} />}
        </Opener>
      )}
    </>
  );
}
