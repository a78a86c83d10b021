import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { QUEUED } from '~/core/orders/states';
import type { WorkOrder } from '~/core/orders/work';
import { itemCount } from '~/core/production/garments';
import type { Progress } from '~/core/production/progress';
import { buttonClass } from '~/ui/button';
import { Action } from '../shell/action';
import { ShipDialog } from '../shipments/ship-dialog';
import type { Step } from './next-step';
import { Opener } from './opener';
import { production } from './operations';
import styles from './orders.module.css';

interface WorkActionsProps {
  work: WorkOrder;
  ticks: Progress['ticks'];
  version: number;
  next: Step;
  /** While the screen knows that its version is behind. */
  disabled?: boolean;
}

/** The steps that whoever makes an order can take with it. */
export function WorkActions({ work, ticks, version, next, disabled = false }: WorkActionsProps): ReactElement {
  const { id, fulfilment, address, delivery } = work;
  const isQueued = QUEUED.includes(fulfilment);
  const pickup = delivery?.pickup;
  const handed = pickup ? 'collected' : 'delivered';
  const isOnShelf = pickup && fulfilment === 'shipped';
  const isPartly = work.shipments.length > 0;
  const toneOf = (step: Step) => (step === next ? 'solid' : 'outline');
  return (
    <>
      {itemCount(work.groups) > 0 && (
        <div className={styles.minor}>
          <Link to="slip" className={buttonClass({ tone: 'link' })}>
            Packing slip
          </Link>
        </div>
      )}
      {fulfilment === 'ready' && (
        <Action
          disabled={disabled}
          tone={toneOf('make')}
          run={() => production.advance({ id, version, to: 'making' })}
          done="Marked as being made."
        >
          Start making
        </Action>
      )}
      {(isQueued || isOnShelf) && address === null && (
        <Action
          disabled={disabled}
          tone={pickup && !isOnShelf ? 'outline' : toneOf('send')}
          run={() => production.advance({ id, version, to: 'delivered' })}
          confirm={`All of order ${id} will be marked as ${handed}.`}
          done={`Marked as ${handed}.`}
        >
          Mark {isPartly && 'all '}as {handed}
        </Action>
      )}
      {isQueued && (address !== null || pickup) && (
        <Opener label={pickup ? 'Ready to collect' : 'Ship'} tone={toneOf('send')} disabled={disabled}>
          {(close) => <ShipDialog {...{ work, ticks, version }} onClose={close} />}
        </Opener>
      )}
    </>
  );
}
