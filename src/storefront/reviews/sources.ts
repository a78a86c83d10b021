import { productPath } from '~/core/catalog/paths';
import type { Product } from '~/core/catalog/product';
import type { ReviewBlockSettings } from '~/core/reviews/block';
import type { FilterType } from '~/core/reviews/filter';
import { commentPage, pagingMode } from '~/core/reviews/paging';
import type { ReviewPage } from '~/core/reviews/review';
import type { PublicSettings } from '~/core/settings/schema';
import { ADMIN_AJAX } from '~/protocol/endpoints';
import { type BlockAnswer, blockCall, blockLink } from '~/protocol/review-block';
import { type ListAnswer, type ListRequest, listCall, listLink } from '~/protocol/reviews';
import { fetchJson } from '../request';
import { post } from '../visitor';
import type { ReviewSource, Wanted } from './use-review-list';

export async function fetchProductPage(
  productId: number,
  request: ListRequest,
  { display }: PublicSettings,
  pressed?: FilterType,
): Promise<ReviewPage> {
  return (await post<ListAnswer>(ADMIN_AJAX, listCall(productId, request, display, pressed))).view;
}

export function productSource(product: Pick<Product, 'id' | 'slug'>, settings: PublicSettings): ReviewSource {
  const request = ({ filter, page, after }: Wanted, pages: number): ListRequest => ({
    filter,
    after,
    commentPage: page && commentPage(page, pages, settings.sort),
  });
  return {
    id: `product ${product.id}`,
    mode: pagingMode(settings.load_more, settings.ajax_pagination),
    link: (wanted, pages) => listLink(productPath(product), request(wanted, pages)),
    fetch: (wanted, pages) => fetchProductPage(product.id, request(wanted, pages), settings, wanted.pressed),
  };
}

export function blockSource(block: ReviewBlockSettings): ReviewSource {
  return {
    id: `block ${JSON.stringify(block)}`,
    mode: pagingMode(block.load_more || block.style === 'slider', block.pagination_ajax),
    link: ({ filter, page = 1, after }) => blockLink(block, { filter, page, after }),
    fetch: async ({ filter, page = 1, after }) =>
      (await fetchJson<BlockAnswer>(blockCall(block, { filter, page, after }))).view,
  };
}
