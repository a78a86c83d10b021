import { phrasebook } from './wording';

export const paymentsText = phrasebook('payments', {
  title: 'Pay for your order',
  notPaid: 'Order #{number} is saved, but not paid yet.',
  saved: 'Order #{number} is saved.',
  keptMinutes: 'We keep it for you for one more minute.|We keep it for you for {count} more minutes.',
  keptHours: 'We keep it for you for {count} more hours.',
  method: 'Payment method',
  continue: 'Continue to pay {total}',
  payNow: 'Pay now',
  payBalance: 'Pay {due} online',
  balanceTitle: 'Pay the balance',
  balanceOf: 'Order #{number} has {due} left to pay.',
  leftToPay: '{due} to pay',
  backToOrder: 'Back to your order',
  statement: 'Payments',
  waiting: 'Order #{number}, for {total}, is waiting to be paid.',
  returnToCart: 'Put it back in the cart',
  returnHelp: 'To change or drop anything, cancel this order and have its items back in your cart.',
  returned: 'Order #{number} is cancelled, and nothing was charged. Its items are back in your cart.',

  unavailable: 'We could not reach the payment service. Try again in a moment, or choose another way to pay.',
  refused: 'That payment method cannot be used for this order. Please choose another.',
  unconfirmed:
    'We could not check your payment with the payment service. If you have just paid, do not pay again: we will confirm it by e-mail.',
  declined: 'Your payment did not go through. Try again, or choose another way to pay.',
  address:
    'PayPal did not accept your delivery address, and took no money. Try again, and we will leave it out. If the address is wrong, please tell us.',
  chooseMethod: 'Choose a payment method.',
  tooManyTries: 'There have been too many tries to pay for this order. Please wait ten minutes.',
  noReturnAddress:
    'The shop cannot take online payments at this address. Please choose another way to pay, or contact us.',

  paid: 'We have received your payment of {total}.',
  'partly-paid': 'We have received {received}. The balance due is {due}.',
  processing: 'Your payment is being confirmed, which can take a few days. There is no need to pay again.',
  held: 'Your order is on hold, because its payment is disputed or was returned. Please contact us.',
  void: 'This order was cancelled before it was paid.',
  paidButCancelled: 'This order is cancelled, and we hold your payment. We will contact you about a refund.',
  'partly-refunded': 'Part of your payment has been refunded.',
  refunded: 'Your payment has been refunded.',

  orderName: '{shop} order #{number}',
  balanceName: 'Balance of {shop} order #{number}',
  depositName: 'Deposit for {shop} order #{number}',
  afterDiscount: 'After the discount {code}.',
});
