export {
  deadlineOf,
  dropDeadline,
  extendDeadline,
  passedDeadlines,
  setDeadline,
  takePassedDeadline,
  takeReminders,
} from './deadlines';
export { disputesOf, disputesWith, saveDispute, standsAgainstShop } from './disputes';
export { holdsMoney, holdsWrongAmount, type Ledger, ledgerOf, leftOf, nextCheck, paymentFacts } from './ledger';
export { isLoss, recountLoss } from './losses';
export {
  acceptWrongAmounts,
  addPayment,
  advancePayment,
  checkOpenPaymentsSoon,
  checkPaymentAt,
  hasBeenPaidBy,
  paymentKnownAs,
  paymentsOf,
  paymentsToCheck,
} from './payments';
export { type DisputeReport, ProviderError, type RefundReport, type Report } from './provider';
export { providers } from './providers';
export { addRefund, changeRefundKey, giveUpRefund, isOfChange, isUnderWay, refundsOf, updateRefund } from './refunds';
export type { Dispute, Payment, Refund, RefundProgress } from './tables';
