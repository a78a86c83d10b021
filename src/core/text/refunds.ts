import { type Phrasebook, phrasebook } from './wording';

const messages = {
  title: 'Refunds',
  removedTitle: 'Taken off the order',
  refunded: '{amount} refunded',
  takenOff: '{amount} taken off the total',
  both: '{amount} refunded, and {rest} taken off the total',
  units: '{count} × {name}',
  shipping: 'Shipping: {name}',
  goodwill: 'Price reduction',
  payment: 'Payment returned',
  refundedMark: 'Refunded',
  removedMark: 'Removed',
  refundedCount: '{count} item refunded|{count} items refunded',
  removedCount: '{count} item removed|{count} items removed',
  mailTitle: 'What it is for',
};

export const refundsText: Phrasebook<keyof typeof messages> = phrasebook('refunds', messages);
