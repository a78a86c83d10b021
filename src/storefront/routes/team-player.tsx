import type { ReactElement } from 'react';
import { data, redirect } from 'react-router';
import { playerPath } from '~/core/roster/team-list';
import { wordedFor } from '~/core/roster/wording';
import { teamListText } from '~/core/text/team-list';
import { translator } from '~/core/text/wording';
import { readPlayerForm } from '~/protocol/roster';
import { readEntryId, readSeen, SEEN_INPUT } from '~/protocol/team-list';
import { withFilesStored } from '../cart-edit/submit-product-form';
import { randomKey } from '../random-key';
import { RosterWording } from '../roster/roster-wording';
import { pageScope, type WithStatus } from '../scope';
import { LostLink } from '../team-list/parts';
import { PlayerPage, type PlayerPageProps } from '../team-list/player-page';
import { keyOf, type RefusedEntry, submit, TEAM_INPUTS } from '../team-list/requests';
import type { Route } from './+types/team-player';

export async function loader({
  request,
  context,
}: Route.LoaderArgs): Promise<WithStatus<Omit<PlayerPageProps, 'refused'> | null>> {
  const { shop, server, session } = context.get(pageScope);
  const { id, token } = session.start();
  const key = keyOf(request) ?? '';
  const view = await server.teams.viewAsPlayer(shop, key, id);
  if (!view) return data(null, 404);
  const editing = new URL(request.url).searchParams.get('row');
  return data({ view, token, path: playerPath(key), editing, newId: randomKey() });
}

export async function action({
  request,
  context,
}: Route.ActionArgs): Promise<Response | WithStatus<RefusedEntry | undefined>> {
  const scope = context.get(pageScope);
  const { shop, server, session, form, clientAddress } = scope;
  const shareKey = keyOf(request) ?? '';
  const sender = { visitorId: session.start().id, address: clientAddress, shareKey };
  const view = await server.teams.viewAsPlayer(shop, shareKey, sender.visitorId);
  if (!view) return data(undefined, 404);
  const { entries, errors } = await withFilesStored(scope, sender.visitorId);
  const removes = form.has(TEAM_INPUTS.remove);
  const entryId = removes ? undefined : (readEntryId(form.get(TEAM_INPUTS.entry)) ?? randomKey());
  const player = { ...readPlayerForm(entries, view.offer), entryId };
  const kept = { player, seen: readSeen(form.get(SEEN_INPUT)) };

  return submit(scope, kept, async (visitorId) => {
    const [refusedFile] = Object.values(errors);
    if (refusedFile) throw new server.Refusal(refusedFile, errors);
    if (removes) await server.teams.withdrawEntry(shop, sender, String(form.get(TEAM_INPUTS.remove)));
    else {
      await server.teams.saveEntry(shop, sender, player, kept.seen).catch((error) => {
        if (error instanceof server.teams.OutdatedForm) Object.assign(kept, { player: error.player, seen: error.seen });
        throw error;
      });
    }
    const message = translator(teamListText, wordedFor(view.offer.form, shop.settings))(removes ? 'removed' : 'saved');
    return redirect(
      await server.notices.withNotice(shop, visitorId, playerPath(shareKey), { tone: 'success', message }),
      303,
    );
  });
}

export default function TeamPlayer({ loaderData, actionData }: Route.ComponentProps): ReactElement {
  if (!loaderData) return <LostLink />;
  return (
    <RosterWording form={loaderData.view.offer.form}>
      <PlayerPage key={loaderData.editing} {...loaderData} refused={actionData} />
    </RosterWording>
  );
}
