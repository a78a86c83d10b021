import type { ReactElement, ReactNode } from 'react';
import type { GroupView, LineView } from '~/core/cart/view';
import type { ShownAnswer } from '~/core/pricing/model';

export interface GroupSummaryProps<Line extends LineView> {
  group: GroupView<Line>;
  /** The cart page's size, with a larger picture. */
  roomy?: boolean;
  /** The mini-cart's, without a team's players. */
  brief?: boolean;
  /** Takes the place of the plain quantity. */
  quantity?: (line: Line) => ReactNode;
  action?: (line: Line) => ReactNode;
  /** Wraps the words that stand for a unit that was left blank. */
  renderBlank?: ((unit: number, words: ReactElement) => ReactNode) | undefined;
  /** Offers a unit's fields that have no answer: each under its label, or only the one named, bare. */
  renderUnanswered?: ((line: Line, unit: number, fieldId?: string) => ReactNode[]) | undefined;
  renderValue?: (line: Line, answer: ShownAnswer, value: ReactElement) => ReactNode;
}
