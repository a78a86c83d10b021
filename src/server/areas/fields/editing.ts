import type { FieldSet } from '~/core/fields/combine';
import { fieldTitle, optionPictureIds, type SetEntries, withOptions } from '~/core/fields/editing';
import { checkFieldSet } from '~/core/fields/field-set';
import { linkedProductIds } from '~/core/fields/linked-products';
import { type FieldKind, takesInput } from '~/core/fields/model';
import type { SetProblem } from '~/core/fields/set-problems';
import type { Paged } from '~/core/office/paging';
import type { Context } from '../../platform/context';
import { mentions, pageOf } from '../../platform/db/lists';
import { Refusal } from '../../platform/refusal';
import type { Transaction } from '../../platform/shop';
import { allKits, holderIds, loadProducts } from '../catalog';
import { picturesById } from '../content';
import { soldItems } from './forms';
import { saveFieldSet } from './sets';
import { db } from './tables';

export interface SetRow {
  id: number;
  name: string;
  kind: FieldKind;
  titles: string[];
  /** The categories and products that it is attached to. */
  places: string[];
}

const GONE = 'This field set no longer exists.';

export async function listSets(ctx: Context, search: string, page: number): Promise<Paged<SetRow>> {
  const query = db(ctx)
    .selectFrom('field_sets')
    .selectAll()
    .where(mentions(['name'], search))
    .orderBy('id');
  const paged = await pageOf(query, page);
  const ids = [0, ...paged.rows.map(({ id }) => id)];
  const categories = await db(ctx)
    .selectFrom('field_set_categories')
    .innerJoin('categories', 'categories.id', 'category_id')
    .select(['set_id', 'name'])
    .where('set_id', 'in', ids)
    .orderBy('name')
    .execute();
  const items = await db(ctx)
    .selectFrom('field_set_items')
    .innerJoin('products as item', 'item.id', 'item_id')
    .leftJoin('products as parent', 'parent.id', 'item.parent_id')
    .select(['set_id', 'item.name', 'parent.name as parent'])
    .where('set_id', 'in', ids)
    .orderBy('item_id')
    .execute();
  const places = [
    ...categories.map(({ set_id, name }) => ({ set_id, name: `All of ${name}` })),
    ...items.map(({ set_id, name, parent }) => ({ set_id, name: parent ? `${parent} (some variations)` : name })),
  ];
  const rows = paged.rows.map(({ id, definition }) => {
    const { name, kind, fields }: FieldSet = JSON.parse(definition);
    const own = places.filter(({ set_id }) => set_id === id).map((place) => place.name);
    return { id, name, kind, titles: fields.filter(takesInput).map(fieldTitle), places: [...new Set(own)] };
  });
  return { ...paged, rows };
}

export async function setEntries(ctx: Context, id: number): Promise<Omit<SetEntries, 'version'>> {
  const row = await db(ctx).selectFrom('field_sets').select('definition').where('id', '=', id).executeTakeFirst();
  if (!row) throw new Refusal(GONE);
  const items = await db(ctx)
    .selectFrom('field_set_items')
    .selectAll()
    .where('set_id', '=', id)
    .orderBy('item_id')
    .execute();
  const categories = await db(ctx)
    .selectFrom('field_set_categories')
    .selectAll()
    .where('set_id', '=', id)
    .orderBy('category_id')
    .execute();
  return {
    id,
    set: JSON.parse(row.definition),
    itemIds: items.map(({ item_id }) => item_id),
    categoryIds: categories.map(({ category_id }) => category_id),
  };
}

/** Saves what an editor sent. Of a picture or a linked product, only its id is believed. */
export async function storeEntries(
  tx: Transaction,
  { id, set: written, itemIds, categoryIds }: Omit<SetEntries, 'set' | 'version'> & { set: unknown },
): Promise<{ id: number; name: string }> {
  const { set, problems } = checkFieldSet(written, true);
  if (!set) throw refusalOf(problems, written);

  const pictures = await picturesById(tx, optionPictureIds(set));
  const linked = await loadProducts(tx, await holderIds(tx, linkedProductIds(set)));
  const kits = await allKits(tx);
  const sold = new Set(linked.flatMap((each) => (kits.has(each.id) ? [] : soldItems(each))).map((item) => item.id));
  const lacking = set.fields.flatMap(({ options }, field) =>
    options.flatMap(({ label, picture, product }, option): SetProblem[] => {
      const path = `fields.${field}.options.${option}`;
      if (picture && !pictures.has(picture.id)) return [{ path, message: `The picture of ${label} no longer exists.` }];
      if (!product || sold.has(product.id)) return [];
      if (linked.some((each) => kits.has(each.id) && soldItems(each).some((item) => item.id === product.id))) {
        return [{ path, message: `${label} is a kit. Offer its parts one by one.` }];
      }
      return [{ path, message: `For ${label}, choose a simple product or a single variation that the shop has.` }];
    }),
  );
  if (lacking.length > 0) throw refusalOf(lacking, set);

  const trusted = withOptions(set, (option) => ({
    ...option,
    picture: (option.picture && pictures.get(option.picture.id)) ?? null,
    // The catalogue's price is put in each time that a form is made.
    product: option.product && { id: option.product.id, price: 0 },
  }));
  const existing = async (table: 'products' | 'categories', ids: number[]) =>
    (
      await db(tx)
        .selectFrom(table)
        .select('id')
        .where('id', 'in', [0, ...ids])
        .execute()
    ).map((row) => row.id);
  const attachment = {
    itemIds: await existing('products', itemIds),
    categoryIds: await existing('categories', categoryIds),
  };
  return { id: await saveFieldSet(tx, trusted, attachment, id ?? undefined), name: set.name };
}

function refusalOf(problems: SetProblem[], written: unknown): Refusal {
  const messages = problems.map((problem) => [`set.${problem.path}`, describeProblem(problem, written)]);
  return new Refusal('Some entries need another look.', Object.fromEntries(messages));
}

/** Names the field, for a message that is read away from it. `written` may have any shape. */
export function describeProblem({ path, message }: SetProblem, written: unknown): string {
  const [part, index] = path.split('.');
  if (part === 'name') return message.replace(/^This/, 'The set’s name');
  if (part !== 'fields' || index === undefined) return message;
  const label: unknown = Object(written).fields?.[index]?.label;
  const id = `Field ${Number(index) + 1}`;
  return `${fieldTitle({ id, label: typeof label === 'string' ? label.slice(0, 200) : '', value: null })}: ${message}`;
}

/** Orders keep their own copy of every label, answer and price, so none of them changes. */
export async function deleteSet(tx: Transaction, id: number): Promise<string> {
  const row = await db(tx).deleteFrom('field_sets').where('id', '=', id).returning('name').executeTakeFirst();
  if (!row) throw new Refusal(GONE);
  tx.announce('everything');
  return row.name;
}
