import { type Phrasebook, phrasebook } from './wording';

const messages = {
  pleaseApprove: 'We start making your order once you have approved its proof.',
  pleaseApproveAgain:
    '{count} item is new or has changed. Please check its proof, so that we can make it.|{count} items are new or have changed. Please check their proofs, so that we can make them.',
  checkProof: 'Check the proof',
  seeProof: 'See the proof',
  weAreChanging: 'You asked for changes to the proof. We will send you a new one.',

  orderNumber: 'Order #{number}',
  title: 'Check your proof',
  intro: 'Look at every spelling, number, size and colour, as we make exactly what you approve.',
  backToOrder: 'Back to your order',
  item: 'Item {number}',
  items: 'Items {number} to {last}',
  pageOf: 'Page {page} of {pages}',
  previous: 'Previous',
  next: 'Next',
  toAnswer: 'Go to your answer',
  answerTitle: 'Your answer',
  name: 'Your name',
  approveHelp: 'This approves {count} item.|This approves all {count} items.',
  approve: 'Approve the proof',
  declineTitle: 'Something is not right',
  note: 'What should we change?',
  decline: 'Ask for changes',
  changeYourself: 'Or correct a name, number or size yourself',

  approved: 'Thank you. The proof is approved.',
  declined: 'Thank you. We will look at your changes and send you a new proof.',
  nothingWaits: 'Nothing waits for your approval any more, so your answer was not recorded.',
  stale: 'The order has changed since you opened this page, so your answer was not recorded. Here is the new proof.',
  nameMissing: 'Please enter your name.',
  nameTooLong: 'A name can have at most {name} characters.',
  noteMissing: 'Please tell us what to change.',
  noteTooLong: 'Please use at most {note} characters.',
  noteUnsent:
    'You wrote something under “What should we change?”. Send it with “Ask for changes”, or clear it to approve.',
  tooOften: 'You have asked for changes several times today. Please wait for our reply.',

  approvedTitle: 'The proof is approved',
  approvedBy: '{name} approved it on {date}.',
  declinedBy:
    '{name} asked for changes on {date}. We will send you a new proof, or you can approve this one after all.',
  unaskedTitle: 'There is nothing to approve',
  unaskedText: 'This order does not wait for your approval.',
  cancelledText: 'This order is cancelled.',
  newsApproved: '{name} approved the proof',
  newsDeclined: '{name} asked for changes to the proof',

  readySubject: 'Please approve the proof of your order #{number} at {shop}',
  approvedSubject: 'The proof of your order #{number} at {shop} is approved',
  approvedMail:
    '{name} approved revision {revision} of the proof, for {count} item.|{name} approved revision {revision} of the proof, for {count} items.',
  ownerApprovedSubject: 'Proof approved: order #{number}',
  ownerDeclinedSubject: 'Changes asked for: the proof of order #{number}',
};

export type ApprovalPhrase = keyof typeof messages;

export const approvalText: Phrasebook<ApprovalPhrase> = phrasebook('approvals', messages);
