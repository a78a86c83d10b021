import { expect, test } from 'vitest';
import { emptyShop } from '../../shop.fixture';
import { holdsPass, passOf, tryPasscode } from './admit';

const store = { id: 1, previewKey: 'secret', passcode: 'Go Hawks' };
const gateOf = (shop) => (typed, visitorId, address) => tryPasscode(shop, store, typed, { visitorId, address });
const many = (count, each) => Promise.all(Array.from({ length: count }, (_, at) => each(at)));

test('admits 300 parents at one address who each mistype once, though one browser there keeps guessing', async () => {
  const guess = gateOf(await emptyShop());
  const pest = await many(500, () => guess('nope', 'pest', 'school'));
  expect(pest.filter((outcome) => outcome === 'wrong')).toHaveLength(10);
  expect(await guess('Go Hawks', 'pest', 'school')).toBe('tooMany');
  const parents = await many(300, async (at) => [
    await guess('go hawk', `parent ${at}`, 'school'),
    await guess(' GOHAWKS ', `parent ${at}`, 'school'),
  ]);
  expect(new Set(parents.map(String))).toEqual(new Set(['wrong,right']));
});

test('stops a guesser who drops their cookie, and tells them nothing of a right guess', async () => {
  const guess = gateOf(await emptyShop());
  const outcomes = await many(401, (at) => guess(`${at}`, `fresh ${at}`, 'guesser'));
  expect(outcomes.filter((outcome) => outcome === 'tooMany')).toHaveLength(1);
  expect(await guess('Go Hawks', 'another', 'guesser')).toBe('tooMany');
  expect(await guess('Go Hawks', 'another', 'home')).toBe('right');
});

test('a pass is good for one store and one passcode', () => {
  const pass = passOf(store);
  expect(holdsPass({ ...store, passcode: 'go hawks' }, pass)).toBe(true);
  expect(holdsPass({ ...store, passcode: 'Go Owls' }, pass)).toBe(false);
  expect(holdsPass({ ...store, id: store.id + 1 }, pass)).toBe(false);
  expect(holdsPass(store, '')).toBe(false);
});
