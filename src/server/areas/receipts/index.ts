export { claimReceipt, closeReceipts, findReceipt, type Write } from './store';
