import { wordSet } from './fold';

export const YES: ReadonlySet<string> = wordSet('yes y x true 1 ✓ ✔ ja j oui si sim wahr vrai');
export const NO: ReadonlySet<string> = wordSet('no n false 0 - nein non nao nee falsch faux');
