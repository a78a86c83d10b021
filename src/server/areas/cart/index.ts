export { dispatchTermsOf } from './dispatch';
export { priceCart, problemsBesideStock, unitsIn } from './price';
export type { PricedCart, PricedGroup } from './priced';
export { quoteOn, type Terms, termsOf } from './quote';
export { holdForOrder, moveCart, settleCart, settleReturned } from './settle';
export {
  cartHolding,
  deleteCart,
  deleteGroup,
  emptyCart,
  heldCartId,
  insertGroup,
  loadCart,
  lockCart,
  markRemoved,
  moveGroup,
  replaceGroup,
  rewriteGroup,
  storeQuantity,
  unmarkRemoved,
  withdrawGroup,
} from './store';
export { type StoreTerms, storeTermsFor } from './store-terms';
export { cartView, editableFields, groupView, viewCart } from './view';
export { wantsOf } from './wants';
