import { PLAYER_FIELD_ID, SQUAD_FIELD_ID } from '~/core/clubs/club';
import type { RegisteredPlayer } from '~/core/clubs/players';
import { inputName } from '~/core/fields/answers';
import type { Notice } from '~/core/notices/notice';
import { layoutOf } from '~/core/roster/roster';
import { sizeFinder } from '~/core/roster/sizes';
import { FOR_PARAM } from '~/protocol/club-pages';
import { attributeInput } from '~/protocol/product-form';
import type { StoreTerms } from '~/server/areas/cart';
import type { Entries } from '../purchase/draft';
import type { Entry } from './enter-store';
import type { StoreVisit } from './load-store';

/** Opens an item's form for the player who was chosen, or else the one on the private link, or else the cart's last. */
export function knownPlayer(
  { linked }: Entry,
  { cart }: StoreVisit,
  terms: StoreTerms,
  request: Request,
): Notice | null {
  const chosen = new URL(request.url).searchParams.get(FOR_PARAM);
  const players = cart?.players ?? [];
  const player = chosen === null ? (linked ?? players.at(-1)) : players.find((_, at) => `${at}` === chosen);
  if (!player) return null;
  const entries: Entries = [
    [PLAYER_FIELD_ID, player.name],
    [SQUAD_FIELD_ID, player.squad],
  ];
  return {
    tone: 'info',
    message: '',
    entries: player === linked ? [...entries, ...registered(linked, terms)] : entries,
  };
}

/** What the club's register knows of a player, where this item asks it. */
function registered({ number, printed, size, sizes }: RegisteredPlayer, { product, form }: StoreTerms): Entries {
  const asked = layoutOf(product, form);
  const term = asked.size && sizeFinder(asked.size.terms)(sizes[product.id] ?? size);
  const entries: Entries = asked.size && term ? [[attributeInput(asked.size.key), term]] : [];
  if (asked.number && number) entries.push([inputName(asked.number.id, 1), number]);
  if (asked.name && printed) entries.push([inputName(asked.name.id, 1), printed]);
  return entries;
}
