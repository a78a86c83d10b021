import { GOLD, INK, RED, WHITE } from './colors';
import { letters } from './lettering';
import { bothSides, clip, fill, line, mirrored, oval, place, svgDocument, times } from './svg';

const SHIELD = mirrored('M0 -112Q44 -90 88 -92L88 10C88 62 44 96 0 116');
const STAR = 'M0 -10L2.9 -3.6L9.5 -3.1L4.5 1.5L5.9 8.1L0 4.7L-5.9 8.1L-4.5 1.5L-9.5 -3.1L-2.9 -3.6Z';
const DISC = oval(0, 0, 102);
const HEXAGON = 'M0 -114L94 -62V62L0 114L-94 62V-62Z';

const badge = (shape: string, ground: string, border: string, device: string): string =>
  line(shape, '#000', 16, 0.2) + fill(shape, ground) + clip(shape, device) + line(shape, border, 9);

export const star = (x: number, y: number, scale: number, color: string): string =>
  place(fill(STAR, color), x, y, scale);

export const TEAMS = {
  hawks: {
    name: 'RIVER HAWKS',
    badge: (): string =>
      badge(
        SHIELD,
        INK,
        WHITE,
        bothSides(fill('M10 4L74 -34L70 -12L14 20ZM14 26L66 -2L60 18L16 40ZM17 46L55 27L48 44L18 58Z', RED)) +
          fill('M-13 -12Q-12 -34 6 -33Q22 -32 25 -17L12 -19L10 -8L13 44L0 88L-13 44Z', WHITE) +
          fill('M2 -27L12 -25L5 -22Z', INK) +
          fill(letters('RIVER HAWKS', -52, 29, { fit: 140 }), WHITE),
      ),
  },
  harbor: {
    name: 'HARBOR CITY',
    badge: (): string =>
      badge(
        DISC,
        '#14224a',
        GOLD,
        line('M0 -26V50M-20 -14H20M-42 16Q-34 50 0 52Q34 50 42 16', WHITE, 9) +
          line(oval(0, -34, 8), WHITE, 6) +
          bothSides(fill('M30 22L46 2L54 26Z', WHITE) + star(72, 6, 1.1, GOLD)) +
          fill(letters('HARBOR CITY', -58, 27, { arch: 330 }) + letters('1924', 85, 24), GOLD),
      ),
  },
  summit: {
    name: 'SUMMIT',
    badge: (): string =>
      badge(
        HEXAGON,
        '#0d4630',
        WHITE,
        fill(oval(38, -46, 19), GOLD) +
          fill('M-78 22L-18 -66L16 -14L34 -34L78 22Z', WHITE) +
          fill('M-18 -66L-10 -22L-24 -8L-6 22H40Z', '#a9c4b6') +
          fill(letters('SUMMIT', 64, 42), WHITE) +
          star(0, 85, 1, GOLD),
      ),
  },
  foundry: {
    name: 'FOUNDRY',
    badge: (): string =>
      badge(
        SHIELD,
        '#5e1224',
        GOLD,
        times(4, (index) => line(`M${index * 44 - 66} -40V120`, '#000', 22, 0.22)) +
          fill('M12 -36L-34 34H-4L-14 92L36 12H5Z', GOLD) +
          fill(letters('FOUNDRY', -48, 38), WHITE),
      ),
  },
};

export type Team = keyof typeof TEAMS;

/** At scale 1 a crest is about 200 units across. */
export const crest = (team: Team, x: number, y: number, scale: number): string =>
  place(TEAMS[team].badge(), x, y, scale);

/** As a club would send it: cut out, and large enough to print. */
export const crestAlone = (team: Team): string => svgDocument(1000, 1250, crest(team, 500, 615, 4.9));
