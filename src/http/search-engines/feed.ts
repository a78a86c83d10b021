import { type Category, trailTo } from '~/core/catalog/category';
import { type Money, toDecimal } from '~/core/money/money';
import { excerpt, shortened } from '~/core/search-engines/excerpt';
import { type Variant, variantsOf } from '~/core/search-engines/variants';
import { allCategories } from '~/server/areas/catalog';
import type { Context } from '~/server/platform/context';
import { fingerprint } from '~/server/platform/tokens';
import { type FeedProduct, feedProducts } from '~/server/views/search-engines/listed';
import { pictureAddress } from '~/storefront/search-engines/head';
import { brandOf, variantPath } from '~/storefront/search-engines/product-facts';
import { elements, XML_START } from './xml';

/** Google Merchant Center's RSS, in pieces: a large shop's is hundreds of megabytes. */
export async function* merchantFeed(ctx: Context, origin: string): AsyncGenerator<string> {
  const { shop_name, tagline } = ctx.settings;
  const categories = await allCategories(ctx);
  const about = elements({ title: shop_name, link: `${origin}/`, description: tagline || shop_name });
  yield `${XML_START}<rss version="2.0" xmlns:g="http://base.google.com/ns/1.0"><channel>${about}\n`;
  for await (const batch of feedProducts(ctx)) {
    for (const each of batch) yield itemsOf(ctx, origin, categories, each);
  }
  yield '</channel></rss>\n';
}

function itemsOf(
  ctx: Context,
  origin: string,
  categories: Category[],
  { product, form, details, partDetails }: FeedProduct,
): string {
  const { settings } = ctx;
  const trail = trailTo(categories, product.categories[0]?.path ?? '');
  const shared = elements({
    'g:description': excerpt(`${product.summary} ${product.description}`, 5000) || product.name,
    'g:item_group_id': product.type === 'variable' && String(product.id),
    'g:product_type': shortened(trail.map(({ name }) => name).join(' > '), 750),
    'g:brand': shortened(brandOf(product, details, settings), 70),
  });
  // Another colour's picture would show what is not on offer.
  const ofVariations = new Set(product.variations.map(({ picture }) => picture?.id));

  let items = '';
  for (const variant of variantsOf(product, form, ctx.now())) {
    const { id, item, picture, traits, gtin } = variant;
    if (!picture || item.virtual) continue;
    const isPictured = ofVariations.has(picture.id) && picture.id !== product.pictures[0]?.id;
    const further = isPictured ? [] : product.pictures.filter(({ id }) => id !== picture.id && !ofVariations.has(id));
    const lead = partDetails.get(variant.leadId ?? product.id);
    const own = elements({
      'g:id': /^[\w-]{1,50}$/.test(id) ? id : `${item.id}-${fingerprint(id).slice(0, 16)}`,
      'g:title': shortened(variant.name, 150),
      'g:link': origin + variantPath(product, variant.choices),
      'g:image_link': pictureAddress(origin, picture),
      'g:additional_image_link': further.slice(0, 10).map((each) => pictureAddress(origin, each)),
      ...pricesOf(ctx, variant),
      // Google takes a backorder only with the day that it ships, which the shop does not know.
      'g:availability': variant.availability === 'instock' ? 'in_stock' : 'out_of_stock',
      'g:gtin': gtin,
      'g:identifier_exists': !gtin && 'no',
      ...Object.fromEntries(Object.entries(traits).map(([trait, name]) => [`g:${trait}`, shortened(name, 100)])),
      'g:shipping_weight': item.weightGrams ? `${item.weightGrams} g` : null,
      'g:gender': details.gender || lead?.gender || settings.default_gender,
      'g:age_group': details.ageGroup || lead?.ageGroup || settings.default_age_group,
    });
    items += `<item>${own}${shared}</item>\n`;
  }
  return items;
}

function pricesOf({ settings, now }: Context, { price, regularPrice, item }: Variant): Record<string, string | null> {
  const written = (amount: Money) => `${toDecimal(amount, Number(settings.currency_decimals))} ${settings.currency}`;
  if (regularPrice === null) return { 'g:price': written(price) };
  const { saleStarts, saleEnds } = item.prices;
  const minute = (instant: number) => `${new Date(instant).toISOString().slice(0, 16)}Z`;
  return {
    'g:price': written(regularPrice),
    'g:sale_price': written(price),
    'g:sale_price_effective_date': saleEnds ? `${minute(saleStarts ?? now())}/${minute(saleEnds)}` : null,
  };
}
