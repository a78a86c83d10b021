import { type Phrasebook, phrasebook } from './wording';

const messages = {
  accountHelp:
    'We start on your order now, and you pay within {count} day.|We start on your order now, and you pay within {count} days.',
  purchaseOrder: 'Purchase order',
  deposit: 'Deposit',
  dueOn: 'Payment due',
  terms: 'Terms',
  payDays: '{count} day to pay|{count} days to pay',
  taxExemption: 'Tax exemption',

  depositTitle: 'Pay the deposit',
  depositDue: 'A deposit of {amount} is due.',
  depositDueBy: 'A deposit of {amount} is due by {date}.',
  startsOnDeposit: 'We start on your order when it arrives.',
  startsOnDepositAndProof: 'We start once it has arrived and the proof is approved.',
  restLater: 'The other {amount} is paid later.',
  transferHelp: 'Pay from your own bank. The next page has our details.',
  due: '{amount} is due.',
  dueBy: '{amount} is due by {date}.',
  overdue: '{amount} was due on {date}.',
  payBy: 'Please pay it by {date}.',
  wasDueOn: 'It was due on {date}.',
  beforeLeaving: 'Your order can leave us once it is paid in full.',

  askedSubject: '{amount} is due for order #{number}',
  askedTitle: 'Payment due',
  asked: 'Hello, {name}. This is what is to pay for your order, and how you can pay it.',
  overdueSubject: 'Reminder: {amount} is overdue for order #{number}',
  overdueTitle: 'Payment overdue',
  overdueLetter: 'Hello, {name}. Your payment has not reached us yet. If you have sent it, please tell us.',
};

export type TermsPhrase = keyof typeof messages;

export const termsText: Phrasebook<TermsPhrase> = phrasebook('terms', messages);
