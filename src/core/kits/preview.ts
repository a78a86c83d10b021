import type { Choices } from '../catalog/product';
import type { Lettering } from '../lettering/model';
import type { KitPhrase } from '../text/kits';
import type { Say } from '../text/wording';
import { accepts, knownChoices } from '../variations/choose';
import type { Kit, Piece } from './model';
import { COLOR, traitsOf } from './traits';

export interface ShownGarment {
  lettering: Lettering;
  choices: Choices;
}

/**
 * What to draw of one player's kit. A plain garment is its picture, as one side with no print areas. Until a size is
 * chosen, a required part shows its first product, and until a colour is, all show the first garment's first.
 */
export function shownGarments(kit: Kit, own: Choices, pieces: readonly Piece[], say: Say<KitPhrase>): ShownGarment[] {
  const lead = kit.parts[0]?.goods[0]?.product;
  const color = lead && traitsOf(lead).get(COLOR);
  const wanted = color?.terms[0] && !own[color.key] ? { ...own, [color.key]: color.terms[0].value } : own;
  return kit.parts.flatMap(({ name, optional, goods }, at): ShownGarment[] => {
    const piece = pieces.find(({ part }) => part === at);
    const { product, lettering } = goods[piece?.goods ?? 0] ?? {};
    if (!product || (optional && !piece)) return [];
    const choices = piece?.choices ?? knownChoices(product, wanted);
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
