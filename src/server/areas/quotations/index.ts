export { describeProposal, paperOf, writeDay } from './describe';
export { goodsEditOf, setGoodsEdit } from './edits';
export { quotationHistory, recordQuotationEvent } from './history';
export { goodsMarkOf, openProposal, stateOf, today } from './state';
export {
  deleteQuotation,
  insertQuotation,
  lastQuotationBy,
  lockQuotation,
  NO_QUOTATION,
  quotationById,
  quotationByLink,
  quotationIdOfOrder,
  quotationIdsOf,
  requireQuotation,
  updateQuotation,
} from './store';
