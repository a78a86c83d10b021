import { type Phrasebook, phrasebook } from './wording';

const messages = {
  pleaseApprove: 'Please check the proof. We start making once you have approved it.',
  checkProof: 'Check the proof',
};

export const approvalText: Phrasebook<keyof typeof messages> = phrasebook('approvals', messages);
