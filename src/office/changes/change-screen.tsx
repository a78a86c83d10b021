import { type ReactElement, useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useRevalidator } from 'react-router';
import type { Address } from '~/core/address/address';
import { isCorrection } from '~/core/changes/is-correction';
import type { ChangeForm } from '~/server/views/orders/change-form';
import { randomKey } from '~/storefront/random-key';
import { refreshVisitor } from '~/storefront/visitor';
import { Alert } from '~/ui/alert';
import { Button } from '~/ui/button';
import { Tick } from '~/ui/field';
import { OfficeError } from '../api';
import { bind } from '../forms/bound';
import { Columns, Page } from '../shell/layout';
import { useUnsaved } from '../shell/leave-guard';
import { AddressCard } from './address-card';
import styles from './changes.module.css';
import { differenceText } from './difference';
import { type Draft, type ItemDraft, NO_ITEM_EDITS, sendableOf } from './draft';
import { ItemCard } from './item-card';
import { Meanwhile } from './meanwhile';
import { changes } from './operations';
import { problemsOf } from './problems';
import { ReviewDialog, type Terms } from './review-dialog';
import { type Previewed, usePreview } from './use-preview';

export default function ChangeScreen({ data: order }: { data: ChangeForm }): ReactElement {
  const { id, currency, lock } = order;
  const { revalidate } = useRevalidator();
  const whole = useRef<HTMLDivElement>(null);
  const [openedAt] = useState(order.revision);
  // One key for every try, so that this screen can make one change and never two.
  const [key] = useState(randomKey);
  const [draft, setDraft] = useState<Draft>({ items: {}, address: {}, keepsPrice: false });
  const [terms, setTerms] = useState<Terms>({ settle: undefined, reason: '', mail: true });
  const [uploads, setUploads] = useState(0);
  const [isAsking, setAsking] = useState(false);
  const [reviewing, setReviewing] = useState<Previewed | null>(null);
  const [conflict, setConflict] = useState<string | null>(null);

  const sendable = useMemo(() => sendableOf(order, draft), [order, draft]);
  const { previewed, trouble, ask } = usePreview(order, sendable, key);
  useUnsaved(sendable !== null, 'screen');
  // A file field uploads with the storefront's token.
  useEffect(refreshVisitor, []);

  const onBusy = useCallback((by: 1 | -1) => setUploads((count) => count + by), []);
  const update = useCallback(
    (position: number, change: (item: ItemDraft) => ItemDraft) =>
      setDraft(({ items, ...rest }) => ({
        ...rest,
        items: { ...items, [position]: change(items[position] ?? NO_ITEM_EDITS) },
      })),
    [],
  );
  const move = (parts: Partial<Address>) =>
    setDraft(({ address, ...rest }) => {
      const stored = new Map(Object.entries(order.address?.value ?? {}));
      const differing = Object.entries({ ...address, ...parts }).filter(([part, now]) => now !== stored.get(part));
      return { ...rest, address: Object.fromEntries(differing) };
    });

  const show = (selector: string) => {
    const place = whole.current?.querySelector<HTMLElement>(selector);
    (place?.querySelector<HTMLElement>('[aria-invalid], button') ?? place)?.focus({ preventScroll: true });
    place?.scrollIntoView({ block: 'center' });
    return place;
  };
  const review = async () => {
    if (isAsking || show('[data-unread]')) return;
    setAsking(true);
    const answer = await ask();
    flushSync(() => setAsking(false));
    if (!answer) return;
    setConflict(null);
    if (answer.preview.problems.length > 0) show('[data-invalid], [aria-invalid]');
    else if (answer.preview.entries.length > 0) setReviewing(answer);
  };
  const save = async ({ edit, keepsPrice, revision, preview }: Previewed, chosen: Terms) => {
    const agreed = { difference: preview.difference.total, spoiled: preview.spoiled };
    try {
      await changes.save({ id, key, revision, edit, keepsPrice, agreed, ...chosen });
    } catch (error) {
      if (error instanceof OfficeError && error.status === 409) {
        await revalidate();
        setReviewing(null);
        setConflict(error.message);
      }
      // The fresh preview marks the row that is now wrong, or finds that an earlier try was saved.
      if (error instanceof OfficeError && error.status === 422) await ask();
      throw error;
    }
  };

  const general = problemsOf(previewed, null).shared;
  const { problems = [], entries = [], difference } = previewed?.preview ?? {};
  const offersOldPrice =
    sendable && isCorrection(sendable.edit) && (draft.keepsPrice || Boolean(difference?.total || general['']));
  const standing = () => {
    if (uploads > 0) return 'Uploading…';
    if (!sendable) return 'No changes yet';
    if (trouble ?? general['']) return trouble ?? general[''];
    if (problems.length > 0)
      return `${problems.length} ${problems.length === 1 ? 'entry needs' : 'entries need'} a look`;
    if (!difference) return 'Unsaved changes';
    return entries.length > 0 ? differenceText(difference.total, currency) : 'No changes yet';
  };

  return (
    <Page title={`Change order ${id}`} back={{ to: `/orders/${id}`, label: `Order ${id}` }}>
      {(conflict || order.revision > openedAt) && (
        <Meanwhile key={`${order.revision} ${conflict}`} {...{ order, draft, openedAt, conflict }} />
      )}
      {lock ? (
        <Alert tone="info">This order is {lock}, so it can no longer be changed.</Alert>
      ) : (
        <div ref={whole} className={styles.screen}>
          <Columns
            aside={
              order.address &&
              !order.address.lock && (
                <AddressCard
                  address={{ ...order.address.value, ...draft.address }}
                  countries={order.countries}
                  messages={general}
                  onChange={move}
                />
              )
            }
          >
            {order.items.map((item) => (
              <ItemCard
                key={item.position}
                {...{ item, update, onBusy }}
                draft={draft.items[item.position] ?? NO_ITEM_EDITS}
                nextNumber={order.nextNumbers[item.position] ?? 1}
                problems={problemsOf(previewed, item.position)}
              />
            ))}
          </Columns>
          <div className={styles.bar}>
            {offersOldPrice && (
              <Tick
                type="checkbox"
                checked={draft.keepsPrice}
                onChange={({ target: { checked } }) => setDraft((before) => ({ ...before, keepsPrice: checked }))}
              >
                Keep the price as sold
              </Tick>
            )}
            <p role="status" data-wrong={trouble || problems.length > 0 ? true : undefined}>
              {standing()}
            </p>
            <Button busy={isAsking} disabled={!sendable || uploads > 0} onClick={review}>
              Review
            </Button>
          </div>
        </div>
      )}
      {reviewing && (
        <ReviewDialog
          order={order}
          previewed={reviewing}
          terms={bind(terms, setTerms)}
          save={(chosen) => save(reviewing, chosen)}
          onClose={() => setReviewing(null)}
        />
      )}
    </Page>
  );
}
