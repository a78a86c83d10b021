import { choice, flag, section } from './setting';

export const cartSettings = {
  ...section('checkout', 'Cart', {
    cart_redirect_after_add: flag('Go to the cart after adding', true, 'Otherwise shoppers stay on the product.'),
    is_mini_cart_reveal: flag(
      'Open the mini-cart after adding',
      true,
      'Open the mini-cart after an add that stays on the page.',
    ),
    quote_requests: flag(
      'Let shoppers ask for a quote',
      true,
      'The cart offers this beside the checkout. Staff can send quotes either way.',
    ),
    mini_cart: choice(
      'Mini-cart style',
      'dropdown',
      { dropdown: 'Drop-down', 'off-canvas': 'Side panel' },
      'How the cart opens from the header.',
    ),
  }),
};
