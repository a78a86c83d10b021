import type { ReactElement, ReactNode } from 'react';
import { pagesToLink } from '~/core/reviews/paging';
import { reviewsText } from '~/core/text/reviews';
import { Button } from '~/ui/button';
import { Icon } from '~/ui/icon';
import { useText } from '../shop-settings';
import styles from './controls.module.css';
import { QueryForm } from './query-form';
import type { ReviewList } from './use-review-list';

export function LoadMore({ href, busy, onGo }: { href: string; busy: boolean; onGo: () => void }): ReactElement {
  const say = useText(reviewsText);
  return (
    <QueryForm href={href} onGo={onGo}>
      <Button type="submit" tone="outline">
        {say(busy ? 'loading' : 'loadMore')}
      </Button>
    </QueryForm>
  );
}

interface PagerProps {
  list: ReviewList;
  label: string;
  onPageChange: () => void;
}

export function Pager({ list, label, onPageChange }: PagerProps): ReactElement | null {
  const say = useText(reviewsText);
  const { filter, page, pages } = list;
  if (pages === 1) return null;
  const wanted = (target: number) => ({
    filter,
    page: target,
    ...(target === page + 1 && list.next && { after: list.next }),
  });

  const linkTo = (target: number, name: string, content: ReactNode, className?: string | false) => (
    <a
      key={name}
      href={list.link(wanted(target))}
      className={className || undefined}
      aria-label={name}
      aria-current={target === page && list.mode !== 'append' ? 'page' : undefined}
      onClick={async (event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        if (await list.show(wanted(target))) onPageChange();
      }}
    >
      {content}
    </a>
  );

  return (
    <nav aria-label={label} className={styles.pager}>
      {list.mode === 'append' ? (
        <>
          {list.hasMore && <LoadMore href={list.link(wanted(page + 1))} busy={list.busy} onGo={list.loadMore} />}
          {list.firstPage > 1 && linkTo(1, say('fromStart'), say('fromStart'), styles.back)}
        </>
      ) : (
        <>
          {page > 1 && linkTo(page - 1, say('previousPage'), <Icon name="previous" />)}
          {pagesToLink(page, pages).map((number, index, all) =>
            linkTo(
              number,
              say('page', { page: number }),
              number,
              number - (all[index - 1] ?? 0) > 1 && styles.afterGap,
            ),
          )}
          {page < pages && linkTo(page + 1, say('nextPage'), <Icon name="next" />)}
        </>
      )}
    </nav>
  );
}
