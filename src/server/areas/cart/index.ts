export { dispatchTermsOf } from './dispatch';
export { priceCart, unitsIn } from './price';
export type { PricedCart, PricedGroup } from './priced';
export { quoteOn, type Terms, termsOf } from './quote';
export { holdForOrder, moveCart, settleCart, settleReturned } from './settle';
export {
  cartHolding,
  emptyCart,
  insertGroup,
  loadCart,
  lockCart,
  markRemoved,
  replaceGroup,
  rewriteGroup,
  storeQuantity,
  unmarkRemoved,
  withdrawGroup,
} from './store';
export { cartView, editableFields, groupView, viewCart } from './view';
