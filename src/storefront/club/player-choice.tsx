import { type MouseEvent, type ReactElement, useEffect, useEffectEvent } from 'react';
import { useLocation } from 'react-router';
import type { CartPlayer } from '~/core/clubs/cart-players';
import { PLAYER_FIELD_ID, SQUAD_FIELD_ID } from '~/core/clubs/club';
import { clubPageText } from '~/core/text/club-pages';
import { FOR_PARAM } from '~/protocol/club-pages';
import { Icon } from '~/ui/icon';
import { useText } from '../shop-settings';
import styles from './item.module.css';
import type { StoreVisit } from './load-store';
import type { ItemFormState } from './use-item-form';
import { useStoreCart } from './use-store-cart';

const NOBODY: CartPlayer = { name: '', squad: '' };

/** The players in this cart, to fill in with one tap. Without scripts each is a link, which holds no name. */
export function PlayerChoice({ visit, state }: { visit: StoreVisit; state: ItemFormState }): ReactElement | null {
  const say = useText(clubPageText);
  const { pathname } = useLocation();
  const { draft, setDraft, element, note } = state;
  const players = useStoreCart(visit)?.players ?? [];
  const typed = draft.answers[PLAYER_FIELD_ID]?.text ?? '';
  const [squad = ''] = draft.answers[SQUAD_FIELD_ID]?.options ?? [];

  const fill = ({ name, squad: key }: CartPlayer) =>
    setDraft((earlier) => {
      const wearer = { [PLAYER_FIELD_ID]: { text: name }, [SQUAD_FIELD_ID]: { options: key ? [key] : [] } };
      // A private link's number is not a sibling's.
      const isAnother = visit.linkedName !== null && earlier.answers[PLAYER_FIELD_ID]?.text === visit.linkedName;
      const units = isAnother && name !== visit.linkedName ? [] : earlier.units;
      return { ...earlier, units, answers: { ...earlier.answers, ...wearer } };
    });

  // A page from a cache knows nobody, so the browser fills in the last player once it has the cart.
  const remember = useEffectEvent(() => {
    const last = players.at(-1);
    if (last && !visit.cart && typed === '') fill(last);
  });
  const knowsPlayers = players.length > 0;
  useEffect(() => void (knowsPlayers && remember()), [knowsPlayers]);

  if (!knowsPlayers) return null;
  const link = (player: CartPlayer, value: string) => ({
    href: `${pathname}${visit.query ? `${visit.query}&` : '?'}${FOR_PARAM}=${value}`,
    onClick(event: MouseEvent) {
      event.preventDefault();
      fill(player);
      if (player === NOBODY) element.current?.querySelector<HTMLElement>(`[name=${PLAYER_FIELD_ID}]`)?.focus();
      else for (const id of [PLAYER_FIELD_ID, SQUAD_FIELD_ID]) note('changed', id);
    },
  });
  return (
    <ul aria-label={say('inCart')} className={styles.players}>
      {players.map((player, at) => (
        <li key={`${player.squad} ${player.name}`}>
          <a {...link(player, `${at}`)} aria-current={(player.name === typed && player.squad === squad) || undefined}>
            {player.name}
          </a>
        </li>
      ))}
      <li>
        <a {...link(NOBODY, 'new')}>
          <Icon name="plus" size={16} />
          {say('another')}
        </a>
      </li>
    </ul>
  );
}
