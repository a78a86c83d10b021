import type { ReactElement } from 'react';
import { data, redirect } from 'react-router';
import { productPath } from '~/core/catalog/paths';
import { rosterPath } from '~/core/roster/offered';
import { type CoachView, coachPath, type ListSummary, playerPath, TEAM_LISTS_PATH } from '~/core/roster/team-list';
import { teamListText } from '~/core/text/team-list';
import { translator } from '~/core/text/wording';
import { sourceQuery } from '~/protocol/roster-source';
import { RosterWording } from '../roster/roster-wording';
import { pageScope, type WithStatus } from '../scope';
import { CoachPage } from '../team-list/coach-page';
import { OwnLists } from '../team-list/own-lists';
import { LostLink } from '../team-list/parts';
import { keyOf, type Refused, submit, TEAM_INPUTS } from '../team-list/requests';
import type { Route } from './+types/team-coach';

type Loaded = { view: CoachView; link: string; token: string } | { lists: ListSummary[] } | null;

export async function loader({ request, context }: Route.LoaderArgs): Promise<WithStatus<Loaded>> {
  const { shop, server, session } = context.get(pageScope);
  const key = keyOf(request);
  if (key === null) return data({ lists: await server.teams.listsOf(shop, session.known()?.id ?? '') });
  const view = await server.teams.viewAsCoach(shop, key, session.known()?.id);
  if (!view) return data(null, 404);
  return data({ view, link: new URL(playerPath(view.shareKey), request.url).href, token: session.start().token });
}

export function action({ request, context }: Route.ActionArgs): Promise<Response | WithStatus<Refused>> {
  const scope = context.get(pageScope);
  const { shop, server, form } = scope;
  const key = keyOf(request) ?? '';
  return submit(scope, {}, async (visitorId) => {
    const intent = form.get(TEAM_INPUTS.intent);
    if (intent === 'close' || intent === 'reopen' || intent === 'delete') {
      await server.teams.changeTeamList(shop, key, { kind: intent });
    } else {
      await server.teams.changeTeamList(shop, key, { kind: 'remove', entryId: String(form.get(TEAM_INPUTS.remove)) });
    }
    if (intent === 'delete') {
      const message = translator(teamListText, shop.settings)('deleted');
      return redirect(
        await server.notices.withNotice(shop, visitorId, TEAM_LISTS_PATH, { tone: 'success', message }),
        303,
      );
    }
    const closed = intent === 'close' && (await server.teams.viewAsCoach(shop, key));
    if (!closed) return redirect(coachPath(key), 303);
    return redirect(rosterPath(productPath(closed.offer.product)) + sourceQuery({ kind: 'list', key }), 303);
  });
}

export default function TeamCoach({ loaderData, actionData }: Route.ComponentProps): ReactElement {
  if (!loaderData) return <LostLink />;
  return 'lists' in loaderData ? (
    <OwnLists lists={loaderData.lists} />
  ) : (
    <RosterWording form={loaderData.view.offer.form}>
      <CoachPage {...loaderData} refused={actionData} />
    </RosterWording>
  );
}
