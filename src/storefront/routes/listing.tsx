import type { ReactElement } from 'react';
import { ListingPage } from '../listing/listing-page';
import { type ListingData, loadListing } from '../listing/load-listing';
import { notFound, pageScope } from '../scope';
import type { Route } from './+types/listing';

const ADDRESS = /^\/(?:shop|product-category\/(.+?))(?:\/page\/(\d+))?\/?$/i;

export function loader({ request, context, params }: Route.LoaderArgs): Promise<ListingData> {
  const { pathname } = new URL(request.url);
  const [, category, page] = ADDRESS.exec(pathname.replace(/(\/_)?\.data$/, '')) ?? notFound();
  return loadListing(context.get(pageScope), request, {
    // The router's own copy of the path is already decoded.
    ...(category && { categoryPath: params['*']?.replace(/(\/page\/\d+)?\/?$/i, '').toLowerCase() }),
    ...(page && { page: Math.max(Number(page), 1) }),
  });
}

export default function ListingRoute({ loaderData }: Route.ComponentProps): ReactElement {
  return <ListingPage data={loaderData} />;
}
