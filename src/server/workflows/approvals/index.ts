export { proofPage } from '../../views/orders/proof-page';
export { answerProof } from './answer-proof';
