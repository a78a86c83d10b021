import { ALPHABETS, smallLettersOf } from '~/core/lettering/alphabets';
import { outsideRanges } from '~/core/lettering/fonts';
import type { OwnFont } from '~/core/lettering/model';

export interface Gap {
  name: string;
  /** Those that the font lacks. */
  capitals: string[];
  small: string[];
  lacksAllCapitals: boolean;
  lacksAllSmall: boolean;
}

/** What a font lacks of each alphabet, which may be nothing. */
export function gapsOf({ ranges }: OwnFont): Gap[] {
  return ALPHABETS.map(({ name, characters }) => {
    const allSmall = smallLettersOf(characters);
    const [capitals, small] = [outsideRanges(characters, ranges), outsideRanges(allSmall, ranges)];
    return {
      name,
      capitals,
      small,
      lacksAllCapitals: capitals.length === characters.length,
      lacksAllSmall: small.length === allSmall.length,
    };
  });
}
