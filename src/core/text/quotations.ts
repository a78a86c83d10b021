import { type Phrasebook, phrasebook } from './wording';

const messages = {
  ask: 'Ask for a quote',
  askIntro:
    'Tell us who it is for and where it goes. We will mail you a quote with proofs, which binds you to nothing.',
  yourRequest: 'Your request',
  wantedOn: 'Date needed',
  wantedOnInvalid: 'Choose today or a later day.',
  wantedBy: 'Needed by {date}',
  message: 'Message',
  sendRequest: 'Send request',
  updateAddress: 'Update for this country',
  requestGoods: 'Your goods',
  requestSent: 'Thank you. We have your request, number {number}, and will mail the quote to {email}.',
  requestsOff: 'This shop does not take requests for quotes. Please order at the checkout, or contact us.',
  tooMany: 'That was too many in a short time. Please try again in an hour.',

  title: 'Quote {number}',
  revision: 'Revision',
  date: 'Date',
  validUntil: 'Valid until',
  dueOn: 'Ships by',
  readyOn: 'Ready by',
  leadTime: 'Time to make',
  workingDays: '{count} working day|{count} working days',
  purchaseOrder: 'Purchase order',
  payment: 'Payment',
  onAccount: 'On account, within {count} day|On account, within {count} days',
  taxExemption: 'Tax exemption',
  deposit: 'Deposit on acceptance',
  balance: 'Balance later',
  approvalNote: 'You will be asked to approve the proof before we start making.',
  stockNote: 'Goods are set aside when you accept, and not before.',
  agreedRow: 'Agreed price',
  ownShipping: 'Shipping',
  answerOnline: 'Accept or answer this quote',
  download: 'Download PDF',
  goods: 'What is quoted',

  sent: 'These prices hold until {date}.',
  changes:
    'You have asked for changes, and we will be in touch. You can still accept the quote as it stands until {date}.',
  expired: 'This quote expired on {date}. You can ask us for a new one below.',
  outdated:
    'This quote is out of date, as its team list or the shop’s currency has changed. You can ask us for a new one below.',
  draft: 'We are revising this quote, and will mail you the new one.',
  declined: 'You have declined this quote. If you change your mind, you can ask us for a new one below.',
  withdrawn: 'We have withdrawn this quote. Please contact us if you still want the goods.',
  accepted: 'This quote has been accepted, and is now an order.',
  askedAgain: 'You have asked for a new quote, and we will be in touch.',
  replaced: 'Your link was for revision {old}. It has been replaced by revision {revision}, which is shown here.',
  viewOrder: 'View the order',
  lostTitle: 'This link does not open a quote',
  lostText:
    'It may be incomplete, or the quote may have been removed. Please use the link in our latest mail, or contact us.',

  acceptTitle: 'Accept',
  yourName: 'Your name',
  accept: 'Accept and order for {total}',
  askChanges: 'Ask for changes',
  askAgain: 'Ask for a new quote',
  sendMessage: 'Send to the shop',
  declineTitle: 'Decline',
  reason: 'Reason',
  decline: 'Decline the quote',
  revisedSince: 'The quote was revised after you opened it, so nothing was done. Please check it again.',
  notOpen: 'This quote can no longer be answered in that way.',
  shortOf: '{name}: {wanted} needed, {count} in stock',
  noLongerMade: '{name} is no longer sold',
  short:
    'We cannot supply all of this just now, so nothing was ordered. {what} We have been told, and will be in touch.',

  sentSubject: 'Quote {number} from {shop}',
  revisedSubject: 'Revised quote {number} from {shop}',
  sentTitle: 'Your quote',
  sentText:
    'Your quote comes to {total}, and its prices hold until {date}. You can accept it, decline it or ask for changes online.',
  viewQuote: 'View the quote',
  receivedSubject: 'We have your request for a quote at {shop}',
  receivedTitle: 'Request received',
  receivedText:
    'We have your request, number {number}, and will mail you the quote. If you did not ask for one, you can ignore this.',
  withdrawnSubject: 'Quote {number} from {shop} is withdrawn',
  withdrawnTitle: 'Quote withdrawn',
  requestedSubject: '{name} asks for a quote',
  requestedTitle: 'Request for a quote',
  changesSubject: '{name} asks for changes to quote {number}',
  changesTitle: 'Changes asked',
  declinedSubject: '{name} declined quote {number}',
  declinedTitle: 'Quote declined',
  shortSubject: '{name} could not accept quote {number}',
  shortTitle: 'Not enough in stock',
  openQuote: 'Open the quote',

  listQuoted: 'The team is on a quote. Reopening the list or changing a player means that the shop has to quote again.',

  staffStart: 'Start an order or quote',
  staffEditing: 'Your cart holds the goods of quote {number}. Add, change or remove them here, and then save.',
  staffSave: 'Save to quote {number}',
  staffStop: 'Drop these changes',
  staffOnly: 'Only staff who handle sales can do that.',
  staffStale:
    'The goods of this quote were changed by someone else, so yours were not saved. Drop these changes and open them again.',
  staffClosed: 'This quote has become an order, so your changes were not saved.',
  freeLine: 'It was added by our staff. Please contact us to order it again.',
};

export type QuotationPhrase = keyof typeof messages;

export const quotationText: Phrasebook<QuotationPhrase> = phrasebook('quotations', messages);
