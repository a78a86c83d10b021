import type { ReactElement } from 'react';
import type { StoreFront } from '~/core/clubs/store-front';
import { clubPageText } from '~/core/text/club-pages';
import { Icon, type IconName } from '~/ui/icon';
import { useText } from '../shop-settings';
import styles from './club.module.css';

/** When a store closes, and when and where its kit arrives. */
export function Facts({ front }: { front: StoreFront }): ReactElement {
  const say = useText(clubPageText);
  const { state, daysLeft, minimumUnits, isCutoff, closes } = front;
  const fact = (icon: IconName, term: string, answer: string, more?: string) => (
    <div>
      <dt className="eyebrow">
        <Icon name={icon} size={22} />
        {term}
      </dt>
      <dd>
        <b>{answer}</b> {more}
      </dd>
    </div>
  );
  if (state === 'closed') return <dl className={styles.facts}>{fact('clock', say('closed'), closes)}</dl>;

  const left = daysLeft > 1 ? say('inDays', { count: daysLeft }) : say(daysLeft === 1 ? 'tomorrow' : 'today');
  const made =
    minimumUnits > 0
      ? say(isCutoff ? 'weeklyMinimum' : 'minimum', { count: minimumUnits })
      : say(isCutoff ? 'madeWeekly' : 'madeTogether');
  const handed = front.allowsHome ? say('orHome') : say('collect', { club: front.clubName });
  return (
    <dl className={styles.facts}>
      {fact(
        'clock',
        say(isCutoff ? 'cutoff' : 'closes'),
        left,
        isCutoff ? say('staysOpen', { deadline: closes }) : closes,
      )}
      {fact('calendar', say('arrives'), say('leaves', { date: front.leaves }), made)}
      {fact('truck', say('delivery'), say('toClub'), handed)}
    </dl>
  );
}
