/** A set of small whole numbers, one bit each, so that 32 products are compared in one step. */
export class Bits {
  #words: Uint32Array;

  constructor(words: Uint32Array = new Uint32Array(0)) {
    this.#words = words;
  }

  static of(members: readonly number[]): Bits {
    const bits = new Bits();
    for (const member of members) bits.add(member);
    return bits;
  }

  has(member: number): boolean {
    return ((this.#words[member >>> 5] ?? 0) & (1 << member)) !== 0;
  }

  add(member: number): void {
    const index = member >>> 5;
    if (index >= this.#words.length) {
      const longer = new Uint32Array(Math.ceil((index + 1) * 1.25));
      longer.set(this.#words);
      this.#words = longer;
    }
    this.#words[index] = (this.#words[index] ?? 0) | (1 << member);
  }

  /** Takes out every member from `first` to `last`. */
  clear(first: number, last: number): void {
    const end = Math.min(last >>> 5, this.#words.length - 1);
    for (let index = first >>> 5; index <= end; index += 1) {
      const fromFirst = index === first >>> 5 ? -1 << first : -1;
      const toLast = index === last >>> 5 ? -1 >>> (31 - (last & 31)) : -1;
      this.#words[index] = (this.#words[index] ?? 0) & ~(fromFirst & toLast);
    }
  }

  /** The sum of both, each read as one long binary number. */
  plus(other: Bits): Bits {
    const [ours, theirs] = [this.#words, other.#words];
    const words = new Uint32Array(Math.max(ours.length, theirs.length) + 1);
    for (let index = 0, carry = 0; index < words.length; index += 1) {
      const sum =
        (index < ours.length ? (ours[index] ?? 0) : 0) + (index < theirs.length ? (theirs[index] ?? 0) : 0) + carry;
      words[index] = sum;
      carry = sum > 0xffffffff ? 1 : 0;
    }
    return new Bits(words);
  }

  and(other: Bits): Bits {
    const [ours, theirs] = [this.#words, other.#words];
    const words = ours.slice(0, theirs.length);
    for (let index = 0; index < words.length; index += 1) words[index] = (ours[index] ?? 0) & (theirs[index] ?? 0);
    return new Bits(words);
  }

  or(other: Bits): Bits {
    const [short, long] = this.#words.length < other.#words.length ? [this, other] : [other, this];
    const words = long.#words.slice();
    for (let index = 0; index < short.#words.length; index += 1) {
      words[index] = (words[index] ?? 0) | (short.#words[index] ?? 0);
    }
    return new Bits(words);
  }

  /** How many members are also in `other`. */
  count(other: Bits = this): number {
    const [ours, theirs] = [this.#words, other.#words];
    const length = Math.min(ours.length, theirs.length);
    let total = 0;
    for (let index = 0; index < length; index += 1) total += ones((ours[index] ?? 0) & (theirs[index] ?? 0));
    return total;
  }

  filter(keep: (member: number) => boolean): Bits {
    const words = this.#words.slice();
    for (let index = 0; index < words.length; index += 1) {
      for (let rest = words[index] ?? 0; rest !== 0; rest &= rest - 1) {
        const lowest = rest & -rest;
        if (!keep(index * 32 + 31 - Math.clz32(lowest))) words[index] = (words[index] ?? 0) ^ lowest;
      }
    }
    return new Bits(words);
  }
}

/** Sums the bits in pairs, then in fours, then in bytes. */
function ones(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
