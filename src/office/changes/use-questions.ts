import { useMemo } from 'react';
import type { Answers } from '~/core/fields/answers';
import { quoteKit } from '~/core/kits/quote-kit';
import { groupBy } from '~/core/lists/group-by';
import { type Money, sum } from '~/core/money/money';
import type { ChangeableItem } from '~/core/orders/change';
import { quoteContext } from '~/core/pricing/context';
import type { VisibleField } from '~/core/pricing/model';
import { findVariation } from '~/core/variations/choose';
import { useFormulaParser } from '~/storefront/fields/use-formula-parser';
import { useSettings } from '~/storefront/shop-settings';
import { type DraftRow, valuesOf } from './draft';

export type SoldOffer = NonNullable<ChangeableItem['offer']>;

export interface Questions {
  shared: VisibleField[];
  /** By the row's key in the draft. */
  rows: Map<number, VisibleField[]>;
  /** The base price, where an option takes its place and so is not an extra. */
  overridden: Money | null;
}

/** Which fields the answers so far bring into view. The price, and what is wrong, are the server's to say. */
export function useQuestions({ product, form }: SoldOffer, answers: Answers, rows: DraftRow[]): Questions {
  const settings = useSettings();
  const parseFormula = useFormulaParser(form);
  return useMemo(() => {
    const kept = rows.map((row) => ({ key: row.key, ...valuesOf(row) })).filter(({ quantity }) => quantity > 0);
    const alike = [...groupBy(kept, ({ choices }) => JSON.stringify(choices)).values()];
    const unitsOf = (own: typeof kept) => own.flatMap((row) => Array.from({ length: row.quantity }, () => row));
    const asksEach = form.fields.some(({ scope }) => scope === 'unit');
    const lines = alike.map((own) => ({
      variationId: findVariation(product, own[0].choices)?.id ?? null,
      choices: own[0].choices,
      quantity: sum(own.map(({ quantity }) => quantity)),
      units: asksEach ? unitsOf(own).map((row) => row.answers) : [],
    }));
    const quote = quoteKit(product, form, { answers, lines }, quoteContext(settings, Date.now(), null, parseFormula));
    const visible = quote.lines.flatMap(({ units }, line) => {
      const own = asksEach ? unitsOf(alike[line] ?? []) : [];
      return units.map((unit, at) => [own[at]?.key ?? 0, unit.visible] as const);
    });
    const overridden = form.override && (quote.lines[0]?.basePrice ?? null);
    return { shared: quote.visible, rows: new Map(visible), overridden };
  }, [product, form, answers, rows, settings, parseFormula]);
}
