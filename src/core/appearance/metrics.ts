/** What pages need to know of a typeface before it has arrived. */
export interface FaceMetrics {
  /** In ems, as are all but `capitals`. */
  ascent: number;
  descent: number;
  /** The mean width of a character in running text. */
  prose: number;
  /** The widths of A to Z and of the space, in hundredths of an em. */
  capitals: readonly number[];
}

/** A face as pages set it. */
export interface Face extends FaceMetrics {
  family: string;
  /** Brings a tall or wide display face to the room that the layout has for it. */
  scale: number;
}

const CAPITALS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ ';
const SAMPLE =
  'the quick brown fox jumps over the lazy dog and the team ordered jerseys with names in three sizes for this season';
const TALLEST_CAPITAL = 0.73;
const WIDEST_MEAN_CAPITAL = 0.45;

interface Measured extends Pick<FaceMetrics, 'ascent' | 'descent'> {
  advances: Readonly<Record<string, number>>;
}

/** Null for a font that lacks any of A to Z. */
export function metricsOf({ ascent, descent, advances }: Measured): FaceMetrics | null {
  const widthOf = (character: string) =>
    advances[character] ?? advances[character.toUpperCase()] ?? (character === ' ' ? 0.25 : 0);
  const capitals = [...CAPITALS].map((capital) => Math.round(widthOf(capital) * 100));
  if (capitals.some((width) => width <= 0)) return null;
  const prose = [...SAMPLE].reduce((sum, character) => sum + widthOf(character), 0) / SAMPLE.length;
  return { ascent, descent, prose, capitals };
}

/** In ems. What is not a Latin letter is guessed at, on the wide side. */
export function widthInCapitals(text: string, { capitals }: Pick<FaceMetrics, 'capitals'>, scale = 1): number {
  const characters = [...text.toUpperCase().normalize('NFD').replace(/\p{M}/gu, '')];
  const widthOf = (character: string) => {
    const known = capitals[CAPITALS.indexOf(/[\d\p{P}]/u.test(character) ? 'H' : character)];
    if (known) return (known / 100) * scale;
    return /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Arabic}\p{sc=Hebrew}]/u.test(character) ? 0.78 : 1.05;
  };
  return characters.reduce((sum, character) => sum + widthOf(character), 0);
}

export function meanCapital(metrics: FaceMetrics): number {
  return widthInCapitals(SAMPLE, metrics) / SAMPLE.length;
}

export function displayScale(metrics: FaceMetrics, capHeight: number): number {
  const scale = Math.min(
    1,
    TALLEST_CAPITAL / (capHeight || TALLEST_CAPITAL),
    WIDEST_MEAN_CAPITAL / meanCapital(metrics),
  );
  return Math.round(scale * 100) / 100;
}
