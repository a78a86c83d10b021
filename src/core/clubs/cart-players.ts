import type { CartGroupView, CartView } from '../cart/view';
import { type Money, sum } from '../money/money';
import { PLAYER_FIELD_ID, SQUAD_FIELD_ID } from './club';
import type { StoreFront } from './store-front';

export interface CartPlayer {
  name: string;
  /** A squad's key, or empty. */
  squad: string;
}

/** What one cart holds of one store. */
export interface StoreCart {
  count: number;
  total: Money;
  /** Something of another seller was added later, and the checkout would take that. */
  isOvertaken: boolean;
  /** The one who was last added for comes last. */
  players: CartPlayer[];
}

export function storeCartOf({ groups }: CartView, { path, squads }: Pick<StoreFront, 'path' | 'squads'>): StoreCart {
  const own = groups.filter((group) => group.path?.startsWith(path)).sort((a, b) => a.id - b.id);
  const textOf = ({ answers }: CartGroupView, id: string) => answers.find(({ fieldId }) => fieldId === id)?.text ?? '';
  const players = new Map<string, CartPlayer>();
  for (const group of own) {
    const name = textOf(group, PLAYER_FIELD_ID);
    const squad = squads.find((each) => each.name === textOf(group, SQUAD_FIELD_ID))?.key ?? '';
    const key = `${squad} ${name.toLowerCase()}`;
    players.delete(key);
    if (name) players.set(key, { name, squad });
  }
  return {
    count: sum(own.flatMap(({ lines }) => lines.map(({ quantity }) => quantity))),
    total: sum(own.map(({ total }) => total)),
    isOvertaken: groups.some(({ id }) => id > (own.at(-1)?.id ?? Infinity)),
    players: [...players.values()],
  };
}
