import { type Phrasebook, phrasebook } from './wording';

const messages = {
  orderBy: 'Order by {closes}',
  weekly: 'Order each week by {cutoff}',
  opens: 'The store opens on {opens}.',
  lastClose: 'It closes for good on {closes}.',
  scan: 'Scan the code, or go to',
  passcode: 'Passcode: {passcode}',
  more: 'And {count} more item in the store|And {count} more items in the store',
  toClub: 'Delivery to the club is free.',
  toClubOrHome: 'Delivery to the club is free, or you can have it sent home.',
  earns: 'Every order raises money for the club.',
  madeBy: 'Made by {shop}.',
};

export const flyerText: Phrasebook<keyof typeof messages> = phrasebook('flyer', messages);
