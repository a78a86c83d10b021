import { type Phrasebook, phrasebook } from './wording';

const messages = {
  player: 'Player',
  squad: 'Squad',
  crest: 'Club crest',
};

export type ClubPhrase = keyof typeof messages;

export const clubText: Phrasebook<ClubPhrase> = phrasebook('clubs', messages);
