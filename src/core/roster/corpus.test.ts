import { expect, it } from 'vitest';
import { scoreLines, scoreSheets } from './corpus.fixture';

it.each([
  ['lines.txt', scoreLines, 300],
  ['sheets.txt', scoreSheets, 30],
  ['blind-lines.txt', scoreLines, 200],
  ['blind-sheets.txt', scoreSheets, 16],
])('passes no wrong row of %s, and at least 95 in 100 of its clean ones', (file, score, atLeast) => {
  const { inputs, clean, wrong, held } = score(file);
  expect(inputs).toBeGreaterThanOrEqual(atLeast);
  expect(wrong).toEqual([]);
  expect(held.length, held.join('\n')).toBeLessThanOrEqual(clean * 0.05);
});
