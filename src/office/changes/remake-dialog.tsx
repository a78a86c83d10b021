import { type ReactElement, useMemo, useState } from 'react';
import { useRevalidator } from 'react-router';
import type { Money } from '~/core/money/money';
import { countOf } from '~/core/orders/units';
import { canBeCut, type Garment, jobParts } from '~/core/production/garments';
import type { OrderFile } from '~/server/views/orders/order-file';
import { randomKey } from '~/storefront/random-key';
import { FieldError } from '~/ui/field';
import { OfficeError } from '../api';
import type { Bound } from '../forms/bound';
import { MoneyField, TextField, Toggle } from '../forms/controls';
import { DialogForm } from '../forms/form';
import { useAnswer } from '../orders/refund-requests';
import { itemsText } from '../shipments/garment-list';
import { type Picked, UnitPicker } from '../shipments/unit-picker';
import { DifferenceRows } from './difference';
import { changes } from './operations';

interface Entries {
  units: Picked;
  reason: string;
  charge: Money | null;
  restock: boolean;
  /** Null until it is chosen. */
  mail: boolean | null;
}

const INITIAL: Entries = { units: {}, reason: '', charge: null, restock: false, mail: null };

function choiceOf(garments: Garment[], { units, charge, restock }: Entries) {
  const picks = garments.flatMap(({ key }) => (units[key] ? { key, count: units[key] } : []));
  return { units: picks, charge: charge ?? undefined, restock };
}

/** The customer need not hear of a misprint that never left the shop. */
function mails(garments: Garment[], { units, charge, mail }: Entries): boolean {
  return mail ?? (Boolean(charge) || garments.some(({ key, state }) => units[key] && state === 'shipped'));
}

export function RemakeDialog({ file, onClose }: { file: OrderFile; onClose(): void }): ReactElement {
  const { work, progress } = file;
  const { id } = work;
  const { revalidate } = useRevalidator();
  // One key for every try, so that a lost reply cannot lead to a second remake.
  const [key] = useState(randomKey);
  const parts = useMemo(() => jobParts(work.groups, canBeCut), [work.groups]);
  const garments = parts.flatMap((part) => part.garments);

  const save = async (entries: Entries) => {
    const asked = { ...choiceOf(garments, entries), reason: entries.reason, mail: mails(garments, entries) };
    try {
      await changes.remake({ id, key, revision: progress.revision, ...asked });
    } catch (error) {
      // The list then shows the order as it is, and keeps the ticks for another try.
      if (error instanceof OfficeError && error.status === 409) await revalidate();
      throw error;
    }
  };

  return (
    <DialogForm
      title={`Remake on order ${id}`}
      initial={INITIAL}
      save={save}
      submit={(entries) => {
        const count = countOf(choiceOf(garments, entries).units);
        return count > 0 ? `Remake ${itemsText(count)}${entries.charge ? '' : ' for free'}` : 'Remake';
      }}
      reload="Start again"
      done="The remake is in the queue."
      onClose={onClose}
    >
      {(form) => (
        <>
          <UnitPicker parts={parts} ticks={progress.ticks} bind={form.at('units')} byDefault={() => false} />
          <TextField label="Reason" hint="The customer does not see it." bind={form.at('reason')} />
          <MoneyField
            optional
            label="Charge"
            hint="For all of them together. Leave it empty for a free remake."
            bind={form.at('charge')}
          />
          <Toggle
            label="Put the first ones back in stock"
            hint="Leave it off if they are printed or damaged."
            bind={form.at('restock')}
          />
          <Toggle
            label="Mail the customer"
            bind={{ value: mails(garments, form.value), set: form.at('mail').set, error: undefined }}
          />
          <Outcome {...{ file, garments, form }} />
        </>
      )}
    </DialogForm>
  );
}

function Outcome({ file, garments, form }: { file: OrderFile; garments: Garment[]; form: Bound<Entries> }) {
  const { id, currency } = file.sale;
  const choice = choiceOf(garments, form.value);
  const question = choice.units.length > 0 ? JSON.stringify([choice, file.progress.revision]) : null;
  const { value: quote, problem, isCurrent } = useAnswer(question, () => changes.quoteRemake({ id, ...choice }));
  const wrong = problem ?? quote?.problems[0]?.message;
  return (
    <div role="status" aria-busy={!isCurrent}>
      {wrong && <FieldError>{wrong}</FieldError>}
      {!wrong && quote && quote.difference.total !== 0 && (
        <DifferenceRows difference={quote.difference} currency={currency} />
      )}
    </div>
  );
}
