export { checkoutPartOf, clearCheckoutPart, priceCheckoutPart, sellerOf } from './checkout-part';
export { dispatchTermsOf } from './dispatch';
export { priceCart, priceGroups, problemsBesideStock, unitsIn } from './price';
export type { PricedCart, PricedGroup } from './priced';
export { quoteOn, type Terms, termsFor, termsOf } from './quote';
export { holdForOrder, moveCart, settleCart, settleReturned } from './settle';
export {
  cartHolding,
  clearShopGoods,
  deleteCart,
  deleteGroup,
  emptyCart,
  heldCartId,
  insertGroup,
  isOnQuotation,
  loadCart,
  loadShopGoods,
  lockCart,
  markRemoved,
  moveGroup,
  replaceGroup,
  rewriteGroup,
  storeQuantity,
  unmarkRemoved,
  withdrawGroup,
} from './store';
export { type StoreTerms, storeTermsFor, termsOfStoreItem } from './store-terms';
export { cartView, editableFields, groupView, viewCart } from './view';
export { wantsOf } from './wants';
