export { quotationByLink } from '../../areas/quotations';
export { openQuotationsFor } from '../../views/quotations/list-quotations';
export { quotationPage } from '../../views/quotations/quotation-page';
export { acceptQuotation, replyToQuotation } from './answer-quotation';
export { requestPage, requestQuotation } from './request-quotation';
export { actOnCart, cartQuoting } from './staff-cart';
