export { shopperForm } from '../../views/orders/shopper-form';
export { changePage } from './change-page';
export { saveChange } from './save-change';
export { sendMessage } from './send-message';
export { shopperOptions } from './shopper-options';
