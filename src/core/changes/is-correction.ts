import type { OrderEdit } from '../orders/change';

/** Whether an edit changes answers and nothing else. Only such a one may keep the price as it was sold. */
export function isCorrection({ items = [], address }: OrderEdit): boolean {
  const rows = items.flatMap((item) => item.rows ?? []);
  return (
    !address &&
    rows.every(
      ({ number, quantity, choices = {} }) =>
        number !== null && quantity === undefined && Object.keys(choices).length === 0,
    )
  );
}
