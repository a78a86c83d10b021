import { type CSSProperties, lazy, type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { NO_FILTER } from '~/core/reviews/filter';
import type { Review } from '~/core/reviews/review';
import { reviewsText } from '~/core/text/reviews';
import { Button } from '~/ui/button';
import { classes } from '~/ui/classes';
import { Chunk } from '../layout/chunk';
import { useText } from '../shop-settings';
import { FilterBar } from './filter-bar';
import { packMasonry } from './masonry';
import { Pager } from './pager';
import { QueryForm } from './query-form';
import { bringIntoView } from './reveal';
import { ReviewCard, type ReviewLayout } from './review-card';
import styles from './review-wall.module.css';
import type { ReviewList } from './use-review-list';

const ReviewPopup = lazy(async () => ({ default: (await import('./review-popup')).ReviewPopup }));
const Lightbox = lazy(async () => ({ default: (await import('./lightbox')).Lightbox }));

export interface WallLook {
  layout: ReviewLayout;
  columns: number;
  phoneColumns: number;
  gap: number;
  popup: 'review' | 'image';
  fullScreenOnPhone: boolean;
  filters: boolean;
  inBlock: boolean;
}

interface ReviewWallProps {
  list: ReviewList;
  look: WallLook;
  /** Stand before the list. */
  own?: Review[];
  /** In place of the pager. */
  footer?: ReactElement | false;
  pagerLabel: string;
}

/** The filter bar, the cards, their paging and their popup. */
export function ReviewWall({ list, look, own = [], footer, pagerLabel }: ReviewWallProps): ReactElement {
  const say = useText(reviewsText);
  const cards = useRef<HTMLUListElement>(null);
  const [opened, setOpened] = useState<{ review: Review; media: number } | null>(null);
  const { layout, gap } = look;
  const reviews = [...own.filter((mine) => !list.reviews.some(({ id }) => id === mine.id)), ...list.reviews];
  const ids = reviews.map(({ id }) => id).join();

  useLayoutEffect(() => {
    if (ids && layout === 'masonry' && cards.current) return packMasonry(cards.current, gap);
  }, [ids, layout, gap]);

  // "Load more" and "Try again" go once they have served, and reading goes on from the first review that they brought.
  const known = useRef(list.reviews);
  useLayoutEffect(() => {
    const first = list.reviews.find(({ id }) => !known.current.some((each) => each.id === id));
    known.current = list.reviews;
    if (!first || layout === 'slider' || !document.activeElement?.matches('body, nav form button')) return;
    const card = cards.current?.children[reviews.indexOf(first)]?.querySelector('article');
    card?.setAttribute('tabindex', '-1');
    card?.focus({ preventScroll: true });
  });

  const grid = { '--columns': look.columns, '--phone-columns': look.phoneColumns, '--gap': `${gap}px` };
  const close = () => setOpened(null);
  const everything = { filter: NO_FILTER };
  return (
    <div className={styles.wall}>
      {look.filters && list.summary.reviews > 0 && <FilterBar list={list} />}
      {reviews.length > 0 && (
        <ul
          ref={cards}
          className={classes(styles.cards, styles[layout])}
          style={grid as CSSProperties}
          tabIndex={-1}
          aria-label={say('list')}
          aria-busy={list.busy}
        >
          {reviews.map((review) => (
            <ReviewCard
              key={review.id}
              review={review}
              layout={layout}
              inBlock={look.inBlock}
              onOpen={
                review.media.length > 0 || (look.inBlock && look.popup === 'review')
                  ? (media) => setOpened({ review, media })
                  : undefined
              }
            />
          ))}
        </ul>
      )}
      {reviews.length === 0 && (
        <div className={styles.empty}>
          <b>{say(list.summary.reviews > 0 ? 'noMatch' : 'none')}</b>
          {list.summary.reviews === 0 && !look.inBlock && <p>{say('noneText')}</p>}
          {list.summary.reviews > 0 && look.filters && (
            <QueryForm href={list.link(everything)} onGo={() => list.show(everything)}>
              <Button type="submit" tone="link">
                {say('showAll')}
              </Button>
            </QueryForm>
          )}
        </div>
      )}
      <p role="status" className={classes(styles.status, !list.retry && 'visually-hidden')}>
        {list.retry ? say('failed') : say('showing', { shown: list.reviews.length, count: list.total })}{' '}
        {list.retry && (
          <Button tone="link" onClick={list.retry}>
            {say('retry')}
          </Button>
        )}
      </p>
      {footer || <Pager list={list} label={pagerLabel} onPageChange={() => bringIntoView(() => cards.current)} />}
      {opened && (
        <Chunk id="review-popup" floating>
          {look.popup === 'review' ? (
            <ReviewPopup reviews={reviews} start={opened} look={look} onClose={close} />
          ) : (
            <Lightbox review={opened.review} start={opened.media} onClose={close} />
          )}
        </Chunk>
      )}
    </div>
  );
}
