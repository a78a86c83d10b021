import type { ReactElement } from 'react';
import { clubPageText } from '~/core/text/club-pages';
import { Icon, type IconName } from '~/ui/icon';
import { useText } from '../shop-settings';
import styles from './club.module.css';
import type { StoreVisit } from './load-store';

export function Panel({ icon, title, text }: { icon: IconName; title: string; text: string }): ReactElement {
  return (
    <div className={styles.panel}>
      <Icon name={icon} size={26} />
      <div>
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
    </div>
  );
}

/** Why nothing can be ordered just now. Null for a store that is open. */
export function Standing({ visit: { front, isPreview } }: { visit: StoreVisit }): ReactElement | null {
  const say = useText(clubPageText);
  if (isPreview) return <Panel icon="eye" title={say('previewTitle')} text={say('previewText')} />;
  if (front.state === 'upcoming')
    return <Panel icon="calendar" title={say('upcomingTitle')} text={say('upcomingText', { date: front.opens })} />;
  if (front.state === 'closed')
    return <Panel icon="lock" title={say('closedTitle')} text={say('closedText', { club: front.clubName })} />;
  return null;
}
