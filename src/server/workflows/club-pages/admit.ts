import type { Store } from '~/core/clubs/club';
import { MINUTE } from '~/core/time/zone';
import { type RateLimit, withinGuesses } from '../../platform/rate-limit';
import type { Shop } from '../../platform/shop';
import { fingerprint, sameSecret } from '../../platform/tokens';

/** Only wrong guesses count. One browser is stopped long before it can use up what its whole address may get wrong. */
const BY_VISITOR: RateLimit = { name: 'passcode by visitor', most: 10, windowMs: 10 * MINUTE };
const BY_ADDRESS: RateLimit = { name: 'passcode by address', most: 400, windowMs: 10 * MINUTE };

/** It is read off a flyer and typed on a phone. */
function plain(passcode: string): string {
  return passcode
    .normalize('NFKC')
    .replace(/[\s\p{Cf}]/gu, '')
    .toLowerCase();
}

/** What an admitted browser keeps. It tells nothing of the passcode, and is worth nothing once that changes. */
export function passOf({ id, previewKey, passcode }: Store): string {
  return fingerprint(`pass ${id} ${previewKey} ${plain(passcode)}`);
}

export function holdsPass(store: Store, pass: string): boolean {
  return sameSecret(pass, passOf(store));
}

export function isPreviewKey({ previewKey }: Store, key: string): boolean {
  return sameSecret(key, previewKey);
}

/** Over a limit, a right passcode gets the same answer as a wrong one. */
export function tryPasscode(
  shop: Shop,
  store: Store,
  typed: string,
  { visitorId, address }: { visitorId: string; address: string },
): Promise<'right' | 'wrong' | 'tooMany'> {
  const isRight = sameSecret(plain(typed), plain(store.passcode));
  const ofStore = (limit: RateLimit) => ({ ...limit, name: `${limit.name} for store ${store.id}` });
  return shop.transaction(async (tx) => {
    const mayTry =
      (await withinGuesses(tx, ofStore(BY_VISITOR), visitorId, isRight)) &&
      (await withinGuesses(tx, ofStore(BY_ADDRESS), address, isRight));
    if (!mayTry) return 'tooMany';
    return isRight ? 'right' : 'wrong';
  });
}
