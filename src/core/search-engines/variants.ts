import { currentPrice } from '../catalog/price';
import type { Attribute, Choices, Item, Picture, Product, StockStatus, Variation } from '../catalog/product';
import { stockStatus } from '../catalog/stock';
import type { FieldForm } from '../fields/model';
import { leadOf, standingOf } from '../kits/standing';
import type { Money } from '../money/money';
import { convertedPrice } from '../pricing/rows';
import { choosableAttributes, describeChoices, findVariation, knownChoices } from '../variations/choose';

/** The attributes that search engines know, with the names that shops give them. */
const TRAITS = {
  color: /colou?r|couleur|farbe|kleur|^pa_cor$/,
  size: /size|taille|talla|taglia|gr(o|oe|ö)(ss|ß)e|maat/,
  material: /material|fabric/,
  pattern: /pattern/,
};
export type Trait = keyof typeof TRAITS;

/** A product with more is described by its first. */
const MOST_VARIANTS = 2000;

/** One thing that can be bought, at the price that the product's page shows for it. */
export interface Variant {
  /** Unique in the shop, and the same for as long as the variant exists. */
  id: string;
  name: string;
  /** Whole, so that an address with them preselects it. Empty for a product without variations. */
  choices: Choices;
  item: Item;
  /** A barcode stands for one thing, so a variation for "any size" passes on none. */
  gtin: string | undefined;
  picture: Picture | null;
  traits: Partial<Record<Trait, string>>;
  price: Money;
  /** Only during a sale. */
  regularPrice: Money | null;
  availability: StockStatus;
  /** For a kit, the product that is its first part in this size. */
  leadId: number | undefined;
}

export function traitOf({ key, display }: Pick<Attribute, 'key' | 'display'>): Trait | undefined {
  if (display === 'color') return 'color';
  return (Object.keys(TRAITS) as Trait[]).find((trait) => TRAITS[trait].test(key));
}

/** Those that have a price of their own. A variation for "any size" gives one for each size. */
export function* variantsOf(product: Product, rules: FieldForm, now: number): Generator<Variant> {
  if (product.type === 'grouped' || rules.override === 'fully') return;
  const parts = rules.kit?.parts.flatMap(({ optional, goods }) =>
    optional ? [] : [goods.map((each) => each.product)],
  );
  for (const [item, choices] of product.type === 'variable' ? choosable(product) : [[product, {}] as const]) {
    const price = currentPrice(item.prices, now);
    const { regular } = item.prices;
    if (!price || !regular) continue;
    // A kit's variation for "any colour" says nothing of whether this one is made, or in stock.
    const lead = parts && leadOf(product, choices, parts[0] ?? []);
    if (parts && !lead) continue;
    const isSoldOut = parts && !standingOf(product, choices, parts, now).inStock;
    const own = 'choices' in item ? item : null;
    const open = Object.keys(choices).filter((key) => !own?.choices[key]);
    const labels = describeChoices(product, choices).map(({ value }) => value);
    yield {
      id: [item.id, ...open.map((key) => choices[key as keyof typeof choices])].join('-'),
      name: labels.length > 0 ? `${product.name} - ${labels.join(', ')}` : product.name,
      choices,
      item,
      gtin: open.length === 0 ? item.gtin : undefined,
      picture: own?.picture ?? product.pictures[0] ?? null,
      traits: traitsOf(product, choices),
      price: convertedPrice(price, rules),
      regularPrice: price < regular ? convertedPrice(regular, rules) : null,
      availability: isSoldOut ? 'outofstock' : availabilityOf(item),
      leadId: lead?.id,
    };
  }
}

function* choosable(product: Product): Generator<[Variation, Choices]> {
  let left = MOST_VARIANTS;
  for (const variation of product.variations) {
    const named = knownChoices(product, variation.choices);
    const open = choosableAttributes(product).filter(({ key }) => !named[key]);
    for (const choices of combinations(open, named)) {
      if (left-- === 0) return;
      // A variation that names all its terms cannot be beaten by another.
      if (open.length === 0 || findVariation(product, choices) === variation) yield [variation, choices];
    }
  }
}

function* combinations([attribute, ...rest]: Attribute[], chosen: Choices): Generator<Choices> {
  if (!attribute) return yield chosen;
  for (const { value } of attribute.terms) yield* combinations(rest, { ...chosen, [attribute.key]: value });
}

function traitsOf({ attributes }: Product, choices: Choices): Variant['traits'] {
  const traits: Variant['traits'] = {};
  for (const attribute of attributes) {
    const { key, terms, varies, visible } = attribute;
    const trait = traitOf(attribute);
    const own = varies ? terms.filter(({ value }) => value === choices[key]) : visible ? terms.slice(0, 3) : [];
    if (trait && own.length > 0 && (varies || !traits[trait])) traits[trait] = own.map(({ name }) => name).join('/');
  }
  return traits;
}

/** As the page words it: goods that are sold on quietly count as in stock. */
function availabilityOf({ stock }: Item): StockStatus {
  const status = stockStatus(stock);
  return status === 'onbackorder' && stock.quantity !== null && stock.backorders === 'yes' ? 'instock' : status;
}
