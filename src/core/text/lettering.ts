import { phrasebook } from './wording';

export const letteringText = phrasebook('lettering', {
  side: '{side}: {prints}',
  blankSide: '{side}: nothing printed',
  preview: 'Live preview',
  proof: 'Proof',
  proofOf: 'Proof of {name}',
  proofRange: '{first}–{last} of {total}',
  previousProofs: 'Previous proofs',
  nextProofs: 'Next proofs',
  unit: 'Item {number}',
  units: 'Items {number}–{last}',
  unitOf: 'Item {number} of {total}',
  previousUnit: 'Previous item',
  nextUnit: 'Next item',
  sample: 'Sample lettering. Yours appears as you type.',
  hide: 'Hide the preview',
  missing: 'Our lettering has no {characters}, so “{text}” cannot be printed as it is. Please spell it another way.',
  missingOnOrder: 'Our lettering has no {characters}, so “{text}” cannot be printed. Please send us another spelling.',
  capitals: 'This is printed as {text}. For {other}, type it that way, in capitals.',
  whichCapitals: 'Printed as {text}.',
  useCapitals: 'Print {other} instead',
  coarse:
    '“{name}” is only {pixels} pixels wide, and will look blurred at {mm} mm. One of {needed} pixels or more prints sharply.',
  noPicture: 'The picture could not be loaded. What you type is still printed.',
  unavailable: 'The lettering could not be loaded. What you type is still printed.',
});
