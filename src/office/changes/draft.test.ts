import { expect, it } from 'vitest';
import { NO_ITEM_EDITS, overtakenRows, sendableOf, withNewRow, withRows } from './draft';

const player = (number, name, more = {}) => ({
  ...{ number, quantity: 1, choices: { size: 'm' }, answers: { name: { text: name } }, lock: null },
  ...more,
});
const itemOf = (...rows) => ({ position: 0, offer: null, answers: {}, rows });
const item = itemOf(player(1, 'LI'), player(2, 'BO'));
const edit = (draft, key, change) => withRows(item, draft, (row) => row.key === key, change);
const rename = (text) => (values) => ({ answers: { ...values.answers, name: { text } } });
const sent = (draft, on = item) =>
  sendableOf({ items: [on], address: null }, { items: { 0: draft }, address: {} })?.edit.items[0].rows;

it('sends only what differs, and nothing once it is put back', () => {
  const renamed = edit(NO_ITEM_EDITS, 2, rename('BOB'));
  expect(sent(renamed)).toEqual([{ number: 2, choices: {}, answers: { name: { text: 'BOB' } } }]);
  expect(sent(edit(renamed, 2, rename('BO')))).toBeUndefined();
  expect(sent(edit(NO_ITEM_EDITS, 1, () => ({ answers: { nickname: { text: '' } } })))).toBeUndefined();
});

it('keeps a row’s edits while it is removed, and forgets a new row that is', () => {
  const removed = edit(edit(NO_ITEM_EDITS, 1, rename('LEE')), 1, () => ({ quantity: 0 }));
  expect(sent(removed)).toEqual([{ number: 1, quantity: 0 }]);
  expect(sent(edit(removed, 1, () => ({ quantity: 1 })))).toMatchObject([{ answers: { name: { text: 'LEE' } } }]);

  const added = withNewRow(NO_ITEM_EDITS, { quantity: 1, choices: { size: 's' }, answers: {} });
  expect(sent(added)).toMatchObject([{ number: null, choices: { size: 's' } }]);
  expect(sent(edit(added, -1, () => ({ quantity: 0 })))).toBeUndefined();
});

it('lies over someone else’s change without undoing it, and leaves out what has gone', () => {
  const draft = edit(edit(NO_ITEM_EDITS, 1, rename('LEE')), 2, rename('BOB'));
  const later = itemOf(player(1, 'LI', { choices: { size: 'xl' } }), player(2, 'BO', { lock: 'shipped' }));
  expect(sent(draft, later)).toEqual([{ number: 1, choices: {}, answers: { name: { text: 'LEE' } } }]);
  expect(overtakenRows(later, draft)).toEqual([2]);
});
