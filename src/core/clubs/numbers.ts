import type { Constraints } from '../fields/model';
import { MINUTE } from '../time/zone';

/** How long a cart keeps a number after its last change. */
export const HOLD_MS: number = 45 * MINUTE;
const OFFERED = 5;

/** Who has each number of one squad, as the keys of their names. An earlier kind of claim beats a later one. */
export type Holders = Record<'orders' | 'register' | 'carts', Map<string, Set<string>>>;

export function addHolder(claims: Map<string, Set<string>>, number: string, nameKey: string): void {
  claims.set(number, (claims.get(number) ?? new Set<string>()).add(nameKey));
}

export function mayWear({ orders, register, carts }: Holders, number: string, nameKey: string): boolean {
  const buyers = orders.get(number);
  if (buyers) return buyers.has(nameKey);
  const keepers = register.get(number);
  if (keepers && !keepers.has(nameKey)) return false;
  const holders = carts.get(number);
  return keepers?.size === 1 || !holders || holders.has(nameKey);
}

/** The few that are nearest to the one that was wanted, among those that the field takes. */
export function freeNumbers(
  holders: Holders,
  wanted: { number: string; nameKey: string },
  { min, max, minLength, maxLength }: Partial<Constraints> = {},
): string[] {
  const least = min ?? 1;
  const count = Math.min(1000, (max ?? Math.max(99, Number(wanted.number) + 50 || 0)) - least + 1);
  const near = Number(wanted.number) || 0;
  return Array.from({ length: Math.max(0, count) }, (_, at) => `${least + at}`.padStart(minLength ?? 0, '0'))
    .filter((number) => number.length <= (maxLength ?? Infinity) && mayWear(holders, number, wanted.nameKey))
    .sort((a, b) => Math.abs(Number(a) - near) - Math.abs(Number(b) - near))
    .slice(0, OFFERED)
    .sort((a, b) => Number(a) - Number(b));
}
