import type { ReactElement } from 'react';
import type { ShopperOptions } from '~/core/orders/shopper-change';
import { shopperChangeText } from '~/core/text/shopper-changes';
import { buttonClass } from '~/ui/button';
import { Icon } from '~/ui/icon';
import { LatePlayers } from '../roster/late-players';
import { useText } from '../shop-settings';
import styles from './order-news.module.css';

/**
 * On an order: the ways to change it, or why there are none. They are plain links, so that no outside script that runs on
 * this page lives on into one whose address holds the order's key.
 */
export function OrderOptions({ changePath, locked, teams }: ShopperOptions): ReactElement | null {
  const say = useText(shopperChangeText);
  if (!changePath && !locked && teams.length === 0) return null;
  const look = buttonClass({ tone: 'outline', size: 'small' });
  return (
    <div className={styles.options}>
      {(changePath || locked) && <p>{locked?.note ?? say('changeHelp')}</p>}
      {changePath && (
        <a href={changePath} className={look}>
          <Icon name="edit" size={18} />
          {say('change')}
        </a>
      )}
      {locked && (
        <a href={locked.messagePath} className={look}>
          <Icon name="mail" size={18} />
          {say('messageTitle')}
        </a>
      )}
      <LatePlayers teams={teams} />
    </div>
  );
}
