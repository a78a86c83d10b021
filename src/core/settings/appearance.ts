import { PAIRS, type PairId } from '../appearance/pairs';
import { choice, type Setting, section, shownAs, text, unpublished } from './setting';

export const HEADER_SECTION = 'Header and colour';
export const OWN_FONTS_SECTION = 'Your own fonts';

const pairNames = Object.fromEntries(Object.entries(PAIRS).map(([id, { name }]) => [id, name]));

function uploadedFont(label: string, help: string): Setting<string> & { reach: 'private' } {
  const rule = { test: (key: string) => /^([0-9a-f]{32})?$/.test(key), message: 'must be the key of an uploaded font' };
  return unpublished(shownAs({ kind: 'font' }, text(label, '', help, rule)));
}

export const appearanceSettings = {
  ...section('appearance', 'Typefaces', {
    typefaces: unpublished(
      shownAs(
        { kind: 'pair' },
        choice(
          'Pair of typefaces',
          'athletic',
          pairNames as Record<PairId, string>,
          'One font for headings, menus and buttons, and one for all other text.',
        ),
      ),
    ),
  }),
  ...section('appearance', HEADER_SECTION, {
    header_tone: unpublished(
      choice('Header', 'light', { light: 'Light', dark: 'Dark' }, 'A dark header needs a light logo, or none.'),
    ),
  }),
  ...section('appearance', OWN_FONTS_SECTION, {
    display_font: uploadedFont('Font for headings', 'Set in capitals. A bold, narrow one suits best.'),
    text_font: uploadedFont('Font for text', 'The regular weight, or a variable font.'),
    bold_text_font: uploadedFont('Font for bold text', 'The bold of your font for text. A variable font needs none.'),
  }),
};
