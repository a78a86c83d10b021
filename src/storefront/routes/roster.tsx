import type { ReactElement } from 'react';
import { redirect } from 'react-router';
import type { Offer } from '~/core/catalog/offer';
import { CART_PATH } from '~/core/catalog/paths';
import { initialAnswers } from '~/core/fields/initial-answers';
import { takesRoster } from '~/core/roster/offered';
import { blankPlayer } from '~/core/roster/roster';
import type { OpenedRoster } from '~/core/roster/source';
import { wordedFor } from '~/core/roster/wording';
import { rosterText } from '~/core/text/roster';
import { translator } from '~/core/text/wording';
import { nextMidnight } from '~/core/time/zone';
import { defaultChoices } from '~/core/variations/choose';
import { readSource, sourceQuery } from '~/protocol/roster-source';
import { choicesInAddress } from '../roster/address';
import { RosterPage } from '../roster/roster-page';
import { RosterWording } from '../roster/roster-wording';
import { type Returned, submitRoster } from '../roster/submit-roster';
import { notFound, type PageScope, pageScope, type WithStatus } from '../scope';
import type { Route } from './+types/roster';

const FIRST_ROWS = 3;

async function offerAt({ shop, server }: PageScope, slug: string): Promise<Offer> {
  const offer = await server.offerProduct(shop, (await server.catalog.productBySlug(shop, slug)) ?? notFound());
  return takesRoster(offer) ? offer : notFound();
}

export async function loader({
  params,
  context,
  request,
}: Route.LoaderArgs): Promise<{ offer: Offer; opened: OpenedRoster }> {
  const scope = context.get(pageScope);
  const { shop, server, session } = scope;
  const offer = await offerAt(scope, params.slug);
  const { product, form } = offer;
  const { search } = new URL(request.url);
  const source = readSource(search);
  if (!source) {
    scope.cacheUntilChanged('catalog', ...offer.showsProducts.map((id) => `product:${id}` as const));
    scope.staleAt(nextMidnight(shop.now(), shop.settings.time_zone));
    const players = Array.from({ length: FIRST_ROWS }, () => blankPlayer(form));
    const choices = { ...defaultChoices(product), ...choicesInAddress(offer, search) };
    const roster = { choices, answers: initialAnswers(form, 'shared'), players };
    return { offer, opened: { source, roster, taken: [], replaces: null } };
  }

  const { id } = session.start();
  const opened = await server.teams.openRoster(shop, id, offer, source);
  if (opened?.roster.players.length === 0) opened.roster.players.push(blankPlayer(form));
  if (opened) return { offer, opened };
  if (source.kind !== 'cart') notFound();
  const message = translator(rosterText, wordedFor(form, shop.settings))('gone');
  throw redirect(await server.notices.withNotice(shop, id, CART_PATH, { tone: 'error', message }), 303);
}

export async function action({ params, context }: Route.ActionArgs): Promise<Response | WithStatus<Returned>> {
  const scope = context.get(pageScope);
  return submitRoster(scope, await offerAt(scope, params.slug));
}

export default function RosterRoute({ loaderData: { offer, opened }, actionData }: Route.ComponentProps): ReactElement {
  return (
    <RosterWording form={offer.form}>
      <RosterPage key={offer.product.id + sourceQuery(opened.source)} {...{ offer, opened }} returned={actionData} />
    </RosterWording>
  );
}
