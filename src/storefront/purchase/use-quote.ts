import { type Context, createContext, use, useEffect, useMemo, useState } from 'react';
import { chosenSlot } from '~/core/bookings/booking';
import { readQuantity } from '~/core/cart/request';
import type { Offer } from '~/core/catalog/offer';
import { initialAnswers } from '~/core/fields/initial-answers';
import { LIMITS } from '~/core/fields/limits';
import type { Field, FieldForm } from '~/core/fields/model';
import type { quoteKit } from '~/core/kits/quote-kit';
import { quoteContext } from '~/core/pricing/context';
import type { Quote } from '~/core/pricing/model';
import { quoteGroup } from '~/core/pricing/quote';
import { type VariationFieldsAnswer, variationFieldsRequest } from '~/protocol/custom-fields';
import { callCustomFields } from '../fields/custom-field-calls';
import { Previewing } from '../fields/previewing';
import { useFormulaParser } from '../fields/use-formula-parser';
import { usePatternCompiler } from '../fields/use-pattern-compiler';
import { useSettings } from '../shop-settings';
import { useCartCount } from '../visitor';
import type { Draft } from './draft';

/** Prices the draft. A kit's form provides its own. */
export const Quoter: Context<typeof quoteKit> = createContext<typeof quoteKit>(quoteGroup);

interface Quoted {
  form: FieldForm;
  quote: Quote;
  /** The cart's units of this product that count towards a bulk tier. */
  unitsElsewhere: number;
}

/** The browser's own quote for the draft, by the same engine as the cart's. */
export function useQuote(offer: Offer, draft: Draft, variationId: number | null): Quoted {
  const { product, booking, madeAt } = offer;
  const settings = useSettings();
  // The shop would answer with the catalogue's fields, and not with a club store's.
  const form = useVariationFields(offer.form, product.storePath ? null : variationId);
  const compilePattern = usePatternCompiler(form);
  const parseFormula = useFormulaParser(form);

  const quoter = use(Quoter);
  const countsCart = !use(Previewing) && product.tiersCount === 'product';
  const unitsElsewhere = useCartCount(({ groups, unitsByProduct }) => {
    if (!countsCart) return 0;
    const edited = groups.flatMap(({ lines }) => lines).find(({ key }) => key === draft.lineKey);
    return (unitsByProduct[product.id] ?? 0) - (edited?.quantity ?? 0);
  });

  const quote = useMemo(() => {
    const { choices, answers } = draft;
    const untouched = initialAnswers(form, 'unit');
    const units = Array.from({ length: LIMITS.personalisedUnits }, (_, index) => draft.units[index] ?? untouched);
    const lines = [{ variationId, choices, quantity: readQuantity(draft.quantity) ?? 0, units }];
    const basePrice = chosenSlot(booking, answers)?.cost;
    const context = { ...quoteContext(settings, madeAt, compilePattern, parseFormula), unitsElsewhere, basePrice };
    return quoter(product, form, { answers, lines }, context);
  }, [
    quoter,
    product,
    booking,
    madeAt,
    form,
    draft,
    variationId,
    settings,
    compilePattern,
    parseFormula,
    unitsElsewhere,
  ]);

  return { form, quote, unitsElsewhere };
}

/** A variation's fields come with the page and show at once; the shop is then asked for them as they stand now. */
function useVariationFields(form: FieldForm, variationId: number | null): FieldForm {
  const [current, setCurrent] = useState<Field[]>([]);
  const varies = !use(Previewing) && form.fields.some(({ kind, variationIds }) => kind === 'B' && variationIds);
  useEffect(() => {
    if (!varies || variationId === null) return;
    callCustomFields<VariationFieldsAnswer>('variation', variationFieldsRequest(variationId), (answer) => {
      if (answer?.status) setCurrent(answer.view);
    });
  }, [varies, variationId]);

  return useMemo(() => {
    const byId = new Map([...form.fields, ...current].map((field) => [field.id, field]));
    return { ...form, fields: [...byId.values()] };
  }, [form, current]);
}
