import type { Choices } from '../catalog/product';
import type { Lettering } from '../lettering/model';
import type { KitPhrase } from '../text/kits';
import type { Say } from '../text/wording';
import { accepts, knownChoices } from '../variations/choose';
import type { Kit, Piece } from './model';

export interface ShownGarment {
  lettering: Lettering;
  choices: Choices;
}

/**
 * What to draw of one player's kit. A plain garment is its picture, as one side with no print areas. Until a size is
 * chosen, a required part shows its first product.
 */
export function shownGarments(kit: Kit, own: Choices, pieces: readonly Piece[], say: Say<KitPhrase>): ShownGarment[] {
  return kit.parts.flatMap(({ name, optional, goods }, at): ShownGarment[] => {
    const piece = pieces.find(({ part }) => part === at);
    const { product, lettering } = goods[piece?.goods ?? 0] ?? {};
    if (!product || (optional && !piece)) return [];
    const choices = piece?.choices ?? knownChoices(product, own);
    if (lettering) {
      const nameOf = (side: string) => (at === 0 ? side : say('side', { part: name, side }));
      const sides = lettering.sides.map((side) => ({ ...side, name: nameOf(side.name) }));
      return [{ choices, lettering: { ...lettering, sides } }];
    }
    const picture = product.variations.find((each) => accepts(each, choices))?.picture ?? product.pictures[0];
    if (!picture) return [];
    const sides = [{ name, picture, variants: [], areas: [] }];
    return [{ choices, lettering: { colorAttribute: null, designFieldId: null, sides } }];
  });
}
