import { itemName } from '../cart/view';
import type { Attribute, Choices, Item, Product } from '../catalog/product';
import { availableUnits } from '../catalog/stock';
import type { Answers } from '../fields/answers';
import type { KitPhrase } from '../text/kits';
import type { Say } from '../text/wording';
import { describeChoices, findVariation } from '../variations/choose';
import { choiceFieldId, PLAYER_COLOR_ID, partFieldId, SAME_SIZE } from './field-ids';
import type { Kit, Part, PartProduct, Piece } from './model';
import { COLOR, partTraits, SIZE, termOf, traitsOf, type Wanted, wantedBy } from './traits';

export interface Misfit {
  message: string;
  /** The fields at which it could be mended, best first. */
  fieldIds: string[];
}

export interface Outfit {
  /** The kit's own choices for this player. */
  choices: Choices;
  pieces: Piece[];
  misfits: Misfit[];
}

export function goodsOf({ parts }: Kit, piece: Piece): PartProduct & { part: Part; item: Item } {
  const part = parts[piece.part];
  const goods = part?.goods[piece.goods];
  if (!part || !goods) throw new Error('A piece was read with another kit than its own.');
  return { ...goods, part, item: goods.product.variations.find(({ id }) => id === piece.variationId) ?? goods.product };
}

export function pieceName(kit: Kit, piece: Piece): string {
  const { product } = goodsOf(kit, piece);
  return itemName(product.name, describeChoices(product, piece.choices));
}

/** Gives a function that finds one player's garments. Players who chose alike share one outfit. */
export function outfitter(
  product: Pick<Product, 'attributes'>,
  kit: Kit,
  shared: Answers,
  say: Say<KitPhrase>,
): (choices: Choices, answers: Answers) => Outfit {
  const own = traitsOf(product);
  const known = new Map<string, Outfit>();
  const ids = [PLAYER_COLOR_ID, ...kit.parts.map(partFieldId)];

  const dress = (team: Choices, [color, ...sizes]: (string | undefined)[]): Outfit => {
    const colorKey = own.get(COLOR)?.key;
    const choices = colorKey && color ? { ...team, [colorKey]: color } : team;
    const player = wantedBy(own, choices);
    player[SIZE] ??= sizes[0];
    const outfit: Outfit = { choices, pieces: [], misfits: [] };
    for (const [at, part] of kit.parts.entries()) {
      const size = sizes[at];
      if (part.optional && !size) continue;
      const traits = partTraits(part);
      const wanted = wantedOf(traits, at === 0, player, { ...teamAnswers(part, traits, shared), [SIZE]: size });
      const piece = pieceOf(part, at, wanted);
      if (piece) outfit.pieces.push(piece);
      if (!piece) outfit.misfits.push(misfitOf(part, traits, wanted, own, color !== undefined, say));
      else if (availableUnits(goodsOf(kit, piece).item.stock) === 0) {
        const message = say('soldOut', { name: pieceName(kit, piece) });
        outfit.misfits.push({ message, fieldIds: [partFieldId(part), ...(color ? [PLAYER_COLOR_ID] : [])] });
      }
    }
    return outfit;
  };

  return (choices, answers) => {
    const chosen = ids.map((id) => answers[id]?.options?.[0] || undefined);
    const key = JSON.stringify([choices, chosen]);
    const outfit = known.get(key) ?? dress(choices, chosen);
    known.set(key, outfit);
    return outfit;
  };
}

/** What the team has answered about a part. */
export function teamAnswers(part: Part, traits: ReadonlyMap<string, Attribute>, shared: Answers): Wanted {
  return Object.fromEntries(
    [...traits.keys()].map((trait) => [trait, shared[choiceFieldId(part, trait)]?.options?.[0]]),
  );
}

/** A part is what was `asked` of it, and otherwise follows the player. */
export function wantedOf(
  traits: ReadonlyMap<string, Attribute>,
  leads: boolean,
  player: Wanted,
  asked: Wanted,
): Wanted {
  const wanted: Wanted = {};
  for (const [trait, { terms }] of traits) {
    // A jersey that comes only in M is no answer to a player in XL, but socks of one size fit all.
    const only = terms.length === 1 && !(leads && player[trait]) ? terms[0]?.value : undefined;
    wanted[trait] = only ?? ((asked[trait] !== SAME_SIZE && asked[trait]) || player[trait]);
  }
  return wanted;
}

export function pieceOf(part: Part, at: number, wanted: Wanted): Piece | undefined {
  for (const [goods, { product }] of part.goods.entries()) {
    const traits = [...traitsOf(product)];
    if (!traits.every(([trait, attribute]) => termOf(attribute, wanted[trait]))) continue;
    const choices = Object.fromEntries(traits.map(([trait, { key }]) => [key, wanted[trait] ?? '']));
    const variation = product.type === 'variable' ? findVariation(product, choices) : null;
    const item = product.type === 'variable' ? variation : product;
    if (item && item.prices.regular !== null) return { part: at, goods, variationId: variation?.id ?? null, choices };
  }
  return undefined;
}

function misfitOf(
  part: Part,
  traits: ReadonlyMap<string, Attribute>,
  wanted: Wanted,
  own: ReadonlyMap<string, Attribute>,
  hasOwnColor: boolean,
  say: Say<KitPhrase>,
): Misfit {
  if (part.goods.length === 0) return { message: say('gone', { part: part.name }), fieldIds: [] };
  const lacking = [...traits].find(([trait, attribute]) => !termOf(attribute, wanted[trait]));
  const blamed = lacking ? [lacking] : [...traits];
  // One player's size comes before the whole team's colour.
  const fieldIds = blamed
    .toSorted(([a], [b]) => Number(b === SIZE) - Number(a === SIZE))
    .flatMap(([trait]) => {
      if (trait === SIZE) return partFieldId(part);
      return [...(trait === COLOR && hasOwnColor ? [PLAYER_COLOR_ID] : []), choiceFieldId(part, trait)];
    });
  if (lacking && !wanted[lacking[0]]) {
    return { message: say('choose', { part: part.name, attribute: lacking[1].name.toLowerCase() }), fieldIds };
  }
  const names = blamed.map(
    ([trait, attribute]) => (termOf(attribute, wanted[trait]) ?? termOf(own.get(trait), wanted[trait]))?.name,
  );
  return { message: say('notMade', { part: part.name, choice: names.filter(Boolean).join(', ') }), fieldIds };
}
