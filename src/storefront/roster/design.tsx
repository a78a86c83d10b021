import { type ReactElement, useMemo } from 'react';
import type { Offer } from '~/core/catalog/offer';
import type { Area } from '~/core/fields/model';
import type { Review } from '~/core/roster/review';
import { knownChoices } from '~/core/variations/choose';
import { FieldArea, type FieldHost } from '../purchase/field-area';
import { KitSwatches } from '../purchase/kit-swatches';
import { Swatches } from '../purchase/swatches';
import type { ChangeSheet, Sheet } from './use-roster';

const AREAS: Area[] = ['before-variations', 'before-button', 'after-button'];

interface DesignProps {
  offer: Offer;
  sheet: Sheet;
  review: Review;
  change: ChangeSheet;
  /** Whether to point out what has not been filled in. */
  strict: boolean;
  refused: Record<string, string>;
  onBusy(change: 1 | -1): void;
}

/** What is asked once for the whole team. */
export function Design({ offer, sheet, review, change, strict, refused, onBusy }: DesignProps): ReactElement {
  const { product, form } = offer;
  const { layout, errors, quote } = review;
  const choices = knownChoices({ attributes: layout.shared }, sheet.choices);
  const host = useMemo<FieldHost>(
    () => ({
      productId: product.id,
      booking: null,
      answer: ({ id }, _, answer) => change(({ answers }) => ({ answers: { ...answers, [id]: answer } })),
      leave() {},
      onBusy,
    }),
    [product.id, change, onBusy],
  );
  const draft = { choices, answers: sheet.answers, quantity: '1', units: [], lineKey: null };
  const errorOf = (id: string) => refused[id] ?? (strict || sheet.answers[id] ? errors.answers[id] : undefined);

  return (
    <KitSwatches offer={offer}>
      {layout.shared.map((attribute) => (
        <Swatches
          key={attribute.key}
          {...{ product, attribute, choices }}
          onChoose={(value) => change(() => ({ choices: { ...choices, [attribute.key]: value } }))}
          error={strict ? errors.choices[attribute.key] : undefined}
          aside={null}
        />
      ))}
      {AREAS.map((area) => (
        <FieldArea key={area} scope="shared" {...{ area, form, quote, draft, errorOf, host }} />
      ))}
    </KitSwatches>
  );
}
