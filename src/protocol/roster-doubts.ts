import { type Doubt, WHOLE_ROW } from '~/core/roster/doubts';
import type { Player } from '~/core/roster/roster';

type Doubted = Pick<Player, 'doubts' | 'line'>;

/** A row's doubts travel in one hidden input, so that a plain form can settle them cell by cell. */
export function writeDoubts({ doubts, line }: Doubted): string {
  return JSON.stringify({ doubts, line });
}

/** Any other text is a doubt of the whole row. */
export function readDoubts(posted: string | undefined): Doubted {
  if (!posted) return {};
  try {
    const { doubts, line } = JSON.parse(posted);
    if (doubts.every(isDoubt)) return { doubts, line: typeof line === 'string' ? line : undefined };
  } catch {}
  return { doubts: [{ cell: WHOLE_ROW, reason: posted, seen: '' }] };
}

function isDoubt({ cell, reason, seen }: Doubt): boolean {
  return [cell, reason, seen].every((part) => typeof part === 'string');
}
