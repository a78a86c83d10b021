import { type Phrasebook, phrasebook } from './wording';

const messages = {
  taken: 'Number {number} is taken in {squad}.',
  free: 'This one is free: {numbers}.|These are free: {numbers}.',
  noneFree: 'Please ask the club which number to use.',
};

export const squadNumberText: Phrasebook<keyof typeof messages> = phrasebook('squadNumbers', messages);
