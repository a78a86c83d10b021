import { data } from 'react-router';
import type { Seen } from '~/core/roster/merge';
import type { Player } from '~/core/roster/roster';
import { teamListText } from '~/core/text/team-list';
import { translator } from '~/core/text/wording';
import type { PageScope, WithStatus } from '../scope';

export const TEAM_INPUTS = { intent: 'team_intent', entry: 'team_entry', remove: 'team_remove' } as const;

export interface Refused {
  message: string;
  errors: Record<string, string>;
}

/** A player's form that came back. */
export interface RefusedEntry extends Refused {
  player: Player;
  seen: Seen;
}

export function keyOf(request: Request): string | null {
  return new URL(request.url).searchParams.get('key');
}

/** Carries out a posted form if it has our token. A refusal comes back with `kept`, which is what was typed. */
export async function submit<Kept extends object>(
  { shop, server, session, form }: PageScope,
  kept: Kept,
  work: (visitorId: string) => Promise<Response>,
): Promise<Response | WithStatus<Refused & Kept>> {
  const visitor = session.start();
  try {
    if (!visitor.confirms(form)) throw new server.Refusal(translator(teamListText, shop.settings)('stale'));
    return await work(visitor.id);
  } catch (error) {
    if (!(error instanceof server.Refusal)) throw error;
    return data({ ...kept, message: error.message, errors: error.fields }, 422);
  }
}
