import { coachPath } from '~/core/roster/team-list';
import { TEAM_LIST_CALLS } from '~/protocol/team-list';
import { saveReview, startTeamList } from '~/server/workflows/teams';
import type { Call } from '../call';
import { clientAddress } from '../env';
import { rosterCall } from '../roster-call';

export const calls: Call[] = [
  rosterCall(TEAM_LIST_CALLS.create, async (c, visitorId, request) => {
    const key = await startTeamList(c.var.shop, { visitorId, address: clientAddress(c) }, request);
    return c.json({ view: { path: coachPath(key) } });
  }),
  rosterCall(TEAM_LIST_CALLS.save, async (c, visitorId, request) =>
    c.json({ view: await saveReview(c.var.shop, visitorId, request) }),
  ),
];
