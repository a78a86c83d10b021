import type { ChangePhrase } from '../text/changes';
import type { Say } from '../text/wording';
import type { ChangeEntry } from './change';

/** One sentence, with no amount in it. */
export function entryText({ kind, subject, wearer, label, was, now }: ChangeEntry, say: Say<ChangePhrase>): string {
  const named = [wearer ? say('withDetails', { subject, details: wearer }) : subject, label].filter(Boolean).join(', ');
  if (kind === 'fee') return say(was && now ? 'feeChanged' : now ? 'feeAdded' : 'feeRemoved', { subject: named });
  if (kind === 'added' || kind === 'removed' || kind === 'remade') {
    const details = now || was;
    return say(kind, { subject: details ? say('withDetails', { subject, details }) : subject });
  }
  const quoted = (text: string) => (text ? say('quoted', { text }) : say('nothing'));
  return say('changed', { subject: named, was: quoted(was), now: quoted(now) });
}
