import { expect, test } from 'vitest';
import { contrastOf } from '../color/contrast';
import { clubTokens } from './look';

const WHITE = '#ffffff';

test('every text can be read, whatever a club’s colours are', () => {
  let seed = 20;
  const color = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return `#${(seed % 2 ** 24).toString(16).padStart(6, '0')}`;
  };
  const greys = Array.from({ length: 256 }, (_, level) => `#${level.toString(16).padStart(2, '0').repeat(3)}`);
  const pairs = [...greys.map((grey) => [grey, grey]), ...Array.from({ length: 5000 }, () => [color(), color()])];
  const unreadable = pairs.filter(([main, second]) => {
    const tokens = clubTokens({ main, second });
    const ratios = [
      contrastOf(tokens['--on-club'], tokens['--club']),
      contrastOf(tokens['--club-highlight'], tokens['--club']),
      contrastOf(tokens['--on-accent'], tokens['--accent']),
      contrastOf(tokens['--accent'], WHITE),
    ];
    return tokens['--club'] !== main || !ratios.every((ratio) => ratio >= 4.5);
  });
  expect(unreadable).toEqual([]);
});

test('a yellow and black club keeps its yellow, and gets black buttons', () => {
  expect(clubTokens({ main: '#ffd400', second: '#101010' })).toMatchObject({
    '--club': '#ffd400',
    '--club-highlight': '#101010',
    '--accent': '#101010',
  });
});

test('what is no colour never reaches a style', () => {
  const tokens = clubTokens({ main: 'red;background:url(x)', second: '' });
  for (const value of Object.values(tokens)) expect(value).toMatch(/^#[\da-f]{6}$/);
});
