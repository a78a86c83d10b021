export { environmentMailServer, type MailHealth, mailHealth, mailServerName, whyMailIsStuck } from './health';
export { listMail, MAIL_FILTERS, type MailSummary, mailPage, readMail } from './inspect';
export { mayBeReminded } from './overtaken';
export { endPauses, queueTest, retryMail } from './queue';
export { isBeingRetried } from './retrying';
export { mailSender } from './send';
export {
  announceShipment,
  announceTracking,
  requestReview,
  withdrawReviewRequest,
  withdrawShipmentMail,
} from './shipment';
