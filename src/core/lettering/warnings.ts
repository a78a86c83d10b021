import type { Say } from '../text/wording';
import { missingCharacters } from './layout';
import type { Print, TextPrint } from './proof';
import { coarsenessOf } from './resolution';
import type { Typeface } from './typeface';

/** One sentence for each text that cannot be printed whole. A print whose font has yet to come is passed over. */
export function missingWarnings(
  prints: readonly TextPrint[],
  typefaceFor: (print: TextPrint) => Typeface | null,
  say: Say<'missing'>,
): string[] {
  const warnings = prints.flatMap((print) => {
    const typeface = typefaceFor(print);
    const missing = typeface ? missingCharacters(print.text, typeface) : [];
    return missing.length > 0 ? say('missing', { text: print.text, characters: missing.join(' ') }) : [];
  });
  return [...new Set(warnings)];
}

/** What is printed, but perhaps not as the shopper hopes: their artwork's few pixels, and capitals that have two spellings. */
export function printAdvice(prints: readonly Print[], say: Say<'coarse' | 'capitals'>): string[] {
  const advice = prints.flatMap((print) => {
    if (print.kind === 'text')
      return print.otherwise ? say('capitals', { text: print.text, other: print.otherwise }) : [];
    const coarseness = print.kind === 'artwork' && coarsenessOf(print);
    return coarseness ? say('coarse', { ...coarseness }) : [];
  });
  return [...new Set(advice)];
}
