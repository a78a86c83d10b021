import { phrasebook } from './wording';

/** The few of the cart's phrases that every page carries. The rest load with the cart. */
export const cartControlText = phrasebook('cart', {
  title: 'Your cart',
  link: 'Cart, {count} item|Cart, {count} items',
  viewCart: 'View cart',
  more: 'Increase quantity',
  fewer: 'Decrease quantity',
  failed: 'We could not reach the shop. It is safe to try again.',
  retry: 'Try again',
});
