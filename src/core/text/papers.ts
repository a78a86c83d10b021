import { type Phrasebook, phrasebook } from './wording';

const messages = {
  invoice: 'Invoice',
  packingSlip: 'Packing slip',
  item: 'Item',
  quantity: 'Quantity',
  each: 'Each',
  amount: 'Amount',
  delivery: 'Delivery',
  units: '{count} item|{count} items',
  credited: 'Taken off the total',
  newTotal: 'New total',
  paid: 'Paid',
  paidOn: 'Paid on {date}',
  refunded: 'Refunded',
  due: 'Amount due',
  owed: 'To be refunded',
  cancelled: 'This order is cancelled.',
  page: 'Page {number} of {total}',
  unitNumber: 'Item',
  answers: 'Details',
  noPicture: 'No picture',
  coded: 'A character that this document cannot show is given by its Unicode number, such as {example}.',
};

export const paperText: Phrasebook<keyof typeof messages> = phrasebook('papers', messages);
