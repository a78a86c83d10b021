import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { rosterPath } from '~/core/roster/offered';
import type { ReopenableTeam } from '~/core/roster/source';
import { listText } from '~/core/text/item-list';
import { rosterText } from '~/core/text/roster';
import { sourceQuery } from '~/protocol/roster-source';
import { buttonClass } from '~/ui/button';
import { Icon } from '~/ui/icon';
import { useText } from '../shop-settings';
import styles from './roster.module.css';

/** On an order: the way to order more of a team's design. */
export function LatePlayers({ teams }: { teams: ReopenableTeam[] }): ReactElement | null {
  const say = useText(rosterText);
  const sayList = useText(listText);
  if (teams.length === 0) return null;
  return (
    <div className={styles.ways}>
      {teams.map(({ name, path, ofPlayers, source }) => (
        <Link
          key={source.group}
          to={rosterPath(path) + sourceQuery(source)}
          rel="nofollow"
          className={buttonClass({ tone: 'outline', size: 'small' })}
        >
          {ofPlayers && <Icon name="team" size={18} />}
          {(ofPlayers ? say : sayList)(teams.length > 1 ? 'lateFor' : 'lateTitle', { name })}
        </Link>
      ))}
    </div>
  );
}
