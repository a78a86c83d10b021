/** The parts of an address that decide tax and shipping. */
export interface Place {
  /** Two capital letters. */
  country: string;
  /** The region's code where it has one, such as `NY`; otherwise as typed. */
  state: string;
  postcode: string;
  city: string;
}

export interface Address extends Place {
  firstName: string;
  lastName: string;
  company: string;
  line1: string;
  line2: string;
}

/** A country, or a region of one. */
export interface Territory {
  code: string;
  name: string;
}

export function blankAddress(country: string): Address {
  return { firstName: '', lastName: '', company: '', line1: '', line2: '', city: '', state: '', postcode: '', country };
}

export function isSameAddress(one: Address, other: Address): boolean {
  return (Object.keys(blankAddress('')) as (keyof Address)[]).every((part) => one[part] === other[part]);
}

/** Drops case, accents and punctuation, so that `Saint-Jérôme` and `saint jerome` are one place. */
export function placeKey(name: string): string {
  return name
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toUpperCase();
}
