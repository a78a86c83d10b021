export const SHOP_PATH = '/shop/';
export const CART_PATH = '/cart/';
export const CHECKOUT_PATH = '/checkout/';

export function productPath({ slug, storePath }: { slug: string; storePath?: string }): string {
  return storePath ?? `/product/${encodeURIComponent(slug)}/`;
}

export function categoryPath({ path }: { path: string }): string {
  return `/product-category/${encodeURI(path)}/`;
}

export function isProductPage(pathname: string): boolean {
  return pathname.startsWith('/product/');
}
