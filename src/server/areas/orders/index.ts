export { BALANCE_DUE } from './balance';
export { lockOrder, requireOrder, setPaymentMethod } from './change-order';
export {
  addChange,
  changeByKey,
  changesOf,
  closePayment,
  firstSold,
  reopenPayment,
  rewriteOrder,
  stopAwaitingPayment,
} from './changes';
export { checkKey, hasCommand, isRepeat } from './commands';
export { type Contact, giveOrder, renewLink, setContact, wasPlacedSignedIn } from './contact';
export { createOrder, type NewOrder } from './create-order';
export { addCredit, CHANGE_KEY, confirmCredit, creditsOf, deleteCredit, isOfChange } from './credits';
export { accountOrder, browsersOf, claimOrders, listAccountOrders, orderIdsOf } from './customers';
export { describeOrder } from './describe-order';
export { discardDraft, loadDraft, saveDraft } from './drafts';
export { ordersToAnonymise, unmarkOrder } from './erasure';
export { checkoutState, lastOrderOf, orderByCheckoutKey, orderById, orderByLink, ordersById } from './find-orders';
export { flagOrder, flagOrderOnce, openFlags, resolveFlags, withdrawFlags } from './flags';
export {
  gatheredIn,
  gatheringOrderIds,
  gatheringSince,
  gatheringStores,
  joinRound,
  leaveRound,
  stopGathering,
} from './gathering';
export { addNote, type Cause, orderHistory, recordEvent } from './history';
export { rewriteDetails } from './rewrite-details';
export { indexOrder } from './search-index';
export { sellerOf } from './seller';
export { addShipment, leaveShipment, setDelivered, setTracking } from './shipments';
export { attributionOfOrder, claimPurchaseReport, recordSource } from './sources';
export {
  fixDispatchDay,
  raiseRevision,
  saveStanding,
  setDispatchDay,
  setDispatchTerms,
  setMoments,
} from './standing';
export type { OrderEvent } from './tables';
export { followDueDay, holdForBalance, ordersToRemind, putOnTerms, saveTerms, setDueDay, takeReminder } from './terms';
export { recordTransferReminder, setTransferDay, transferRemindedAt, transfersDueBy } from './transfer-terms';
export { checkLines, putInProduction, resolvePicks, saveCharges, saveUnits, takeUnits } from './units';
export { moveWaitingOrders, waitingOrders, wasPlacedFrom } from './waiting-orders';
