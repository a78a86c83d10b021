import { fulfilmentWords, PAYMENT_WORDS } from '~/core/office/order-words';
import { ONLINE_METHODS } from '~/core/orders/payment-methods';
import { FULFILMENT_STATES } from '~/core/orders/states';
import type { OrderEvent } from '~/server/areas/orders';

const KINDS: Partial<Record<OrderEvent['kind'], string>> = {
  placed: 'Order placed',
  flagged: 'Flagged',
  message: 'Message from the customer',
  resolved: 'Flags resolved',
  corrected: 'Changed',
};
const SHIPMENT_STEPS = new Map([
  ['sent', 'Shipment recorded'],
  ['tracking', 'Tracking corrected'],
  ['delivered', 'Shipment handed over'],
  ['undelivered', 'Delivery undone'],
  ['undone', 'Shipment undone'],
]);
const PICKUP_STEPS = new Map([
  ['sent', 'Set aside to collect'],
  ['delivered', 'Handed over'],
  ['undelivered', 'Collection undone'],
  ['undone', 'No longer set aside'],
]);
const PROOF_STEPS = new Map([
  ['asked', 'Proof sent'],
  ['approved', 'Proof approved'],
  ['declined', 'Changes to the proof asked for'],
  ['dropped', 'To be made without approval'],
]);
const PAYMENTS = new Map(Object.entries(PAYMENT_WORDS));
const TOPICS = new Map([
  ['payment', 'Payment'],
  ['refund', 'Refund'],
  ['credit', 'Taken off the total'],
]);

const ACTORS = new Map<string, string>([
  ['shopper', 'The customer'],
  ['shop', 'The shop'],
  ...ONLINE_METHODS.map(({ id, name }) => [id, name] as const),
]);

export function actorName(actor: string): string {
  return ACTORS.get(actor) ?? actor;
}

const UNFOLDED = 3;

/** The events of one change are written one after another, so their times can differ a little. */
const MOMENT_MS = 1000;

/** `more` are the lines of a long change that are folded away. */
export type HistoryEntry = OrderEvent & { id: number; title: string; more: string[] };

/** Gives each event its title. What two events of one change both say stays with the money's, or with a cancellation. */
export function historyEntries(events: OrderEvent[], pickup: boolean): HistoryEntry[] {
  const entries = events.map((event, id) => {
    const [before, after] = [events[id - 1], events[id + 1]];
    const isRepeat =
      (event.value !== 'cancelled' && isOneChange(before, event)) ||
      (after?.value === 'cancelled' && isOneChange(event, after));
    return { ...event, id, title: titleOf(event, pickup) ?? 'Note', detail: isRepeat ? '' : event.detail };
  });
  // A change writes an event for each thing that it does, and a new colour for a team does hundreds.
  const runs: (typeof entries)[] = [];
  for (const entry of entries) {
    const run = runs.at(-1);
    if (run && continues(run.at(-1), entry)) run.push(entry);
    else runs.push([entry]);
  }
  return runs.flatMap((run) => {
    const details = run.map(({ detail }) => detail);
    const lines = { detail: details.slice(0, UNFOLDED).join('\n'), more: details.slice(UNFOLDED) };
    return run
      .slice(0, 1)
      .map((first) => ({ ...first, ...lines, replaced: run.flatMap(({ replaced = [] }) => replaced) }));
  });
}

function continues(last: OrderEvent | undefined, { kind, value, actor, at }: OrderEvent): boolean {
  if (kind !== 'corrected' || last?.kind !== kind) return false;
  return last.value === value && last.actor === actor && at - last.at < MOMENT_MS;
}

function isOneChange(money: OrderEvent | undefined, goods: OrderEvent): boolean {
  if (goods.kind !== 'fulfilment' || (money?.kind !== 'payment' && money?.kind !== 'note')) return false;
  return money.detail === goods.detail && money.actor === goods.actor && goods.at - money.at < MOMENT_MS;
}

function titleOf({ kind, value }: OrderEvent, pickup: boolean): string | undefined {
  if (kind === 'payment') return PAYMENTS.get(value);
  if (kind === 'note') return TOPICS.get(value);
  if (kind === 'approval') return PROOF_STEPS.get(value);
  if (kind === 'shipment') return (pickup ? PICKUP_STEPS.get(value) : undefined) ?? SHIPMENT_STEPS.get(value);
  if (kind !== 'fulfilment') return KINDS[kind];
  if (value === 'ready') return 'Ready to make';
  const fulfilment = FULFILMENT_STATES.find((state) => state === value);
  // An order starts out waiting, so it only moves there when it is held.
  return fulfilment && fulfilmentWords({ fulfilment, pickup, onHold: true });
}
