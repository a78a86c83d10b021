import type { ReactElement } from 'react';
import type { Review } from '~/core/roster/review';
import { teamListText } from '~/core/text/team-list';
import { useMoney, useText } from '../shop-settings';

/** Until the colour and every size are chosen, the price of a row is only the lowest that it could be. */
export function isPriced({ count, quote }: Review): boolean {
  return count === 0 || quote.lines.every(({ purchasable }) => purchasable);
}

/** The total that will be paid, or else what it is waiting for. */
export function RosterTotal({ review }: { review: Review }): ReactElement {
  const say = useText(teamListText);
  const money = useMoney();
  if (isPriced(review)) return <strong>{money(review.total)}</strong>;
  const unchosen = review.layout.shared.find(({ key }) => review.errors.choices[key]);
  return (
    <small>{unchosen ? say('totalUnknown', { attribute: unchosen.name.toLowerCase() }) : say('totalNeedsRows')}</small>
  );
}
