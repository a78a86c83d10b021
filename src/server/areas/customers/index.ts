export { addCustomer, saveRecord, storedRecord } from './records';
export { customerIdOf, deleteCustomerIfUnused, linkAccount, lockCustomer, recordCustomer } from './store';
export { type CustomerTerms, termsOfCustomer, termsOfVisitor } from './terms';
