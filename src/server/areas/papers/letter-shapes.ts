import { frameOf } from '~/core/lettering/frame';
import { type Outlines, setText } from '~/core/lettering/layout';
import { HEX_COLOR } from '~/core/lettering/model';
import type { TextPrint } from '~/core/lettering/proof';
import { typefaceOf } from '../lettering';
import type { Sheet } from './sheet';

/** Whole numbers of this many to the millimetre keep a team's outlines small. */
const GRID = 10;

/** Draws a text's outlines in millimetres around the origin. False if its font is gone. */
export type LetterDrawer = (print: TextPrint) => Promise<boolean>;

/** Each text is stored once, as a form that any page can show, so a team's name costs the same on 500 shirts as on one. */
export function letterDrawer({ ctx, doc }: Sheet): LetterDrawer {
  const forms = new Map<string, { name: string; ref: PDFKit.PDFKitReference }>();
  return async (print) => {
    const key = JSON.stringify(print);
    let form = forms.get(key);
    if (!form) {
      const typeface = await typefaceOf(ctx, print.area.font, print.text);
      if (!typeface) return false;
      const { x, y, width, height } = frameOf(print.area);
      const ref = doc.ref({
        Type: 'XObject',
        Subtype: 'Form',
        BBox: [x, y, x + width, y + height].map((mm) => mm * GRID),
        Matrix: [1 / GRID, 0, 0, 1 / GRID, 0, 0],
        Resources: {},
      });
      ref.end(painted(print, setText(print.text, print.area, typeface)));
      form = { name: `Letters${forms.size}`, ref };
      forms.set(key, form);
    }
    doc.page.xobjects[form.name] = form.ref;
    doc.addContent(`/${form.name} Do`);
    return true;
  };
}

/** As `drawText` paints them: the outline under the fill, and a dashed box for a character that the font lacks. */
function painted({ area, ink }: TextPrint, { d, gaps, capitalMm }: Outlines): string {
  const letters = pathOf(d);
  const dash = Math.ceil((capitalMm / 14) * GRID);
  return [
    letters &&
      area.outlineMm > 0 &&
      `1 j ${(area.outlineMm * 2 * GRID).toFixed(1)} w ${rgb(ink.outline)} RG ${letters} S`,
    letters && `${rgb(ink.fill)} rg ${letters} f`,
    gaps && `${dash} w [${dash * 2}] 0 d ${rgb(ink.fill)} RG ${pathOf(gaps)} S`,
  ]
    .filter(Boolean)
    .join('\n');
}

function rgb(color: string): string {
  const hex = HEX_COLOR.test(color) ? color : '#000000';
  return [1, 3, 5].map((at) => (Number.parseInt(hex.slice(at, at + 2), 16) / 255).toFixed(3)).join(' ');
}

/** A PDF has only cubic curves, so each quadratic one is raised to its equal. */
function pathOf(d: string): string {
  const whole = (...numbers: number[]) => numbers.map((mm) => Math.round(mm * GRID)).join(' ');
  let [x0, y0] = [0, 0];
  const steps = Array.from(d.matchAll(/([MLQZ])([^MLQZ]*)/g), ([, command, numbers = '']) => {
    if (command === 'Z') return 'h';
    const [a = 0, b = 0, x = a, y = b] = numbers.split(' ').map(Number);
    const step =
      command === 'Q'
        ? `${whole((x0 + 2 * a) / 3, (y0 + 2 * b) / 3, (x + 2 * a) / 3, (y + 2 * b) / 3, x, y)} c`
        : `${whole(x, y)} ${command === 'M' ? 'm' : 'l'}`;
    [x0, y0] = [x, y];
    return step;
  });
  return steps.join(' ');
}
