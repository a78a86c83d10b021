import type { ReactElement } from 'react';
import { data } from 'react-router';
import type { StatementView } from '~/core/clubs/organiser';
import { LostOrganiserLink } from '../organiser/frame';
import { StatementPage } from '../organiser/statement-page';
import { pageScope, type WithStatus } from '../scope';
import type { Route } from './+types/team-statement';

export async function loader({ request, context }: Route.LoaderArgs): Promise<WithStatus<StatementView | null>> {
  const { shop, server } = context.get(pageScope);
  const view = await server.organiser.viewStatement(shop, new URL(request.url));
  return data(view, view ? 200 : 404);
}

export default function TeamStatement({ loaderData }: Route.ComponentProps): ReactElement {
  return loaderData ? <StatementPage view={loaderData} /> : <LostOrganiserLink />;
}
