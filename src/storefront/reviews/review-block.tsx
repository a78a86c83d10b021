import { type ReactElement, type RefObject, useEffect, useEffectEvent, useRef, useState } from 'react';
import { reviewsText } from '~/core/text/reviews';
import { blockAnchor } from '~/protocol/review-block';
import { IconButton } from '~/ui/button';
import { useText } from '../shop-settings';
import type { ReviewBlockData } from './load';
import { Pager } from './pager';
import { ReviewWall, type WallLook } from './review-wall';
import styles from './review-wall.module.css';
import { blockSource } from './sources';
import { type ReviewList, useReviewList } from './use-review-list';

export type { ReviewBlockData } from './load';

/** Reviews of the whole shop, or of chosen products, inside a page. */
export function ReviewBlock({ data: { settings, list: given } }: { data: ReviewBlockData }): ReactElement {
  const say = useText(reviewsText);
  const list = useReviewList(given, blockSource(settings));
  const block = useRef<HTMLDivElement>(null);
  const look: WallLook = {
    layout: settings.style,
    columns: settings.cols,
    phoneColumns: settings.cols_mobile,
    gap: settings.cols_gap,
    popup: settings.masonry_popup,
    fullScreenOnPhone: settings.full_screen_mobile,
    filters: settings.filters,
    inBlock: true,
  };
  const pagerLabel = settings.id === 'all' ? say('pages') : `${say('pages')} (${settings.id})`;
  const slides = settings.style === 'slider' && list.total > 0 && (
    <>
      <SliderControls key={JSON.stringify(list.filter)} list={list} block={block} />
      <div className="without-script">
        <Pager list={list} label={pagerLabel} onPageChange={() => {}} />
      </div>
    </>
  );
  return (
    <div ref={block} id={blockAnchor(settings)}>
      <ReviewWall list={list} look={look} footer={slides} pagerLabel={pagerLabel} />
    </div>
  );
}

/** The slider scrolls and snaps by itself. These buttons step it, and more is fetched as its end comes near. */
function SliderControls({ list, block }: { list: ReviewList; block: RefObject<HTMLElement | null> }): ReactElement {
  const say = useText(reviewsText);
  const [ends, setEnds] = useState({ start: true, end: false });
  const slides = list.reviews.length;

  const follow = useEffectEvent((track: HTMLElement, moved: boolean) => {
    const passed = Math.abs(track.scrollLeft);
    const ahead = track.scrollWidth - track.clientWidth - passed;
    const { hasMore } = list;
    setEnds({ start: passed < 1, end: ahead < 1 && !hasMore });
    if (hasMore && !list.retry && ahead < (moved ? track.clientWidth : 1)) list.loadMore();
  });

  useEffect(() => {
    block.current?.querySelector('ul')?.scrollTo({ left: 0, behavior: 'instant' });
  }, [block]);
  useEffect(() => {
    const track = block.current?.querySelector('ul');
    if (!track || slides === 0) return;
    const scrolled = () => follow(track, true);
    const observer = new ResizeObserver(() => track.clientWidth > 0 && follow(track, false));
    observer.observe(track);
    track.addEventListener('scroll', scrolled, { passive: true });
    return () => {
      observer.disconnect();
      track.removeEventListener('scroll', scrolled);
    };
  }, [block, slides]);

  const step = (way: number) => {
    const track = block.current?.querySelector('ul');
    track?.scrollBy({ left: way * track.clientWidth * (track.matches(':dir(rtl)') ? -1 : 1) });
  };
  return (
    <div className={`needs-script ${styles.steer}`}>
      <IconButton icon="previous" label={say('previousSlides')} aria-disabled={ends.start} onClick={() => step(-1)} />
      <IconButton icon="next" label={say('nextSlides')} aria-disabled={ends.end} onClick={() => step(1)} />
    </div>
  );
}
