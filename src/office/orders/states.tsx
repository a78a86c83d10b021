import type { ReactElement } from 'react';
import { type FulfilmentFacts, fulfilmentWords, PAYMENT_WORDS } from '~/core/office/order-words';
import type { Order } from '~/core/orders/order';
import { type FulfilmentState, type PaymentState, QUEUED } from '~/core/orders/states';
import { formatWallClock } from '~/core/time/format';
import { dayAt } from '~/core/time/zone';
import { useSettings } from '~/storefront/shop-settings';
import { Badge, type BadgeTone } from '../shell/layout';

const TONES: Partial<Record<PaymentState | FulfilmentState, BadgeTone>> = {
  unpaid: 'waiting',
  processing: 'waiting',
  failed: 'bad',
  'partly-paid': 'waiting',
  paid: 'good',
  approval: 'waiting',
  ready: 'waiting',
  making: 'waiting',
  'partly-shipped': 'waiting',
  shipped: 'good',
  delivered: 'good',
};

export function PaymentBadge({ state }: { state: PaymentState }): ReactElement {
  return <Badge tone={TONES[state]}>{PAYMENT_WORDS[state]}</Badge>;
}

export function FulfilmentBadge(facts: FulfilmentFacts): ReactElement {
  return <Badge tone={TONES[facts.fulfilment]}>{fulfilmentWords(facts)}</Badge>;
}

type Due = Pick<Order, 'dispatchOn' | 'fulfilment'> & { isDayFixed?: boolean };

/** The day promised, marked once it has passed. Nobody is late with an order that may not be made yet. */
export function DueDay({ dispatchOn, fulfilment, isDayFixed = false }: Due): ReactElement {
  const { date_format, language, time_zone } = useSettings();
  if (!dispatchOn) return <>Nothing to send</>;
  const today = dayAt(Date.now(), time_zone);
  return (
    <>
      {formatWallClock(new Date(dispatchOn), date_format, language)}{' '}
      {!isDayFixed && (fulfilment === 'waiting' || fulfilment === 'approval') && 'at the earliest'}
      {dispatchOn < today && QUEUED.includes(fulfilment) && <Badge tone="bad">Late</Badge>}
      {dispatchOn === today && QUEUED.includes(fulfilment) && <Badge tone="waiting">Today</Badge>}
    </>
  );
}
