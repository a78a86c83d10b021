export { quotationByLink } from '../../areas/quotations';
export { quotationPage } from '../../views/quotations/quotation-page';
export { acceptQuotation, replyToQuotation } from './answer-quotation';
export { requestPage, requestQuotation } from './request-quotation';
export { actOnCart, cartQuoting } from './staff-cart';
