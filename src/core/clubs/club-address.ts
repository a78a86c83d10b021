import type { Address } from '../address/address';
import type { Club } from './club';

/** As an order that goes in the club's box holds it. */
export function boxAddress({ address, name }: Pick<Club, 'address' | 'name'>): Address {
  return { ...address, company: address.company || name };
}
