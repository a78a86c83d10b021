import type { PrintArea } from '~/core/lettering/model';
import * as art from '../artwork';

/** An area where the artwork would have it: the centre and size, in the units of the drawing. */
export type AreaPlan = Partial<PrintArea> &
  Pick<PrintArea, 'fieldId' | 'label'> & { box: [x: number, y: number, width: number, height: number] };

/** A demo product as it comes to the press. Its gallery's pictures are lettered already, so these are drawn apart. */
export interface Blank {
  slug: string;
  /** The real length of one unit of its drawing. */
  unitMm: number;
  /** Its colourway, if it comes in only one. */
  only?: art.Color;
  designs?: { fieldId: string; labels: string[] };
  draw(kit: art.Colorway, back: boolean, design: string | null): art.Drawing;
  front: AreaPlan[];
  back?: AreaPlan[];
}

const name = { fieldId: 'player_name', label: 'Player name', sample: 'Your name' };
const number = { fieldId: 'player_number', label: 'Player number', sample: '00' };

const PATTERNS = { Stripes: 'stripes', Hoops: 'hoops', Sash: 'sash' } as const;

const JERSEY: Blank = {
  slug: 'adult-basketball-jersey',
  unitMm: 0.8,
  draw: (kit, back) => art.basketballJersey(kit, { back, blank: true }),
  front: [
    { fieldId: 'team_name', label: 'Team name', sample: 'Your team', box: [0, 590, 500, 94], arch: 7, outlineMm: 4 },
    { ...number, label: 'Front number', box: [0, 830, 400, 250], outlineMm: 7 },
    { fieldId: 'crest', label: 'Crest', kind: 'artwork', box: [156, 438, 112, 112] },
  ],
  back: [
    { ...name, box: [0, 470, 425, 81], arch: 6, outlineMm: 3.5 },
    { ...number, label: 'Back number', box: [0, 770, 475, 319], outlineMm: 9 },
  ],
};

export const BLANKS: Blank[] = [
  JERSEY,
  { ...JERSEY, slug: 'youth-basketball-jersey', unitMm: 0.6 },
  {
    slug: 'custom-football-shirt',
    unitMm: 0.85,
    designs: { fieldId: 'design', labels: Object.keys(PATTERNS) },
    draw: (kit, back, design) =>
      art.shirt(kit, { back, blank: true, match: true, pattern: PATTERNS[design as keyof typeof PATTERNS] }),
    front: [
      {
        fieldId: 'sponsor',
        label: 'Sponsor',
        sample: 'Sponsor',
        box: [0, 655, 424, 71],
        font: 'sprint',
        inkFieldId: 'sponsor_color',
        outlineMm: 2.5,
      },
    ],
    back: [
      { ...name, box: [0, 436, 424, 65], font: 'block', arch: 4, outlineMm: 2.5 },
      { ...number, box: [0, 625, 424, 235], font: 'block', outlineMm: 7 },
    ],
  },
  {
    slug: 'team-hoodie',
    unitMm: 0.9,
    draw: (kit) => art.hoodie(kit, { blank: true }),
    front: [
      {
        fieldId: 'chest_text',
        label: 'Chest lettering',
        sample: 'Your team',
        box: [0, 680, 489, 89],
        font: 'varsity',
        inkFieldId: 'twill',
        arch: 7,
        outlineMm: 3,
      },
      { fieldId: 'crest', label: 'Crest', kind: 'artwork', box: [160, 540, 150, 150] },
      { fieldId: 'initials', label: 'Cuff initials', sample: 'ABC', box: [419, 1243, 61, 27], outlineMm: 0 },
    ],
  },
  {
    slug: 'personalised-gym-towel',
    unitMm: 0.7,
    only: 'navy',
    draw: (kit) => art.towel(kit, ''),
    front: [
      {
        fieldId: 'towel_name',
        label: 'Name',
        sample: 'Your name',
        box: [0, 860, 443, 86],
        font: 'sprint',
        inkFieldId: 'thread',
        capitals: false,
        outlineMm: 0,
      },
    ],
  },
];
