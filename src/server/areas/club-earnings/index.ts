export { followEarnings } from './follow-earnings';
export { addPayout, lockAccount, markUndone, openEarnings, paidEarnings, payoutsOf } from './payouts';
