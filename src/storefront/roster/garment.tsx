import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import type { Offer } from '~/core/catalog/offer';
import { shownGarments } from '~/core/kits/preview';
import { otherCapitals } from '~/core/lettering/capitals';
import { blankOf, type ProofSide, proofOf } from '~/core/lettering/proof';
import { missingWarnings, printAdvice } from '~/core/lettering/warnings';
import { groupBy } from '~/core/lists/group-by';
import type { ShownAnswer } from '~/core/pricing/model';
import type { Review } from '~/core/roster/review';
import { kitText } from '~/core/text/kits';
import { letteringText } from '~/core/text/lettering';
import { ORDER_KEY_PARAM } from '~/protocol/uploads';
import { classes } from '~/ui/classes';
import { LiveProof } from '../lettering/live-proof';
import { useTypefaces } from '../lettering/use-typefaces';
import { Photo } from '../media/photo';
import { chosenPicture } from '../purchase/chosen-picture';
import { useText } from '../shop-settings';
import kitStyles from './kit-garment.module.css';
import styles from './roster.module.css';

/** Every built-in font has these. */
const SURELY_PRINTABLE = /^[A-Za-z\d ]*$/;

/** The sides of each of one unit's garments, of which only a kit has several. Without a unit, the first stands in. */
function useGarments({ lettering, form: { kit } }: Offer, { quote }: Review) {
  const say = useText(kitText);
  const units = new Map(
    quote.lines.flatMap(({ choices, units }) =>
      units.map(({ number, pieces }) => [number, { choices, pieces }] as const),
    ),
  );
  return (unit: number | null | undefined, answers: readonly ShownAnswer[]): ProofSide[][] => {
    const { choices = quote.lines[0]?.choices ?? {}, pieces = [] } = units.get(unit ?? 1) ?? {};
    const garments = kit ? shownGarments(kit, choices, pieces, say) : lettering ? [{ lettering, choices }] : [];
    return garments.map((each) => proofOf(each.lettering, blankOf(each.lettering, each.choices), answers));
  };
}

interface GarmentProps {
  offer: Offer;
  review: Review;
  /** An index into the roster's players. */
  player: number;
  /** Only the side that tells players apart. */
  small?: boolean;
  className?: string | undefined;
}

/** One player's garment as it will be printed, or the product's picture if it has no print areas. */
export function Garment({ offer, review, player, small, className }: GarmentProps): ReactElement {
  const orderKey = useSearchParams()[0].get(ORDER_KEY_PARAM);
  const { product, form } = offer;
  const { quote, layout, units } = review;
  const number = units.get(player)?.number;
  const [all = [], ...parts] = useGarments(offer, review)(
    number,
    quote.shownAnswers.filter(({ unit }) => unit === null || unit === number),
  );
  const named = all.findIndex(({ areas }) => areas.some(({ fieldId }) => fieldId === layout.name?.id));
  const sides = small ? all.slice(Math.max(named, 0)).slice(0, 1) : all.slice(0, 2);
  const others = small ? [] : parts.flatMap((own) => own.slice(0, 1));
  const sizes = small ? '56px' : '(min-width: 850px) 240px, 50vw';
  return (
    <div className={classes(styles.garment, others.length > 0 && kitStyles.kit, className)}>
      {sides.map((side) => (
        <LiveProof key={side.name} {...{ side, sizes, orderKey }} />
      ))}
      {others.length > 0 && (
        <div className={kitStyles.others}>
          {others.map((side) => (
            <LiveProof key={side.name} {...{ side, orderKey }} sizes="120px" />
          ))}
        </div>
      )}
      {sides.length === 0 && (
        <Photo picture={chosenPicture(product, form, quote) ?? product.pictures[0]} sizes={sizes} />
      )}
    </div>
  );
}

export interface PrintNotes {
  /** Why the shop will refuse an answer, by its field's id. */
  errors: Record<string, string>;
  /** What is printed, but may not be as was meant. */
  advice: string[];
}

/** By unit number, and under null for the team's own answers. */
export function useUnprintable(offer: Offer, review: Review): Map<number | null, PrintNotes> {
  const say = useText(letteringText);
  const garmentsOf = useGarments(offer, review);
  const { language } = offer.lettering ?? {};
  const fonts = [offer, ...(offer.form.kit?.parts.flatMap(({ goods }) => goods) ?? [])].some(
    (each) => each.lettering?.fonts,
  );
  const unusual = review.quote.shownAnswers.filter(
    ({ text, uploads }) => fonts || uploads.length > 0 || !SURELY_PRINTABLE.test(text) || otherCapitals(text, language),
  );
  const byUnit = [...groupBy(unusual, ({ unit }) => unit)].map(([unit, answers]) => {
    const prints = garmentsOf(unit, answers)
      .flat()
      .flatMap((side) => side.prints.filter(({ area }) => area.fieldId));
    return { unit, prints, texts: prints.filter((print) => print.kind === 'text') };
  });
  const { typefaceFor } = useTypefaces(byUnit.flatMap(({ texts }) => texts));
  return new Map(
    byUnit.map(({ unit, prints, texts }) => {
      const errors = texts.flatMap((print) =>
        missingWarnings([print], typefaceFor, say).map((error) => [print.area.fieldId, error]),
      );
      return [unit, { errors: Object.fromEntries(errors), advice: printAdvice(prints, say) }];
    }),
  );
}
