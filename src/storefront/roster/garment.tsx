import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import type { Offer } from '~/core/catalog/offer';
import { otherCapitals } from '~/core/lettering/capitals';
import { blankOf, type ProofSide, proofOf } from '~/core/lettering/proof';
import { missingWarnings, printAdvice } from '~/core/lettering/warnings';
import { groupBy } from '~/core/lists/group-by';
import type { ShownAnswer } from '~/core/pricing/model';
import type { Review } from '~/core/roster/review';
import { letteringText } from '~/core/text/lettering';
import { ORDER_KEY_PARAM } from '~/protocol/uploads';
import { classes } from '~/ui/classes';
import { LiveProof } from '../lettering/live-proof';
import { useTypefaces } from '../lettering/use-typefaces';
import { Photo } from '../media/photo';
import { chosenPicture } from '../purchase/chosen-picture';
import { useText } from '../shop-settings';
import styles from './roster.module.css';

/** Every built-in font has these. */
const SURELY_PRINTABLE = /^[A-Za-z\d ]*$/;

function sidesOf({ lettering }: Offer, { quote }: Review, answers: readonly ShownAnswer[]): ProofSide[] {
  const line = quote.lines[answers.find((answer) => answer.line !== null)?.line ?? 0];
  return lettering ? proofOf(lettering, blankOf(lettering, line?.choices ?? {}), answers) : [];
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
  const all = sidesOf(
    offer,
    review,
    quote.shownAnswers.filter(({ unit }) => unit === null || unit === number),
  );
  const named = offer.lettering?.sides.findIndex(({ areas }) =>
    areas.some(({ fieldId }) => fieldId === layout.name?.id),
  );
  const sides = small ? all.slice(Math.max(named ?? 0, 0)).slice(0, 1) : all.slice(0, 2);
  const sizes = small ? '56px' : '(min-width: 850px) 240px, 50vw';
  return (
    <div className={classes(styles.garment, className)}>
      {sides.map((side) => (
        <LiveProof key={side.name} {...{ side, sizes, orderKey }} />
      ))}
      {sides.length === 0 && (
        <Photo picture={chosenPicture(product, form, quote) ?? product.pictures[0]} sizes={sizes} />
      )}
    </div>
  );
}

/** What cannot be printed, or may not be as was meant, by unit number; under null for the team's own answers. */
export function useUnprintable(offer: Offer, review: Review): Map<number | null, string> {
  const say = useText(letteringText);
  const { fonts, language } = offer.lettering ?? {};
  const unusual = review.quote.shownAnswers.filter(
    ({ text, uploads }) => fonts || uploads.length > 0 || !SURELY_PRINTABLE.test(text) || otherCapitals(text, language),
  );
  const byUnit = [...groupBy(unusual, ({ unit }) => unit)].map(([unit, answers]) => {
    const prints = sidesOf(offer, review, answers).flatMap((side) => side.prints.filter(({ area }) => area.fieldId));
    return { unit, prints, texts: prints.filter((print) => print.kind === 'text') };
  });
  const { typefaceFor } = useTypefaces(byUnit.flatMap(({ texts }) => texts));
  return new Map(
    byUnit.flatMap(({ unit, prints, texts }) => {
      const notes = [...missingWarnings(texts, typefaceFor, say), ...printAdvice(prints, say)];
      return notes.length > 0 ? [[unit, notes.join(' ')]] : [];
    }),
  );
}
