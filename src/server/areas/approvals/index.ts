export { addProofAnswer, proofAnswersOf } from './store';
