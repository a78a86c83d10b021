import type { ReactElement } from 'react';
import type { StoreState } from '~/core/clubs/schedule';
import { Badge, type BadgeTone } from '../shell/layout';

export const STATES: Record<StoreState, { words: string; tone: BadgeTone }> = {
  draft: { words: 'Draft', tone: 'waiting' },
  upcoming: { words: 'Opens later', tone: 'waiting' },
  open: { words: 'Open', tone: 'good' },
  closed: { words: 'Closed', tone: 'plain' },
};

export function StoreBadge({ state }: { state: StoreState }): ReactElement {
  return <Badge tone={STATES[state].tone}>{STATES[state].words}</Badge>;
}
