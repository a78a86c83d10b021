import { phrasebook } from './wording';

export const kitText = phrasebook('kits', {
  choiceOf: '{part} {attribute}',
  sameSize: 'Same size',
  sameAsKit: 'Same as the kit',
  teamColor: 'Team’s',
  without: 'None',
  with: 'Yes',
  choose: 'Choose a {attribute} for “{part}”.',
  notMade: '“{part}” does not come in {choice}. Choose another.',
  soldOut: '“{name}” is sold out.',
  gone: '“{part}” is not available at the moment.',
  changed: 'A part of this kit is no longer sold.',
  unknownAnswer: 'Choose one of the options for “{label}”.',
  difference: 'Other size or colour',
  share: '{kit}: {part}',
  partOf: 'Part of',
  wearer: 'For',
  side: '{part}: {side}',
});

export type KitPhrase = keyof typeof kitText.messages;
