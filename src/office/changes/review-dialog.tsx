import type { ReactElement } from 'react';
import { formatMoney, type Money } from '~/core/money/money';
import type { ChangeableOrder, Settlement } from '~/core/orders/change';
import { Proof } from '~/storefront/lettering/proof';
import { Alert } from '~/ui/alert';
import { Tick } from '~/ui/field';
import type { Bound } from '../forms/bound';
import { TextField, Toggle } from '../forms/controls';
import { DialogForm } from '../forms/form';
import { Group } from '../forms/group';
import { Quiet } from '../shell/layout';
import { itemsText } from '../shipments/garment-list';
import styles from './changes.module.css';
import { DifferenceRows } from './difference';
import { Entries } from './entries';
import { foldEntries } from './fold-entries';
import type { Previewed } from './use-preview';

/** They outlast the dialog, as the rest of what was typed does. */
export interface Terms {
  settle: Settlement | undefined;
  reason: string;
  mail: boolean;
}

interface ReviewDialogProps {
  order: ChangeableOrder;
  previewed: Previewed;
  terms: Bound<Terms>;
  save(terms: Terms): Promise<void>;
  onClose(): void;
}

const NOTHING = {};
const MOST_UNSCROLLED = 10;

/** What a change will do, and how its difference is settled. */
export function ReviewDialog({ order, previewed: { preview }, terms, save, onClose }: ReviewDialogProps): ReactElement {
  const { id, currency } = order;
  const { difference, settlements, refund, spoiled, toApprove, proofs, balanceDue } = preview;
  const entries = foldEntries(preview.entries);
  const money = (amount: Money) => formatMoney(amount, currency);
  const settle = settlements.find((each) => each === terms.value.settle) ?? settlements[0];
  const ways: Record<Settlement, { label: string; hint: string }> = {
    ask: {
      label: `Ask for ${money(difference.total)}`,
      hint: 'The link to pay is in the customer’s mail, and on the order’s screen.',
    },
    waive: { label: `Waive ${money(difference.total)}`, hint: 'The order’s total stays as it is.' },
    refund: {
      label: `Refund ${money(refund)}`,
      hint: 'What was paid online goes back the way it came. Send a transfer or cash yourself: the shop only records it.',
    },
    owe: { label: 'Settle it later', hint: 'The money stays owed to the customer, and the order is flagged.' },
  };
  const owes = settle === 'waive' ? balanceDue - difference.total : balanceDue;

  return (
    <DialogForm
      title={`Review the change to order ${id}`}
      initial={NOTHING}
      save={() => save({ ...terms.value, settle })}
      next={() => `/orders/${id}`}
      submit={settle && settle !== 'owe' ? `Save and ${lowerFirst(ways[settle].label)}` : 'Save changes'}
      keep="Back"
      done="The order is changed."
      onClose={onClose}
    >
      {() => (
        <>
          <section
            aria-label="What changes"
            tabIndex={entries.length > MOST_UNSCROLLED ? 0 : undefined}
            className={entries.length > MOST_UNSCROLLED ? styles.long : undefined}
          >
            {entries.length > MOST_UNSCROLLED && <Quiet>{entries.length} changes</Quiet>}
            <Entries {...{ entries, currency }} />
          </section>
          <DifferenceRows {...{ difference, currency }} />
          {spoiled > 0 && (
            <Alert tone="info">
              This spoils {itemsText(spoiled)} that {spoiled === 1 ? 'is' : 'are'} made already.
            </Alert>
          )}
          {toApprove > 0 && (
            <Alert tone="info">
              The customer will have to approve the proof of {itemsText(toApprove)}. The mail asks them to.
            </Alert>
          )}
          {settle && (
            <Group label="How to settle it" hint={ways[settle].hint}>
              <div>
                {settlements.map((way) => (
                  <Tick
                    key={way}
                    type="radio"
                    name="settle"
                    checked={way === settle}
                    onChange={() => terms.at('settle').set(way)}
                  >
                    {ways[way].label}
                  </Tick>
                ))}
              </div>
            </Group>
          )}
          {owes > 0 && owes !== difference.total && <Quiet>The customer then owes {money(owes)} in all.</Quiet>}
          {proofs.length > 0 && (
            <div className={styles.proofs}>
              {proofs.flatMap(({ unit, sides }) =>
                sides.map((side) => <Proof key={`${unit} ${side.name}`} side={side} sizes="160px" />),
              )}
            </div>
          )}
          <TextField
            label="Reason"
            hint="Optional. The customer does not see it."
            maxLength={500}
            bind={terms.at('reason')}
          />
          <Toggle label="Mail the customer what changed" bind={terms.at('mail')} />
        </>
      )}
    </DialogForm>
  );
}

function lowerFirst(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}
