import type { Offer } from '../catalog/offer';
import type { Choices } from '../catalog/product';
import { shownGarments } from '../kits/preview';
import { blankOf, type PrintedAnswer, type ProofSide, proofOf } from '../lettering/proof';
import type { KitPhrase } from '../text/kits';
import type { Say } from '../text/wording';

/** Every side of each of an item's garments, with the club's prints and these answers. Empty with no print areas. */
export function garmentSides(
  { form, lettering }: Pick<Offer, 'form' | 'lettering'>,
  choices: Choices,
  answers: readonly PrintedAnswer[],
  say: Say<KitPhrase>,
): ProofSide[][] {
  const alone = lettering ? [{ lettering, choices }] : [];
  return (form.kit ? shownGarments(form.kit, choices, [], say) : alone).map((garment) =>
    proofOf(garment.lettering, blankOf(garment.lettering, garment.choices), answers),
  );
}
