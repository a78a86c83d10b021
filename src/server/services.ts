// Pages may import only types from the server. These values reach them through the page scope.
export * as accounts from './areas/accounts';
export * as cart from './areas/cart';
export * as catalog from './areas/catalog';
export * as content from './areas/content';
export { withheldIds } from './areas/demo-data';
export { printDrawer } from './areas/lettering';
export * as notices from './areas/notices';
export * as orders from './areas/orders';
export * as reviews from './areas/reviews';
export * as searchEngines from './areas/search-engines';
export { receiveUpload } from './areas/uploads';
export { Refusal } from './platform/refusal';
export * as search from './search';
export { viewCheckout } from './views/checkout/checkout-page';
export { estimateTotals } from './views/checkout/quote-checkout';
export { storeDispatchDay } from './views/checkout/store-delivery';
export { viewFrame } from './views/content/frame';
export { viewPage } from './views/content/page';
export * as listing from './views/listing';
export { orderRefunds } from './views/orders/order-refunds';
export { offerProduct } from './views/products/offer-product';
export { relatedTiles, upsellTiles } from './views/products/suggest-products';
export { addressForm, renameAccount, saveAddressBook, savedAddressForm } from './workflows/accounts/edit-account';
export { eraseAccount } from './workflows/accounts/personal-data';
export { signOutElsewhere, turnOffTwoStep, turnOnTwoStep } from './workflows/accounts/secure-account';
export {
  askForLink,
  changePassword,
  finishSignIn,
  join,
  maySetUp,
  resetPassword,
  setUpOwner,
  signIn,
} from './workflows/accounts/sign-in';
export * as approvals from './workflows/approvals';
export { addToCart } from './workflows/cart/add-to-cart';
export { setQuantities } from './workflows/cart/change-cart';
export { orderAgain } from './workflows/cart/order-again';
export { setBump } from './workflows/checkout/order-bump';
export { placeOrder } from './workflows/checkout/place-order';
export { mayReturnToCart, returnToCart } from './workflows/checkout/return-to-cart';
export { refuseCouponGuess, refuseOrderFlood, updateCheckout } from './workflows/checkout/update-checkout';
export * as clubPages from './workflows/club-pages';
export { checkOutFirst } from './workflows/clubs/check-out-first';
export * as organiser from './workflows/organiser';
export { proceedToPayment, requireWayBack, startPayment, viewPayPage } from './workflows/payments/start-payment';
export * as quotations from './workflows/quotations';
export { ReviewRefusal, submitReview } from './workflows/reviews/submit-review';
export * as shopperChanges from './workflows/shopper-changes';
export { addStoreItem } from './workflows/store-orders/add-store-item';
export * as teams from './workflows/teams';
