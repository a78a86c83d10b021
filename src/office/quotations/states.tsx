import type { ReactElement } from 'react';
import type { QuotationState } from '~/core/quotations/quotation';
import { Badge, type BadgeTone } from '../shell/layout';

const STATES: Record<QuotationState, [words: string, tone: BadgeTone]> = {
  requested: ['Requested', 'waiting'],
  draft: ['Draft', 'plain'],
  sent: ['Sent', 'plain'],
  changes: ['Changes asked', 'waiting'],
  accepted: ['Ordered', 'good'],
  declined: ['Declined', 'plain'],
  withdrawn: ['Withdrawn', 'plain'],
  expired: ['Expired', 'plain'],
  outdated: ['Out of date', 'bad'],
};

export function stateWords(state: QuotationState): string {
  return STATES[state][0];
}

export function QuotationBadge({ state }: { state: QuotationState }): ReactElement {
  return <Badge tone={STATES[state][1]}>{stateWords(state)}</Badge>;
}
