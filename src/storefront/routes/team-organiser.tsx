import type { ReactElement } from 'react';
import { data, redirect } from 'react-router';
import type { OrganiserView } from '~/core/clubs/organiser';
import { organiserText } from '~/core/text/organiser';
import { translator } from '~/core/text/wording';
import { entriesIn, type Outcome, textIn } from '../organiser/forms';
import { LostOrganiserLink } from '../organiser/frame';
import { OrganiserPage } from '../organiser/organiser-page';
import { pageScope, type WithStatus } from '../scope';
import type { Route } from './+types/team-organiser';

export async function loader({ request, context }: Route.LoaderArgs): Promise<WithStatus<OrganiserView | null>> {
  const { shop, server } = context.get(pageScope);
  const view = await server.organiser.viewOrganiser(shop, new URL(request.url));
  return data(view, view ? undefined : 404);
}

/** The key in the address is the form's token, as on the pay page. */
export async function action({ request, context }: Route.ActionArgs): Promise<Response | WithStatus<Outcome | null>> {
  const { shop, server, session, form } = context.get(pageScope);
  const address = new URL(request.url);
  const sale = await server.organiser.organisedStore(shop, address);
  if (!sale) return data(null, 404);
  const intent = textIn(form, 'intent');
  const [roster, squad] = [textIn(form, 'roster'), textIn(form, 'squad')];
  const id = Number(/^\d{1,15}$/.exec(textIn(form, 'player'))?.[0] ?? 0);
  const entries = entriesIn(form);
  const [typed = { name: '', squad, number: '', size: '' }] = entries;
  const checked = entries
    .filter(({ name }) => name.trim() !== '')
    .map((entry) => ({ ...entry, reasons: [], line: '' }));

  try {
    if (intent === 'paste')
      return data({ kind: 'added', ...(await server.organiser.pasteRoster(shop, sale, roster, squad)) });
    if (intent === 'add') return data({ kind: 'added', ...(await server.organiser.addPlayers(shop, sale, checked)) });
    if (intent === 'remove') await server.organiser.dropPlayer(shop, sale, id);
    else await server.organiser.editPlayer(shop, sale, { ...typed, id, version: textIn(form, 'version') });
  } catch (error) {
    if (!(error instanceof server.Refusal)) throw error;
    const { message, fields: errors } = error;
    if (intent === 'paste') return data({ kind: 'paste', roster, squad, message }, 422);
    if (intent === 'add') return data({ kind: 'added', count: 0, doubted: checked, notes: [], message }, 422);
    return data({ kind: 'edit', id, typed, message, errors }, 422);
  }
  const message = translator(organiserText, shop.settings)(intent === 'remove' ? 'removed' : 'saved');
  const here = address.pathname + address.search;
  return redirect(await server.notices.withNotice(shop, session.start().id, here, { tone: 'success', message }), 303);
}

export default function TeamOrganiser({ loaderData, actionData }: Route.ComponentProps): ReactElement {
  return loaderData ? <OrganiserPage view={loaderData} outcome={actionData ?? undefined} /> : <LostOrganiserLink />;
}
