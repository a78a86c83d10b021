import type { Paper } from '~/core/papers/paper';
import { BODY, GROUND, GUTTER, QUIET, STRONG } from './look';
import type { Sheet, Strip } from './sheet';
import { gap, kept, paragraph, row } from './strips';

export function* notesOf(sheet: Sheet, notes: string[]): Generator<Strip> {
  for (const note of notes.filter((each) => each.trim())) yield* [gap(8), ...paragraph(sheet, note.trim(), BODY)];
}

/** A panel that can be pressed on a screen, with the address written out for paper. */
export function linkPanel(sheet: Sheet, { link }: Paper): Strip[] {
  if (!link) return [];
  const { ctx, doc, width } = sheet;
  const href = URL.canParse(link.href) ? new URL(link.href).href : null;
  const lines = row(sheet, [
    {
      x: GUTTER,
      width: width - 2 * GUTTER,
      texts: [
        [link.label, STRONG],
        [link.href, QUIET],
      ],
    },
  ]);
  const height = lines.reduce((all, line) => all + line.height, 2 * 9);
  const panel: Strip = {
    height: 9,
    draw(top) {
      doc.rect(0, top, width, height).fill(GROUND).rect(0, top, 2.5, height).fill(ctx.settings.accent_color);
      if (href) doc.link(0, top, width, height, href);
    },
  };
  return [gap(14), ...kept([panel, ...lines]), gap(9)];
}
