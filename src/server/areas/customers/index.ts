export { customerIdOf, linkAccount, lockCustomer, recordCustomer } from './store';
export { type CustomerTerms, termsOfCustomer } from './terms';
