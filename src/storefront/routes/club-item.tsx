import type { ReactElement } from 'react';
import { productPath } from '~/core/catalog/paths';
import type { StoreSign } from '~/core/clubs/store-front';
import type { Notice } from '~/core/notices/notice';
import { PASSCODE_INPUT } from '~/protocol/club-pages';
import type { StoreTerms } from '~/server/areas/cart';
import { cacheStorePage, type Entry, enterStore } from '../club/enter-store';
import { Gate } from '../club/gate';
import { ItemPage, type ItemPageData } from '../club/item-page';
import { knownPlayer } from '../club/known-player';
import { describeStore, loadVisit } from '../club/load-store';
import { submitItem } from '../club/submit-item';
import { submitPasscode } from '../club/submit-passcode';
import { useNotice } from '../layout/site';
import { notFound, type PageScope, pageScope, type WithStatus } from '../scope';
import type { Route } from './+types/club-item';

type Loaded = { gate: StoreSign } | (ItemPageData & { player: Notice | null });

async function termsAt({ shop, server }: PageScope, entry: Entry, slug: string): Promise<StoreTerms> {
  const named = entry.items.filter((item) => item.slug === slug);
  return (await server.cart.storeTermsFor(shop, entry, named))[0] ?? notFound();
}

export async function loader({ params, context, request }: Route.LoaderArgs): Promise<Loaded> {
  const scope = context.get(pageScope);
  const { shop, server } = scope;
  const entry = await enterStore(scope, params, request);
  // Before the item is looked for, so that the gate does not tell which items there are.
  if (!entry.isAdmitted) return { gate: describeStore(scope, entry) };

  const terms = await termsAt(scope, entry, params.item);
  const item = await server.clubPages.itemOffer(shop, terms);
  const visit = await loadVisit(scope, entry, [terms]);
  cacheStorePage(scope, entry, item.offer.showsProducts);
  describeStore(scope, entry, { path: productPath(terms.product), title: terms.product.name });
  return {
    ...{ visit, item, price: terms.sale.item.price },
    isSoldOut: server.clubPages.isSoldOut(terms),
    player: knownPlayer(entry, visit, terms, request),
  };
}

export async function action({ params, context, request }: Route.ActionArgs): Promise<Response | WithStatus<Notice>> {
  const scope = context.get(pageScope);
  const entry = await enterStore(scope, params, request);
  if (!entry.isAdmitted || scope.form.has(PASSCODE_INPUT)) return submitPasscode(scope, entry, request);
  return submitItem(scope, entry, await termsAt(scope, entry, params.item), request);
}

export default function ClubItemRoute({ loaderData, actionData }: Route.ComponentProps): ReactElement {
  const reopened = useNotice('purchase');
  if ('gate' in loaderData) return <Gate sign={loaderData.gate} refusal={actionData} />;
  const { player, ...page } = loaderData;
  return <ItemPage key={productPath(page.item.offer.product)} {...page} notice={actionData ?? reopened ?? player} />;
}
