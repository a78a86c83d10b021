import type { CartValue } from '~/protocol/custom-fields';

/** Tells one value of the cart from all others. */
export function valueName({ lineKey, fieldId, unit }: CartValue): string {
  return `${lineKey} ${fieldId} ${unit}`;
}
