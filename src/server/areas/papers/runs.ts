import bidiFactory from 'bidi-js';
import type { Font } from 'fontkit';

const bidi = bidiFactory();

/** Characters that are set together, in one font. */
export interface Run {
  text: string;
  font: Font;
}

const LEFTWARD_SCRIPT = /[\p{sc=Hebrew}\p{sc=Arabic}]/u;
const isLeftwardLetter = (text: string) => ['R', 'AL'].includes(bidi.getBidiCharTypeName(text));

/** Whether a paragraph reads from the right, which its first letter decides. */
export function readsLeftward(paragraph: string): boolean {
  return isLeftwardLetter(/\p{L}/u.exec(paragraph)?.[0] ?? 'a');
}

/** Joins a line's letters into runs, in the order in which they stand from left to right. */
export function runsOf(letters: readonly Run[], leftward: boolean): Run[] {
  const line = letters.map(({ text }) => text).join('');
  const levels =
    leftward || LEFTWARD_SCRIPT.test(line) ? bidi.getEmbeddingLevels(line, leftward ? 'rtl' : 'ltr').levels : [];
  const runs: (Run & { level: number; joins: boolean })[] = [];
  let at = 0;
  for (const { text, font } of letters) {
    const level = levels[at] ?? 0;
    at += text.length;
    // A font turns a run round by its script alone, so what goes against its script, as Arabic digits do, is set singly.
    const joins = level % 2 === 1 ? isLeftwardLetter(text) : !LEFTWARD_SCRIPT.test(text);
    const last = runs.at(-1);
    if (joins && last?.joins && last.font === font && last.level === level) last.text += text;
    else runs.push({ text: (level % 2 === 1 && bidi.getMirroredCharacter(text)) || text, font, level, joins });
  }
  return reordered(runs, 0);
}

/** Rule L2 of the Unicode bidirectional algorithm: each odd level is reversed, with all that lies within it. */
function reordered<Item extends { level: number }>(items: Item[], level: number): Item[] {
  const stretches: Item[][] = [];
  for (const item of items) {
    const last = stretches.at(-1);
    if (item.level > level && last?.[0] && last[0].level > level) last.push(item);
    else stretches.push([item]);
  }
  if (level % 2 === 1) stretches.reverse();
  return stretches.flatMap((stretch) => (stretch[0]?.level === level ? stretch : reordered(stretch, level + 1)));
}
