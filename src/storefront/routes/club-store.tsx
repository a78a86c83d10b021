import type { ReactElement } from 'react';
import { redirect } from 'react-router';
import { CHECKOUT_PATH } from '~/core/catalog/paths';
import { CHECKOUT_INPUT, type ItemTile, type StoreSign } from '~/core/clubs/store-front';
import type { Notice } from '~/core/notices/notice';
import { cacheStorePage, enterStore } from '../club/enter-store';
import { Gate } from '../club/gate';
import { describeStore, loadVisit, type StoreVisit } from '../club/load-store';
import { StorePage } from '../club/store-page';
import { submitPasscode } from '../club/submit-passcode';
import { pageScope, type WithStatus } from '../scope';
import type { Route } from './+types/club-store';

type Loaded = { gate: StoreSign } | { visit: StoreVisit; tiles: ItemTile[] };

export async function loader({ params, context, request }: Route.LoaderArgs): Promise<Loaded> {
  const scope = context.get(pageScope);
  const { shop, server } = scope;
  const entry = await enterStore(scope, params, request);
  const sign = describeStore(scope, entry);
  if (!entry.isAdmitted) return { gate: sign };

  const items = await server.cart.storeTermsFor(shop, entry, entry.items);
  const listed = entry.items.map(({ productId }) => productId);
  cacheStorePage(scope, entry, [...listed, ...items.flatMap(server.clubPages.productsShown)]);
  return {
    visit: await loadVisit(scope, entry, items),
    tiles: items.map((terms) => server.clubPages.itemTile(shop, terms)),
  };
}

export async function action({ params, context, request }: Route.ActionArgs): Promise<Response | WithStatus<Notice>> {
  const scope = context.get(pageScope);
  const { shop, server, session, form } = scope;
  const entry = await enterStore(scope, params, request);
  if (!form.has(CHECKOUT_INPUT)) return submitPasscode(scope, entry, request);

  const visitor = session.known();
  if (visitor) await server.checkOutFirst(shop, visitor.id, entry.store.id);
  return redirect(CHECKOUT_PATH, 303);
}

export default function ClubStoreRoute({ loaderData, actionData }: Route.ComponentProps): ReactElement {
  return 'gate' in loaderData ? <Gate sign={loaderData.gate} refusal={actionData} /> : <StorePage {...loaderData} />;
}
