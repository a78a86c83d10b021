import * as v from 'valibot';
import type { Paged } from '~/core/office/paging';
import { type CategoryRow, categoryTree, listProducts, type ProductRow } from '../../areas/catalog';
import { idInput, listInput, listOf } from '../../platform/inputs';
import { productForm } from '../../views/catalog/product-form';
import { changeInput, changeProducts, type ProductChange } from '../../workflows/catalog/change-products';
import { duplicateProduct, editProduct } from '../../workflows/catalog/edit-product';
import { productInput, typeInput } from '../../workflows/catalog/product-input';
import { removeProducts } from '../../workflows/catalog/remove-products';
import { read, write } from '../operation';

export interface ProductList extends Paged<ProductRow> {
  categories: Pick<CategoryRow, 'path' | 'name' | 'depth'>[];
}

const ids = v.pipe(listOf(idInput, 200, 'products in one action'), v.nonEmpty('Choose a product.'));

/** A filter that an old bookmark misspells filters nothing. */
const filter = <Value extends string>(schema: v.GenericSchema<Value>) =>
  v.fallback(v.optional(v.pipe(v.string(), schema)), undefined);

const some = (names: string[]) =>
  names.slice(0, 3).join(', ') + (names.length > 3 ? ` and ${names.length - 3} more` : '');

export const list = read({
  needs: 'catalog',
  input: v.object({
    ...listInput,
    status: filter(v.picklist(['published', 'private', 'draft', 'featured'])),
    type: filter(v.picklist([...typeInput.options, 'kit'])),
    stock: filter(v.picklist(['low', 'out'])),
    category: filter(v.pipe(v.string(), v.maxLength(1000))),
    sort: filter(v.picklist(['name', 'price', 'changed'])),
  }),
  run: async ({ shop }, query): Promise<ProductList> => ({
    ...(await listProducts(shop, query)),
    categories: (await categoryTree(shop)).map(({ path, name, depth }) => ({ path, name, depth })),
  }),
});

/** Without an id, a new product. */
export const edit = read({
  needs: 'catalog',
  input: v.object({ id: v.optional(idInput) }),
  run: ({ shop }, { id }) => productForm(shop, id),
});

export const save = write({
  needs: 'catalog',
  input: productInput,
  run: async ({ shop, account }, entries) => ({
    id: await shop.transaction((tx) => editProduct(tx, entries, account.email)),
  }),
  audit: ({ id, name }) => `${id ? 'Changed' : 'Added'} the product ${name}`,
});

export const duplicate = write({
  needs: 'catalog',
  input: v.object({ id: idInput }),
  run: ({ shop, account }, { id }) => shop.transaction((tx) => duplicateProduct(tx, id, account.email)),
  audit: (_, { name }) => `Duplicated the product ${name}`,
});

const DONE: Record<ProductChange['action'], string> = {
  publish: 'Published',
  draft: 'Made a draft of',
  feature: 'Featured',
  unfeature: 'Stopped featuring',
  'add-categories': 'Added categories to',
  'remove-categories': 'Removed categories from',
  'set-price': 'Set the price of',
  'raise-by': 'Raised the price of',
  'raise-percent': 'Raised the price of',
  'lower-by': 'Lowered the price of',
  'lower-percent': 'Lowered the price of',
  'sale-percent': 'Started a sale of',
  'end-sale': 'Ended the sale of',
};

export const change = write({
  needs: 'catalog',
  input: v.intersect([v.object({ ids }), changeInput]),
  run: ({ shop }, input) => shop.transaction((tx) => changeProducts(tx, input.ids, input)),
  audit: ({ action }, names) => `${DONE[action]} ${some(names)}`,
});

export const remove = write({
  needs: 'catalog',
  input: v.object({ ids }),
  run: ({ shop }, input) => shop.transaction((tx) => removeProducts(tx, input.ids)),
  audit: (_, names) => `Deleted ${some(names)}`,
});
