import type { FaceMetrics } from './metrics';

/** A face that devices have. Its widths are the means that `metrics.ts` takes. */
interface DeviceFace {
  regular: string[];
  bold: string[];
  prose: number;
  boldProse: number;
  boldCapital: number;
}

const DEVICE_FACES: DeviceFace[] = [
  {
    regular: ['Arial', 'Liberation Sans'],
    bold: ['Arial Bold', 'Arial-BoldMT', 'Liberation Sans Bold'],
    ...{ prose: 0.4476, boldProse: 0.4826, boldCapital: 0.6038 },
  },
  { regular: ['Roboto'], bold: ['Roboto Bold', 'Roboto-Bold'], prose: 0.4478, boldProse: 0.4539, boldCapital: 0.5579 },
  { regular: ['DejaVu Sans'], bold: ['DejaVu Sans Bold'], prose: 0.5114, boldProse: 0.5766, boldCapital: 0.6703 },
];

/** Other scripts may be missing from the real face for good, and should then not be shrunk. */
const LATIN = 'U+0-24F,U+2000-206F,U+20AC';
/** How much wider than its regular a text face's semibold runs. */
const BOLDER = 1.04;

/** Device faces stretched to a real face's measures, so that nothing moves when it takes their place. */
export interface StandIns {
  families: string[];
  css: string;
}

type Heights = Pick<FaceMetrics, 'ascent' | 'descent'>;

export const percent = (share: number): string => `${Math.round(share * 1000) / 10}%`;

function standIn(family: string, names: string[], weight: number, size: number, { ascent, descent }: Heights): string {
  const sources = names.map((name) => `local("${name}")`).join();
  const heights = `ascent-override:${percent(ascent / size)};descent-override:${percent(descent / size)};line-gap-override:0%`;
  return `@font-face{font-family:"${family}";src:${sources};font-weight:${weight};size-adjust:${percent(size)};${heights};unicode-range:${LATIN}}`;
}

function standIns(role: string, rulesOf: (family: string, device: DeviceFace) => string): StandIns {
  const familyOf = ({ regular }: DeviceFace) => `${role} in ${regular[0]}`;
  return {
    families: DEVICE_FACES.map(familyOf),
    css: DEVICE_FACES.map((device) => rulesOf(familyOf(device), device)).join(''),
  };
}

export function displayStandIns(heights: Heights, meanCapital: number): StandIns {
  return standIns('Display', (family, { bold, boldCapital }) =>
    standIn(family, bold, 700, meanCapital / boldCapital, heights),
  );
}

export function textStandIns(face: Heights & Pick<FaceMetrics, 'prose'>): StandIns {
  return standIns(
    'Text',
    (family, device) =>
      standIn(family, device.regular, 400, face.prose / device.prose, face) +
      standIn(family, device.bold, 600, (face.prose * BOLDER) / device.boldProse, face),
  );
}
