import type { FieldForm } from '../fields/model';
import { listLinkText, listText } from '../text/item-list';
import { rosterText } from '../text/roster';
import { teamListText } from '../text/team-list';
import type { Phrasebook, Wording } from '../text/wording';
import { speaksOfTeam } from './offered';

const STAND_INS: [Phrasebook, Phrasebook][] = [
  [rosterText, listText],
  [teamListText, listLinkText],
];

/** The shop's settings, worded for this product's roster: it speaks of items where there are no players. */
export function wordedFor<Worded extends Wording>(form: FieldForm, settings: Worded): Worded {
  if (speaksOfTeam(form, settings)) return settings;
  const text = { ...settings.text };
  for (const [{ area }, standIn] of STAND_INS) {
    for (const [key, builtIn] of Object.entries(standIn.messages)) {
      text[`${area}.${key}`] = settings.text[`${standIn.area}.${key}`] ?? builtIn;
    }
  }
  return { ...settings, text };
}
