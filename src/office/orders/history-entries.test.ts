import { expect, it } from 'vitest';
import { historyEntries } from './history-entries';

const event = (kind, value, detail = '', at = 0) => ({ kind, value, detail, at, actor: 'shop' });
const read = (...events) => historyEntries(events, false).map(({ title, detail }) => `${title}: ${detail}`);

it('says once what two events of one change share', () => {
  expect(read(event('payment', 'paid', '$5'), event('fulfilment', 'ready', '$5', 2))).toEqual([
    'Paid: $5',
    'Ready to make: ',
  ]);
  expect(read(event('payment', 'void', 'Late'), event('fulfilment', 'cancelled', 'Late'))).toEqual([
    'Never paid: ',
    'Cancelled: Late',
  ]);
});

it('titles refunds, and keeps two that read alike', () => {
  const refund = event('note', 'refund', '$5');
  expect(read(refund, refund, event('note', '', 'Hm'))).toEqual(['Refund: $5', 'Refund: $5', 'Note: Hm']);
});

it('titles a payment that changes no state', () => {
  expect(read(event('note', 'payment', '$4'))).toEqual(['Payment: $4']);
});

it('gives one entry to all that one change did, and folds a long one', () => {
  const change = ['a', 'b', 'c', 'd'].map((detail) => event('corrected', '', detail));
  expect(historyEntries([...change, event('corrected', '', 'e', 60_000)], false)).toMatchObject([
    { title: 'Changed', detail: 'a\nb\nc', more: ['d'] },
    { title: 'Changed', detail: 'e', more: [] },
  ]);
});
