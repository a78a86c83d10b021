import barlow from '@fontsource/barlow-condensed/files/barlow-condensed-latin-700-normal.woff2?url';
import chakra from '@fontsource/chakra-petch/files/chakra-petch-latin-700-normal.woff2?url';
import oswald from '@fontsource/oswald/files/oswald-latin-600-normal.woff2?url';
import slab from '@fontsource/roboto-slab/files/roboto-slab-latin-700-normal.woff2?url';
import figtree from '@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2?url';
import plex from '@fontsource-variable/ibm-plex-sans/files/ibm-plex-sans-latin-wght-normal.woff2?url';
import inter from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?url';
import source from '@fontsource-variable/source-sans-3/files/source-sans-3-latin-wght-normal.woff2?url';
import type { Look } from '~/core/appearance/look';

const FILES = {
  athletic: { display: barlow, text: inter },
  stadium: { display: oswald, text: figtree },
  varsity: { display: slab, text: source },
  circuit: { display: chakra, text: plex },
};

export function fontsToPreload({ firstFonts }: Look): string[] {
  return [...new Set(firstFonts.map((font) => ('url' in font ? font.url : FILES[font.pair][font.role])))];
}
