import { inputName } from '~/core/fields/answers';
import { isOwnFont, outsideRanges } from '~/core/lettering/fonts';
import { missingCharacters } from '~/core/lettering/layout';
import type { FontId, Lettering } from '~/core/lettering/model';
import { printedText } from '~/core/lettering/proof';
import type { ShownAnswer } from '~/core/pricing/model';
import { letteringText } from '~/core/text/lettering';
import { translator } from '~/core/text/wording';
import type { Context } from '../../platform/context';
import { builtInTypeface, GREEK_OR_CYRILLIC } from './built-in-fonts';

type Typed = Pick<ShownAnswer, 'fieldId' | 'unit' | 'text'>;

/** An answer, as it would be printed, with the characters that its font lacks. */
export interface Unprintable extends Typed {
  characters: string;
}

/** Every built-in font has these, so most texts are passed with no font read. */
const PLAIN = /^[ -~]*$/;

export function lackedBy(font: FontId, text: string, { fonts }: Pick<Lettering, 'fonts'>): string[] {
  if (isOwnFont(font)) return outsideRanges(text, fonts?.find(({ id }) => id === font)?.ranges ?? '');
  return PLAIN.test(text) ? [] : missingCharacters(text, builtInTypeface(font, GREEK_OR_CYRILLIC.test(text)));
}

export function unprintableIn(lettering: Lettering | null | undefined, answers: readonly Typed[]): Unprintable[] {
  if (!lettering) return [];
  const areas = lettering.sides.flatMap((side) => side.areas).filter(({ kind }) => kind === 'text');
  return answers.flatMap(({ fieldId, unit, text: typed }) => {
    for (const area of areas.filter((each) => each.fieldId === fieldId)) {
      const text = printedText(typed, area, lettering);
      const characters = lackedBy(area.font, text, lettering).join(' ');
      if (characters) return { fieldId, unit, text, characters };
    }
    return [];
  });
}

/** Why each answer that cannot be printed cannot be ordered, by input name. */
export function unprintableErrors(
  { settings }: Context,
  lettering: Lettering | null | undefined,
  answers: readonly Typed[],
): Record<string, string> {
  const errors = unprintableIn(lettering, answers).map(({ fieldId, unit, text, characters }) => [
    inputName(fieldId, unit),
    translator(letteringText, settings)('missing', { text, characters }),
  ]);
  return Object.fromEntries(errors);
}
