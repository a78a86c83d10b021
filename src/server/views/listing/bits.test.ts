import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Bits } from './bits';

const RANGE = Array.from({ length: 200 }, (_, member) => member);
const members = fc.uniqueArray(fc.constantFrom(...RANGE), { maxLength: 150, size: 'max' });
const list = (bits) => RANGE.filter((member) => bits.has(member));

test('agrees with plain lists', () => {
  fc.assert(
    fc.property(members, members, (a, b) => {
      const [first, second] = [Bits.of(a), Bits.of(b)];
      const both = RANGE.filter((member) => a.includes(member) && b.includes(member));
      expect(list(first.and(second))).toEqual(both);
      expect(list(first.filter((member) => b.includes(member)))).toEqual(both);
      expect(first.count(second)).toBe(both.length);
      expect(list(first.or(second))).toEqual(RANGE.filter((member) => a.includes(member) || b.includes(member)));
      for (const member of b) first.clear(member, member);
      expect(list(first)).toEqual(RANGE.filter((member) => a.includes(member) && !b.includes(member)));
    }),
  );
});

test('clears a range and adds across the ends of its words', () => {
  const asNumber = (all) => all.reduce((sum, member) => sum + 2n ** BigInt(member), 0n);
  const upTo = (end) => [...Array(end).keys()];
  fc.assert(
    fc.property(members, fc.nat(199), fc.nat(199), (a, from, to) => {
      const bits = Bits.of(a);
      const sum = bits.plus(Bits.of(upTo(to)));
      expect(asNumber(upTo(201).filter((member) => sum.has(member)))).toBe(asNumber(a) + asNumber(upTo(to)));
      bits.clear(from, from + to);
      expect(list(bits)).toEqual(RANGE.filter((member) => a.includes(member) && (member < from || member > from + to)));
    }),
    { seed: 1 },
  );
});
