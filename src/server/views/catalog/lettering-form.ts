import type { Attribute, Product } from '~/core/catalog/product';
import { editable, NO_LETTERING } from '~/core/lettering/editing';
import { type UsableField, usableFields } from '~/core/lettering/fields';
import type { OwnFont } from '~/core/lettering/model';
import type { LetteredProduct } from '~/core/lettering/on-sale';
import type { LetteringInput } from '~/core/lettering/schema';
import { choosableAttributes } from '~/core/variations/choose';
import { loadProducts } from '../../areas/catalog';
import { formFor } from '../../areas/fields';
import { letteringOf, ownFonts } from '../../areas/lettering';
import type { Context } from '../../platform/context';
import { versionOf } from '../../platform/edit-guard';
import { Refusal } from '../../platform/refusal';

export interface LetteringEditing {
  product: Pick<Product, 'id' | 'name' | 'slug' | 'status'>;
  entries: LetteringInput;
  version: string;
  fields: UsableField[];
  fonts: OwnFont[];
  attributes: Attribute[];
  /** Their pictures say which colour a picture shows. */
  variations: LetteredProduct['variations'];
  /** The product's own, its variations' and those in use here. */
  pictureIds: number[];
}

export async function requireProduct(ctx: Context, id: number): Promise<Product> {
  const [product] = await loadProducts(ctx, [id]);
  if (!product) throw new Refusal('There is no such product.');
  return product;
}

export async function letteringForm(ctx: Context, id: number): Promise<LetteringEditing> {
  const product = await requireProduct(ctx, id);
  const lettering = await letteringOf(ctx, id);
  const attributes = choosableAttributes(product);
  const colorAttribute = attributes.find(({ display }) => display === 'color')?.key ?? null;
  const entries = lettering ? editable(lettering) : { ...NO_LETTERING, colorAttribute };
  const sizeAttribute =
    entries.sizeAttribute ?? attributes.find(({ key }) => key !== entries.colorAttribute)?.key ?? null;
  const pictured = [...(lettering?.sides.flatMap((side) => [side, ...side.variants]) ?? []), ...product.variations];
  const pictures = [...product.pictures, ...pictured.flatMap(({ picture }) => picture ?? [])];
  return {
    product: { id, name: product.name, slug: product.slug, status: product.status },
    entries: { ...entries, sizeAttribute },
    version: versionOf(lettering),
    fields: usableFields(await formFor(ctx, product)),
    fonts: await ownFonts(ctx),
    attributes,
    variations: product.variations
      .filter(({ picture }) => picture)
      .map(({ choices, picture }) => ({ choices, picture })),
    pictureIds: [...new Set(pictures.map((picture) => picture.id))],
  };
}
