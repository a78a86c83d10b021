import { type Phrasebook, phrasebook } from './wording';

const messages = {
  player: 'Player',
  squad: 'Squad',
  crest: 'Club crest',

  closed: 'The {club} store has closed, so this can no longer be ordered.',
  notOpen: 'The {club} store is not open, so this cannot be ordered now.',
  toClub: 'Delivery to {club}',
  storeFirst:
    'Each club store is ordered by itself, because it has its own delivery. This checkout is for {club}. Your other item stays in the cart, to order next.|Each club store is ordered by itself, because it has its own delivery. This checkout is for {club}. Your other {count} items stay in the cart, to order next.',
  shopFirst:
    'Each club store is ordered by itself, because it has its own delivery. This checkout is for the shop’s own goods. Your club item stays in the cart, to order next.|Each club store is ordered by itself, because it has its own delivery. This checkout is for the shop’s own goods. Your {count} club items stay in the cart, to order next.',
  leftInCart:
    '{count} item is still in your cart, and has not been ordered.|{count} items are still in your cart, and have not been ordered.',
  forNextOrder: 'For your next order',
  madeTogether: 'All the orders of the {club} store are made together, after its order deadline.',
  toCart: 'Go to your cart',
  backToStore: 'Back to the {club} store',
  couponOfStore: 'This code is only for a club’s store.',
  couponNotForStore: 'This code cannot be used in a club’s store.',
  addressIsClubs: 'This order goes in the club’s box, so its address cannot be changed.',

  laterSubject: 'Your order #{number} at {shop} will come later',
  laterTitle: 'The store stays open for longer',
  later:
    'The {club} store now closes on {closes}, and all its orders are made together after that. We expect to ship yours on {date}. If that is too late for you, please contact us.',
  nextCutoffSubject: 'Your order #{number} at {shop} will come later',
  nextCutoffTitle: 'Your order waits for the next deadline',
  nextCutoff:
    'Your order will now be made with those that the {club} store takes up to {closes}. We expect to ship it on {date}. If that is too late for you, please contact us.',
  missedSubject: 'Your order #{number} at {shop} cannot be made',
  missedTitle: 'The store did not get enough orders',
  missed:
    'We are sorry. The {club} store had too few orders by its deadline for the kit to be made, so your order is cancelled. Anything that you paid is being refunded.',
};

export type ClubPhrase = keyof typeof messages;

export const clubText: Phrasebook<ClubPhrase> = phrasebook('clubs', messages);
