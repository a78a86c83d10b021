export { addCategory, allCategories, type PlacedCategory, saveCategory } from './categories';
export {
  type CategoryEntries,
  type CategoryRow,
  categoryTree,
  deleteCategory,
  shiftCategory,
  writeCategory,
} from './category-tree';
export { moveSaleDates, rescalePrices } from './convert-prices';
export { countUnitsSold, setRating } from './counters';
export { deleteProducts } from './delete-products';
export type { ProductDraft, VariationDraft } from './draft';
export { hasProducts, holderIds, productByItemId, productBySlug, publishedProducts } from './find-products';
export { allKits, canBePart } from './follow-parts';
export {
  addFormerPaths,
  addFormerSlugs,
  categoryMovedFrom,
  keepFormerSlug,
  productMovedFrom,
} from './former-addresses';
export { kitOf, kitsHolding, rescaleKits, saveKit } from './kits';
export { setLinks } from './links';
export { listProducts, type ProductRow } from './list-products';
export { applyDueSales } from './listing-price';
export { loadProducts } from './load-products';
export { type Pickable, pickableCategories, pickableProducts, pickedProducts } from './pick';
export { cleanRichText } from './rich-text';
export { PRODUCT_EDITS, type SavedProduct, saveProduct, saveProducts } from './save-product';
export { setPictures } from './set-pictures';
export { setPricesOf } from './set-prices';
export {
  type AttributeEntries,
  attributeUse,
  deleteAttribute,
  type ShopAttribute,
  shopAttributes,
  writeAttribute,
} from './shop-attributes';
