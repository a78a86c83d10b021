import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { DAY } from '~/core/time/zone';
import type { StoreFile } from '~/server/views/clubs/store-file';
import { buttonClass } from '~/ui/button';
import { DialogForm } from '../forms/form';
import { Opener } from '../orders/opener';
import { Action } from '../shell/action';
import { Buttons, Card } from '../shell/layout';
import { useDate } from '../shell/session';
import { MomentField } from './moment-field';
import { stores } from './operations';

const WEEK = 7 * DAY;

/** Where the store stands, and what comes next. */
export function StateCard({ file }: { file: StoreFile }): ReactElement {
  const date = useDate();
  const { store, state, hasOrders } = file;
  const { id } = store;
  const closes = date(file.closesAt, true);
  const until = store.cutoff ? `Its next weekly cut-off is on ${closes}.` : `It closes on ${closes}.`;
  const [title, about] = (
    {
      draft: ['Not published yet', `Only its preview link opens it. ${until}`],
      upcoming: [`Opens on ${date(store.opensAt, true)}`, until],
      open: ['Taking orders', until],
      closed: [`Closed on ${closes}`, 'It takes no more orders.'],
    } as const
  )[state];

  return (
    <Card title={title} about={about}>
      <Buttons>
        {state === 'draft' && (
          <Action tone="solid" run={() => stores.publish({ id })} done="The store is published.">
            Publish
          </Action>
        )}
        {state === 'closed' && (
          <Link to={`/stores/${id}/copy`} className={buttonClass()}>
            Copy for next season
          </Link>
        )}
        {state !== 'draft' && store.closesAt !== null && (
          <Extend id={id} closesAt={store.closesAt} isClosed={state === 'closed'} />
        )}
        {state === 'open' && (
          <Action
            run={() => stores.close({ id })}
            confirmTitle={store.cutoff ? 'Close the store, and end its weekly cut-offs?' : 'Close the store now?'}
            confirm="Nobody can order after this, and the orders go to be made if they reach the minimum. A payment that has begun is still honoured."
            done="The store is closed."
          >
            Close now
          </Action>
        )}
        {state !== 'draft' && !hasOrders && (
          <Action run={() => stores.unpublish({ id })} done="The store is a draft again.">
            Unpublish
          </Action>
        )}
      </Buttons>
    </Card>
  );
}

function Extend({ id, closesAt, isClosed }: { id: number; closesAt: number; isClosed: boolean }): ReactElement {
  // The next time that the week comes round to it, so the hour stays.
  const later = closesAt + WEEK * Math.max(1, Math.ceil((Date.now() + DAY - closesAt) / WEEK));
  const label = isClosed ? 'Open again' : 'Extend';
  return (
    <Opener label={label} tone={isClosed ? 'outline' : 'solid'}>
      {(close) => (
        <DialogForm<{ closesAt: number | null; shown: number }, string>
          title={isClosed ? 'Open the store again' : 'Extend the store'}
          initial={{ closesAt: later, shown: closesAt }}
          save={(value) => stores.extend({ id, closesAt: value.closesAt ?? 0, shown: value.shown })}
          submit={label}
          done="The store has its new closing time."
          onClose={close}
        >
          {(form) => (
            <MomentField
              label="Closes"
              hint="Families whose orders are waiting get a mail if their dispatch day moves."
              required
              bind={form.at('closesAt')}
            />
          )}
        </DialogForm>
      )}
    </Opener>
  );
}
