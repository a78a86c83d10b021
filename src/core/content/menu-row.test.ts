import { expect, test } from 'vitest';
import { PAIRS } from '../appearance/pairs';
import { menuRow } from './menu-row';

const face = PAIRS.athletic.display;
const links = (count: number, label = 'Basketball') =>
  Array.from({ length: count }, (_, at) => ({ label: `${label} ${at}`, href: `/${at}/` }));

/** The labels that the stylesheet shows at a width: those in the row, and those under "More". */
function shownAt(row, ems: number) {
  const fits = ({ needs = 0 }) => needs <= Math.min(ems, 50);
  const more = row.find(({ isMore }) => isMore);
  const folded = more && !(more.needs && fits(more)) ? more.children.filter((each) => !each.needs || !fits(each)) : [];
  return [row.filter((each) => !each.isMore && fits(each)), folded].map((part) => part.map(({ label }) => label));
}

test('at any width each entry is shown once, in its order', () => {
  for (let count = 0; count < 15; count++) {
    const menu = links(count);
    for (let ems = 14; ems < 60; ems++) {
      expect(shownAt(menuRow(menu, 'More', face), ems).flat()).toEqual(menu.map(({ label }) => label));
    }
  }
});

test('a short menu carries no "More"', () => {
  expect(menuRow(links(2, 'Kit'), 'More', face)).toMatchObject(links(2, 'Kit'));
});

test('a folded group brings its links, and a group called "More" takes in the rest', () => {
  const teams = { label: 'Teams', children: [{ label: 'Juniors', href: '/juniors/', pictureKey: 'a' }] };
  const own = { label: 'MORE', children: [{ label: 'Contact', href: '/contact/' }] };
  const row = menuRow([...links(3), teams, own], 'More', face);
  expect(shownAt(row, 26)).toEqual([links(3).map(({ label }) => label), ['Teams', 'Juniors', 'Contact']]);
  expect(shownAt(row, 50)[1]).toEqual(['Contact']);
});

test('wider letters and a wider face fold sooner', () => {
  const inRow = (label: string, display = face) => shownAt(menuRow(links(12, label), 'More', display), 36)[0].length;
  expect(inRow('篮球服装')).toBeLessThan(inRow('Kits'));
  expect(inRow('Running', PAIRS.varsity.display)).toBeLessThan(inRow('Running'));
});
