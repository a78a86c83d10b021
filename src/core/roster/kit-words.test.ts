import { describe, expect, it } from 'vitest';
import { kitFields } from '../kits/fields';
import { context, jerseyForm } from '../pricing/quote.fixture';
import { kitText } from '../text/kits';
import { translator } from '../text/wording';
import { readRosterText } from './read-roster';
import { layoutOf } from './roster';
import { brief, product, say, sizeAttribute } from './roster.fixture';

const color = { ...sizeAttribute('Red', 'Navy', 'Sky Blue'), key: 'pa_color', name: 'Colour', display: 'color' };
const garment = { ...product, attributes: [color, sizeAttribute('YM', 'S', 'M', 'L', 'XL')] };
const parts = ['Jersey', 'Shorts', 'Socks'].map((name) => ({
  ...{ name, key: name.toLowerCase(), optional: name === 'Socks', price: null },
  goods: [{ product: garment, lettering: null, fieldIds: [] }],
}));
const asked = kitFields(garment, { summed: false, parts }, translator(kitText, context.wording), String);
const layout = layoutOf(garment, { ...jerseyForm, fields: [...jerseyForm.fields, ...asked] });

/** "Ben|7|m shorts=l" for each player, or "?" for one that is marked. */
function read(text: string): string[] {
  return readRosterText(layout, text, say).players.map((player) => {
    const chosen = asked.flatMap(
      ({ id }) => player.answers[id]?.options?.map((value) => `${id.slice(5)}=${value}`) ?? [],
    );
    return player.doubts ? '?' : [brief(player), ...chosen].join(' ');
  });
}

describe('a chat line for a kit', () => {
  it.each([
    ['Ben 7 M', ''],
    ['Ben 7 M + socks', ' socks=yes'],
    ['Ben 7 M socks', ' socks=yes'],
    ['Ben #7 medium with socks', ' socks=yes'],
    ['Ben 7 M no socks', ''],
    ['Ben 7 M, socks: no', ''],
    ['Ben 7 M, shorts L, socks', ' shorts=l socks=yes'],
    ['Ben 7 M (shorts size large)', ' shorts=l'],
    ['Ben 7 M, L shorts', ' shorts=l'],
    ['Ben 7 M shorts youth medium socks S', ' shorts=ym socks=s'],
    ['Ben 7 M in sky blue', ' color=sky blue'],
  ])('reads %s', (line, parts) => expect(read(line)).toEqual([`Ben|7|m${parts}`]));

  it.each([
    'Ben 7 M socks?',
    'Ben 7 M no shorts',
    'Ben 7 M shorts 5XL',
    'Ben 7 M not socks M',
    'Ben 7 M shorts L or XL',
    'Ben 7 M 2 socks',
    'Ben 7 M socks x2',
    'Ben 7 M in green',
    'Ben 7 shorts L',
    'Ben 7, shorts L, socks',
    'Ben Socks 7 M',
    'Ben 7 M socks M socks L',
  ])('marks %s', (line) => expect(read(line)).toEqual(['?']));

  it('takes Short for a surname', () => expect(read('Short 7 M')).toEqual(['Short|7|m']));
});

describe('a table for a kit', () => {
  it.each([
    ['Jersey size,Shorts size,Socks', 'M,large,yes', ' shorts=l socks=yes'],
    ['Short Size,Size,Sock size', 'L,M,S', ' shorts=l socks=s'],
    ['Jersey,Shorts,Socks (Y/N),Color', 'M,,N,navy', ' color=navy'],
    ['Size,Shorts,Socks?,Sock size', 'M,same,yes,L', ' socks=l'],
  ])('matches the columns %s', (header, cells, parts) => {
    expect(read(`Name,Number,${header}\nBen,7,${cells}`)).toEqual([`Ben|7|m${parts}`]);
  });

  it.each([
    ['Shorts', 'no'],
    ['Shorts size', '5XL'],
    ['Socks', '2'],
    ['Socks,Sock size', 'no,L'],
    ['Socks,Sock size', ',L'],
    ['Youth shorts size', 'M'],
    ['Shorts and socks', 'L'],
    ['Colour', 'green'],
  ])('marks a row whose %s is %s', (header, cells) => {
    expect(read(`Name,Number,Size,${header}\nBen,7,M,${cells}`)).toEqual(['?']);
  });
});
