import * as v from 'valibot';
import { FULFILMENT_STATES, PAYMENT_STATES } from '~/core/orders/states';
import { listInput } from '../platform/inputs';
import type { OrderQuery } from '../views/orders/search-orders';

/** A filter that an old bookmark misspells filters nothing. */
export function choiceOf<const Value extends string>(
  values: readonly Value[],
): v.OptionalSchema<v.GenericSchema<string, Value | undefined>, undefined> {
  return v.optional(
    v.pipe(
      v.string(),
      v.transform((given) => values.find((value) => value === given)),
    ),
  );
}

export const day: v.GenericSchema<string | undefined> & { type: 'optional'; default: undefined } = v.fallback(
  v.optional(
    v.pipe(
      v.string(),
      v.isoDate(),
      v.check((text) => !Number.isNaN(Date.parse(text))),
    ),
  ),
  undefined,
);

/** For those who may see an order's money, and so all else about it. */
export const orderQuery: v.GenericSchema<Record<string, string | undefined>, OrderQuery & { page: number }> = v.pipe(
  v.object({
    ...listInput,
    payment: choiceOf(PAYMENT_STATES),
    status: choiceOf([...FULFILMENT_STATES, 'open', 'flagged', 'balance-due']),
    store: v.fallback(v.optional(v.pipe(v.string(), v.regex(/^\d{1,15}$/), v.transform(Number))), undefined),
    from: day,
    to: day,
  }),
  v.transform((query) => ({ ...query, withHidden: true })),
);

/** The version of an order that a screen showed. */
export const shownVersion = v.optional(v.pipe(v.number(), v.safeInteger()));

const NO_ORDER = 'There is no such order.';
export const orderNumber: v.GenericSchema<number> = v.pipe(v.number(NO_ORDER), v.safeInteger(NO_ORDER));
