import { expect, it } from 'vitest';
import { nextStep } from './next-step';

const NAMED = [{ fieldId: 'name', unit: 1, label: 'Name', text: 'LI' }];

it.each([
  ['waiting', NAMED, [false], true, 'pay'],
  ['ready', NAMED, [false], false, 'make'],
  ['ready', NAMED, [true], true, 'make'],
  ['ready', [], [false], true, 'send'],
  ['ready', [], [true], true, 'pay'],
  ['making', NAMED, [false], true, 'send'],
  ['making', NAMED, [false, true], true, 'pay'],
  ['making', NAMED, [false, true], false, 'send'],
  ['partly-shipped', NAMED, [true], false, 'pay'],
])('%s, with answers %j, unpaid %j and a payment to record %s: %s', (fulfilment, answers, unpaid, mayPay, step) => {
  const units = unpaid.map((awaitsPayment, at) => ({ number: at + 1, count: 1, state: 'to-make', awaitsPayment }));
  expect(nextStep({ fulfilment, groups: [{ answers: [], lines: [{ answers, units }] }] }, mayPay)).toBe(step);
});
