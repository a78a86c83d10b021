import type { Offer } from '~/core/catalog/offer';
import { productPath } from '~/core/catalog/paths';
import { priceRange } from '~/core/catalog/price';
import type { Item, StockStatus } from '~/core/catalog/product';
import { type Money, toDecimal } from '~/core/money/money';
import type { ReviewPage } from '~/core/reviews/review';
import type { ProductDetails } from '~/core/search-engines/details';
import { excerpt, shortened } from '~/core/search-engines/excerpt';
import { traitOf, type Variant } from '~/core/search-engines/variants';
import type { Settings } from '~/core/settings/schema';
import { dayAt } from '~/core/time/zone';
import { pictureAddress, type Thing } from './head';
import { brandOf, variantPath } from './product-facts';

const SCHEMA = 'https://schema.org/';
const AVAILABILITY: Record<StockStatus, string> = {
  instock: 'InStock',
  outofstock: 'OutOfStock',
  onbackorder: 'BackOrder',
};
const MOST_REVIEWS = 5;
const TEXT_LENGTH = 600;

export interface ProductSubject {
  origin: string;
  settings: Settings;
  offer: Offer;
  details: ProductDetails;
  variants: Variant[];
  /** Null when the page's rating is not one to pass on. */
  reviews: ReviewPage | null;
}

/** A `ProductGroup` or `Product`. Null with neither a price nor a rating, which Google would report as a fault. */
export function productData(subject: ProductSubject): Thing | null {
  const { origin, settings, offer, details, variants, reviews } = subject;
  const { product } = offer;
  const common = {
    name: product.name,
    url: origin + productPath(product),
    description: excerpt(`${product.summary} ${product.description}`, TEXT_LENGTH) || undefined,
    image: product.pictures.slice(0, 10).map((picture) => pictureAddress(origin, picture)),
    brand: { '@type': 'Brand', name: brandOf(product, details, settings) },
    ...(reviews && ratingData(reviews)),
  };
  const [first] = variants;
  if (first && product.type === 'variable') return { '@type': 'ProductGroup', ...common, ...groupData(subject) };
  if (first) return { '@type': 'Product', ...common, ...variantData(subject, first, skuOf(first)) };
  const offers = membersOffer(subject);
  return offers || common.aggregateRating ? { '@type': 'Product', ...common, offers } : null;
}

/** Google takes no SKU that holds a space. */
function skuOf({ item, id }: Variant): string {
  return item.sku.replace(/\s+/g, '-') || id;
}

function groupData(subject: ProductSubject) {
  const { origin, offer, variants } = subject;
  const varying = offer.product.attributes.flatMap((attribute) => (attribute.varies && traitOf(attribute)) || []);
  const skus = variants.map(skuOf);
  const isOwn = (sku: string) => skus.indexOf(sku) === skus.lastIndexOf(sku);
  return {
    productGroupID: String(offer.product.id),
    variesBy: [...new Set(varying)].map((trait) => SCHEMA + trait),
    hasVariant: variants.map((variant) => ({
      '@type': 'Product',
      name: variant.name,
      image: variant.picture ? pictureAddress(origin, variant.picture) : undefined,
      ...variantData(subject, variant, isOwn(skuOf(variant)) ? skuOf(variant) : variant.id),
    })),
  };
}

function variantData({ origin, settings, offer }: ProductSubject, variant: Variant, sku: string) {
  const { price, regularPrice, item } = variant;
  const { saleEnds } = item.prices;
  const priced = (amount: Money) => ({ price: decimal(amount, settings), priceCurrency: settings.currency });
  const offers = {
    '@type': 'Offer',
    url: origin + variantPath(offer.product, variant.choices),
    ...priced(price),
    availability: SCHEMA + AVAILABILITY[variant.availability],
    ...(regularPrice !== null && {
      priceSpecification: {
        '@type': 'UnitPriceSpecification',
        priceType: `${SCHEMA}StrikethroughPrice`,
        ...priced(regularPrice),
      },
      priceValidUntil: saleEnds ? dayAt(saleEnds, settings.time_zone) : undefined,
    }),
  };
  return { sku, gtin: variant.gtin, ...variant.traits, offers };
}

function membersOffer({ offer: { members, madeAt }, settings }: ProductSubject): Thing | undefined {
  const items = members.flatMap((member): Item[] => (member.type === 'variable' ? member.variations : [member]));
  const range = priceRange(
    items.map(({ prices }) => prices),
    madeAt,
  );
  if (!range) return undefined;
  const [lowPrice, highPrice] = [range.min, range.max].map((amount) => decimal(amount, settings));
  return { '@type': 'AggregateOffer', lowPrice, highPrice, priceCurrency: settings.currency };
}

function decimal(amount: Money, { currency_decimals }: Settings): string {
  return toDecimal(amount, Number(currency_decimals));
}

function ratingData({ summary, reviews }: ReviewPage) {
  if (summary.ratings === 0) return null;
  const rated = reviews.filter(({ rating, pending }) => rating > 0 && !pending).slice(0, MOST_REVIEWS);
  return {
    aggregateRating: {
      '@type': 'AggregateRating',
      ratingValue: summary.hundredths / 100,
      ratingCount: summary.ratings,
    },
    review: rated.map(({ author, day, text, rating }) => ({
      '@type': 'Review',
      author: { '@type': 'Person', name: author },
      datePublished: day,
      reviewBody: shortened(text, TEXT_LENGTH),
      reviewRating: { '@type': 'Rating', ratingValue: rating },
    })),
  };
}
