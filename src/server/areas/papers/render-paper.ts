import type { Paper } from '~/core/papers/paper';
import type { Context } from '../../platform/context';

/** A PDF of the paper, on the shop's letterhead. It shows every upload that the paper names, so the caller decides who may have it. */
export async function renderPaper(ctx: Context, paper: Paper): Promise<Uint8Array> {
  // A shop that makes no PDF never loads the library.
  const { writePdf } = await import('./write-pdf');
  return writePdf(ctx, paper);
}
