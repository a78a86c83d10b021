import type { Flyer, PaperSize } from '~/core/clubs/flyer';
import type { Context } from '../../platform/context';

/** A PDF of one page. As with a paper, the library is loaded only now. */
export async function renderFlyer(ctx: Context, flyer: Flyer, size: PaperSize): Promise<Uint8Array> {
  return (await import('./write-flyer')).writeFlyer(ctx, flyer, size);
}
