import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { SHOP_PATH } from '~/core/catalog/paths';
import type { Product } from '~/core/catalog/product';
import type { Review } from '~/core/roster/review';
import { type Layout, type Player, textOf } from '~/core/roster/roster';
import { playerCells } from '~/core/roster/row-cells';
import type { ListView } from '~/core/roster/team-list';
import { teamListText } from '~/core/text/team-list';
import { describeChoices } from '~/core/variations/choose';
import { buttonClass } from '~/ui/button';
import { EmptyState } from '~/ui/empty-state';
import { PageTitle } from '../page-title';
import { useText } from '../shop-settings';
import styles from './team-list.module.css';

export function TeamFrame({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div className={`page ${styles.page}`}>
      <PageTitle title={title} />
      {children}
    </div>
  );
}

export function NoList({ title, text }: { title: string; text: string }): ReactElement {
  return (
    <EmptyState icon="team" title={title} text={text}>
      <Link to={SHOP_PATH} className={buttonClass()}>
        {useText(teamListText)('toShop')}
      </Link>
    </EmptyState>
  );
}

export function LostLink(): ReactElement {
  const say = useText(teamListText);
  return (
    <TeamFrame title={say('goneTitle')}>
      <h1 className="visually-hidden">{say('playerTitle')}</h1>
      <NoList title={say('goneTitle')} text={say('goneText')} />
    </TeamFrame>
  );
}

/** "RIVER HAWKS · Adult Basketball Jersey · Red" */
export function designLine(product: Product, { choices }: ListView, { quote }: Review): string {
  const teamName = quote.shownAnswers.find(({ unit, fieldId }) => unit === null && /team|club/i.test(fieldId));
  const named = [teamName?.internal ? '' : teamName?.text, product.name];
  return [...named, ...describeChoices(product, choices).map(({ value }) => value)].filter(Boolean).join(' · ');
}

interface EntryLineProps {
  layout: Layout;
  player: Player;
  warning?: string | undefined;
  children?: ReactNode;
}

/** One player of a list, to read. `children` stand at its end. */
export function EntryLine({ layout, player, warning, children }: EntryLineProps): ReactElement {
  const cells = playerCells(layout).filter(({ id }) => id !== layout.name?.id && id !== layout.number?.id);
  const size = layout.size ? cells.pop() : undefined;
  const others = cells.filter(({ show }) => show(player));
  return (
    <li className={styles.entry}>
      {layout.number && <b className={styles.number}>{textOf(player, layout.number) || '–'}</b>}
      <div className={styles.name}>
        <bdi>{textOf(player, layout.name) || '–'}</bdi>
      </div>
      <span>{size?.show(player)}</span>
      {children}
      {others.length > 0 && <p>{others.map(({ label, show }) => `${label}: ${show(player)}`).join(' · ')}</p>}
      {warning && <p className={styles.warning}>{warning}</p>}
    </li>
  );
}
