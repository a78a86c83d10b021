import type { ReactElement, ReactNode } from 'react';
import { organiserText } from '~/core/text/organiser';
import { formatWallClock } from '~/core/time/format';
import { wallClock } from '~/core/time/zone';
import { classes } from '~/ui/classes';
import { PageTitle } from '../page-title';
import { useSettings, useText } from '../shop-settings';
import { NoList } from '../team-list/parts';
import styles from './organiser.module.css';

interface FrameProps {
  eyebrow: string;
  title: string;
  /** Under the title. */
  lead: ReactNode;
  children: ReactNode;
}

export function OrganiserFrame({ eyebrow, title, lead, children }: FrameProps): ReactElement {
  return (
    <div className={classes('page', styles.page)}>
      <PageTitle title={`${title} · ${eyebrow}`} />
      <header className={styles.head}>
        <p className="eyebrow">{eyebrow}</p>
        <h1>{title}</h1>
        {lead}
      </header>
      {children}
    </div>
  );
}

export function LostOrganiserLink(): ReactElement {
  const say = useText(organiserText);
  return (
    <div className={classes('page', styles.page)}>
      <PageTitle title={say('lostTitle')} />
      <h1 className="visually-hidden">{say('title')}</h1>
      <NoList title={say('lostTitle')} text={say('lost')} />
    </div>
  );
}

export function useDay(): (instant: number) => string {
  const { time_zone, date_format, language } = useSettings();
  return (instant) => formatWallClock(wallClock(instant, time_zone), date_format, language);
}
