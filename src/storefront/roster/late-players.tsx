import type { ReactElement } from 'react';
import type { ShopperOptions } from '~/core/orders/shopper-change';
import { rosterPath } from '~/core/roster/offered';
import type { ReopenableTeam } from '~/core/roster/source';
import { listText } from '~/core/text/item-list';
import { rosterText } from '~/core/text/roster';
import { sourceQuery } from '~/protocol/roster-source';
import { buttonClass } from '~/ui/button';
import { Icon } from '~/ui/icon';
import { useText } from '../shop-settings';

/** The roster on which a team's late players make an order of their own. */
export function latePlayerPath({ path, source }: ReopenableTeam): string {
  return rosterPath(path) + sourceQuery(source);
}

/** On an order: the way to more of a team's design, on this order while it is in the shop and on a new one after. */
export function LatePlayers({ teams }: Pick<ShopperOptions, 'teams'>): ReactElement[] {
  const say = useText(rosterText);
  const sayList = useText(listText);
  return teams.map((team) => (
    <a
      key={team.source.group}
      href={team.joinPath ?? latePlayerPath(team)}
      rel="nofollow"
      className={buttonClass({ tone: 'outline', size: 'small' })}
    >
      {team.ofPlayers && <Icon name="team" size={18} />}
      {(team.ofPlayers ? say : sayList)(teams.length > 1 ? 'lateFor' : 'lateTitle', { name: team.name })}
    </a>
  ));
}
