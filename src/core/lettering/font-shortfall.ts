import { DIGITS, LATIN_CAPITALS } from './alphabets';
import type { UsableField } from './fields';
import { outsideRanges } from './fonts';
import type { OwnFont, PrintArea } from './model';
import { printedText } from './proof';

/** Tells the owner what a font cannot print of a field's ordinary answers. Null when it prints them all. */
export function fontShortfall(
  { name, ranges }: OwnFont,
  area: Pick<PrintArea, 'capitals'>,
  { label, options, numeric }: UsableField,
): string | null {
  const lacked = (text: string) => outsideRanges(text, ranges);
  const named = (all: string, words: string) => (lacked(all).length === all.length ? words : lacked(all).join(' '));
  const refused = `Shoppers cannot order any “${label}” that needs them.`;
  const told = (lacks: string, cure = 'Choose another font.') => lacks && `${name} has no ${lacks}. ${refused} ${cure}`;

  if (options.length > 0)
    return told(lacked(options.map((each) => printedText(each, area, {})).join('')).join(' ')) || null;
  if (numeric) return told(named(DIGITS, 'digits')) || null;
  const small = area.capitals ? '' : named(LATIN_CAPITALS.toLowerCase(), 'small letters');
  return (
    told(named(LATIN_CAPITALS, 'letters from A to Z')) ||
    told(small, 'Turn on “Print in capitals”, or choose another font.') ||
    null
  );
}
