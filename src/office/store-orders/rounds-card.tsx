import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { Gathered, RoundsFile } from '~/core/clubs/round';
import { Alert } from '~/ui/alert';
import { DayField } from '../forms/controls';
import { DialogForm } from '../forms/form';
import { Opener } from '../orders/opener';
import { Action } from '../shell/action';
import { Buttons, Card, Quiet, Stack } from '../shell/layout';
import { useDate } from '../shell/session';
import { itemsText } from '../shipments/garment-list';
import { rounds } from './operations';

const ordersText = (count: number) => `${count} ${count === 1 ? 'order' : 'orders'}`;

function gatheredText({ orders, units, unpaid }: Gathered, minimum: number): string {
  const ofMinimum = minimum > 0 ? `, against a minimum of ${minimum}` : '';
  const waiting =
    unpaid > 0 ? ` ${ordersText(unpaid)} awaiting payment ${unpaid === 1 ? 'is' : 'are'} not counted.` : '';
  return `${ordersText(orders - unpaid)} with ${itemsText(units)}${ofMinimum}.${waiting}`;
}

/** A store's orders, by the close that they belong to. The screen loads `file` with `rounds.show`. */
export function RoundsCard({ storeId, file }: { storeId: number; file: RoundsFile }): ReactElement {
  const date = useDate();
  const { current, minimumUnits } = file;
  return (
    <Card title="Orders" actions={<Link to={`/orders?store=${storeId}`}>See the orders</Link>}>
      {file.rounds.map((round) => round.outcome === 'missed' && <Missed key={round.id} {...{ round, file }} />)}
      {current && (
        <div>
          <strong>Waiting until {date(current.closesAt, true)}</strong>
          <Quiet>{gatheredText(current, minimumUnits)}</Quiet>
        </div>
      )}
      {file.rounds.map(
        ({ id, closedAt, outcome, unsettled, ...gathered }) =>
          outcome !== 'missed' && (
            <div key={id}>
              <strong>Closed on {date(closedAt, true)}</strong>
              <Quiet>
                {outcome === 'made'
                  ? `Sent to be made: ${gatheredText(gathered, 0)}`
                  : 'Every order was cancelled and refunded. Send back transfers and cash yourself: the shop only records those.'}
                {unsettled > 0 && ` The shop is still working through ${ordersText(unsettled)}.`}
              </Quiet>
            </div>
          ),
      )}
      {!current && file.rounds.length === 0 && <Quiet>Nobody ordered.</Quiet>}
    </Card>
  );
}

function Missed({ round, file }: { round: RoundsFile['rounds'][number]; file: RoundsFile }): ReactElement {
  const date = useDate();
  const which = { storeId: round.storeId, roundId: round.id };
  const done = 'The orders wait for the new close, and their parents are told.';
  return (
    <Alert tone="error">
      <Stack>
        <div>
          <strong>The minimum was missed on {date(round.closedAt, true)}</strong>
          <p>{gatheredText(round, file.minimumUnits)}</p>
        </div>
        <Buttons>
          {file.current ? (
            <Action size="small" run={() => rounds.decide({ ...which, outcome: 'extended' })} done={done}>
              Wait for the next cut-off
            </Action>
          ) : (
            <Opener label="Extend the store" size="small">
              {(close) => (
                <DialogForm
                  title="Extend the store"
                  initial={{ closesAt: null as number | null }}
                  save={({ closesAt }) => rounds.decide({ ...which, outcome: 'extended', closesAt })}
                  submit="Extend"
                  done={done}
                  onClose={close}
                >
                  {(form) => <DayField label="Last day to order" endOfDay bind={form.at('closesAt')} />}
                </DialogForm>
              )}
            </Opener>
          )}
          <Action
            size="small"
            run={() => rounds.decide({ ...which, outcome: 'made' })}
            confirm="The orders go to be made, short of the minimum."
            done="The orders go to be made."
          >
            Make anyway
          </Action>
          <Action
            size="small"
            run={() => rounds.decide({ ...which, outcome: 'refunded' })}
            confirm={`${ordersText(round.orders)} will be cancelled and refunded, and each parent told. This cannot be undone.`}
            done="The orders are cancelled and refunded."
          >
            Refund everyone
          </Action>
        </Buttons>
      </Stack>
    </Alert>
  );
}
