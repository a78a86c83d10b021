import { type ReactElement, useSyncExternalStore } from 'react';
import type { Review, Vote, Votes } from '~/core/reviews/review';
import { reviewsText } from '~/core/text/reviews';
import { ADMIN_AJAX } from '~/protocol/endpoints';
import { type VoteAnswer, voteCall } from '~/protocol/reviews';
import { Icon } from '~/ui/icon';
import { useText } from '../shop-settings';
import { post, refreshVisitor, serialized, useVisitor } from '../visitor';
import styles from './review-card.module.css';

/** What has happened to a review since the page came. Kept outside React, so that every copy of it agrees. */
type Ballot = Partial<Votes & { vote: Vote; voting: boolean; failed: boolean }>;

const ballots = new Map<number, Ballot>();
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function record(reviewId: number, change: Ballot): void {
  ballots.set(reviewId, { ...ballots.get(reviewId), ...change });
  for (const listener of listeners) listener();
}

async function cast(reviewId: number, vote: Vote): Promise<void> {
  record(reviewId, { voting: true, failed: false });
  const answer = await serialized(() => post<VoteAnswer>(ADMIN_AJAX, voteCall(reviewId, vote))).catch(() => null);
  record(reviewId, { ...answer?.view, voting: false, failed: !answer });
  if (answer) refreshVisitor();
}

export function HelpfulVotes({ review }: { review: Review }): ReactElement {
  const say = useText(reviewsText);
  const ballot = useSyncExternalStore(
    subscribe,
    () => ballots.get(review.id),
    () => undefined,
  );
  const earlier = useVisitor()?.votes[review.id];
  const own = ballot?.vote ?? earlier;
  return (
    <div className={`needs-script ${styles.votes}`} aria-busy={ballot?.voting}>
      <span aria-hidden="true">{say('helpful')}</span>
      {(['up', 'down'] as const).map((vote) => (
        <button
          key={vote}
          type="button"
          aria-pressed={own === vote}
          onClick={() => own !== vote && !ballot?.voting && cast(review.id, vote)}
        >
          <Icon name={`thumb-${vote}`} size={18} />
          <span className="visually-hidden">{say(vote)} </span>
          {ballot?.[vote] ?? review[vote]}
        </button>
      ))}
      {ballot?.failed && <p role="alert">{say('voteFailed')}</p>}
    </div>
  );
}
