import { type Phrasebook, phrasebook } from './wording';

const messages = {
  item: '{name}, item {number}',
  items: '{name}, items {first}–{last}',
  address: 'Shipping address',
  shipping: 'Shipping',
  remakeFee: 'Remake',
  quoted: '“{text}”',
  nothing: 'nothing',
  changed: '{subject}: from {was} to {now}',
  added: 'Added: {subject}',
  removed: 'Removed: {subject}',
  remade: 'Made again: {subject}',
  feeAdded: 'Fee added: {subject}',
  feeChanged: 'Fee changed: {subject}',
  feeRemoved: 'Fee removed: {subject}',
  withDetails: '{subject} ({details})',

  linkSubject: 'Your order #{number} at {shop}',
  linkText:
    'We have corrected the e-mail address on your order. Please use the link below, since any earlier one has stopped working.',
  making: 'This is already being made, so it can no longer be changed here.',
  shipped: 'This has been shipped, so it can no longer be changed.',
  cancelled: 'This order is cancelled, so it cannot be changed.',
  held: 'This order cannot be changed until its payment is settled.',
  unsettled: 'The price cannot change until a payment, refund or dispute of this order is settled.',
  notAllowed: 'This cannot be changed here.',
  noSuchItem: 'This item is not on the order.',
  badQuantity: 'Enter a whole number from 0 to {most}.',
  notOffered: 'This is not sold in that size or colour.',
  gone: '“{name}” is no longer sold like this, so only its texts can be changed.',
  unpriceable: 'The shop cannot work out a price for this change. Refund the item and order it again.',
  otherGoods: 'This would change the goods or their number, which cannot be done in this way.',
  nothingLeft: 'This would leave nothing on the order. Cancel it instead.',
  shortStock: 'Only {count} more of “{name}” is in stock.|Only {count} more of “{name}” are in stock.',
  soldOut: '“{name}” is sold out.',
  unchanged: 'Nothing was changed.',
  stale: 'The order changed after you opened it, so your changes were not saved.',
  otherDifference: 'The price difference is no longer the one that you saw, so your changes were not saved.',
  otherSettlement: 'The difference cannot be settled in that way.',
  justMade: 'An item has just been made, so your changes were not saved.',

  costsMore: 'This adds {amount} to your order.',
  costsLess: 'This takes {amount} off your order.',
  costsSame: 'The price stays the same.',
  refunding: 'We will pay back {amount}.',
  owing: 'We will pay back what you have paid too much.',
  waitsForPayment: 'What changed is not sent before this is paid.',
};

export type ChangePhrase = keyof typeof messages;

export const changeText: Phrasebook<ChangePhrase> = phrasebook('changes', messages);
