import { PROOF_APPROVAL } from '~/core/approvals/approval';
import type { ItemEntries, ProductEntries } from '~/core/catalog/editing';
import type { ProductDraft } from '../../areas/catalog';
import type { StockLevel } from '../../areas/stock';
import { LEAD_DAYS } from '../../views/catalog/product-form';

/** What to save. `stored` is the product as it is now, with what has been sold since the editor was opened. */
export function draftOf(entries: ProductEntries, stored: ProductEntries | null): ProductDraft {
  const counts = new Map((stored ? [stored, ...stored.variations] : []).map(({ id, stock }) => [id, stock.seen]));
  const itemDraft = <Each extends ItemEntries>(item: Each) => ({
    ...item,
    id: item.id ?? undefined,
    stock: levelOf(item, counts.get(item.id) ?? null),
  });
  const { type, slug, name, values, leadDays, external, attributes, variations } = entries;
  const soldHere = type === 'simple' || type === 'variable';
  const meta = values.map((each) => [each.name, each.value]);
  if (entries.needsApproval) meta.push([PROOF_APPROVAL, 'yes']);
  return {
    ...itemDraft(entries),
    ...(!soldHere && { stock: undefined }),
    ...(type === 'grouped' && { prices: {} }),
    slug: slug || name,
    external: type === 'external' ? external : null,
    meta: Object.fromEntries(leadDays === null ? meta : [...meta, [LEAD_DAYS, String(leadDays)]]),
    attributes: attributes.map((attribute) => ({ ...attribute, varies: attribute.varies && type === 'variable' })),
    variations: (type === 'variable' ? variations : []).map((each) => ({
      ...itemDraft(each),
      pictureId: each.pictureId ?? undefined,
    })),
  };
}

function levelOf(
  { stock: { mode, quantity, seen, backorders } }: ItemEntries,
  now: number | null,
): StockLevel | undefined {
  if (mode === 'shared') return undefined;
  if (mode !== 'counted') return { quantity: null, status: mode, backorders };
  const soldSince = seen === null || now === null ? 0 : seen - now;
  return { quantity: quantity - soldSince, status: 'instock', backorders };
}
