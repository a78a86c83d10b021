import { describe, expect, it } from 'vitest';
import { answers, jerseyForm, quote } from '../pricing/quote.fixture';
import { PLAIN_AREA } from './editing';
import type { Lettering } from './model';
import { onSale } from './on-sale';
import { previewOf } from './preview';
import { type ProofSide, proofOf, textPrints, unitProofs } from './proof';

const picture = (key: string) => ({ id: 1, key, width: 4, height: 5 });
const name = {
  ...PLAIN_AREA,
  fieldId: 'player_name',
  sample: 'Name',
  inkFieldId: 'thread',
  colorInks: [{ color: 'white', fill: '#d9261c', outline: '#1b2a52' }],
};
const lettering: Lettering = {
  colorAttribute: 'pa_color',
  designFieldId: 'design',
  sides: [
    {
      name: 'Back',
      picture: picture('plain'),
      variants: [
        { color: 'white', design: 'Stripes', picture: picture('white stripes') },
        { color: 'white', design: 'Hoops', picture: picture('white hoops') },
      ],
      areas: [{ ...PLAIN_AREA, fieldId: 'team_name', sample: 'Team', capitals: false }, name],
    },
  ],
};
const said = (fieldId: string, text: string, more = {}) => ({ fieldId, text, color: null, uploads: [], ...more });
const texts = (sides: ProofSide[]) => textPrints(sides).map(({ text }) => text);

describe('a proof', () => {
  it('prints on one line, with accents composed and invisible marks dropped', () => {
    const typed = [said('team_name', ' de la\n Cruz '), said('player_name', '\u200ejose\u0301')];
    expect(texts(proofOf(lettering, {}, typed))).toEqual(['de la Cruz', 'JOSÉ']);
  });

  it('takes the picture of its colour and design, or the nearest there is', () => {
    const keyFor = (color: string, design: string) =>
      proofOf(lettering, { color }, [said('design', design)])[0]?.picture.key;
    expect([keyFor('white', 'Hoops'), keyFor('white', 'Sash'), keyFor('red', 'Hoops')]).toEqual([
      'white hoops',
      'white stripes',
      'plain',
    ]);
  });

  it('shows plain cloth, and never another colour’s picture, for a colour that has none', () => {
    const terms = [
      { value: 'white', name: 'White', color: '#ffffff' },
      { value: 'navy', name: 'Navy', color: '#1b2a52' },
      { value: 'red', name: 'Red', color: '#d9261c' },
    ];
    const variations = [{ choices: { pa_color: 'navy' }, picture: picture('plain') }];
    const sold = onSale(lettering, { attributes: [{ key: 'pa_color', terms }], variations }, 'en');
    const plainFor = (color: string | null) => proofOf(sold, { color }, [])[0]?.plain;
    expect([null, 'white', 'navy', 'red'].map(plainFor)).toEqual([null, null, null, '#d9261c']);
  });

  it('has another real size on garments of some sizes', () => {
    const sizes = [{ values: ['ys', 'ym'], widthMm: 220, heightMm: 45 }];
    const sized = { ...lettering, sides: [{ ...lettering.sides[0], areas: [{ ...name, sizes }] }] };
    const lines = ['ys', 'l', 'ym'].map((size) => ({ size, quantity: 1, answers: [] }));
    const areas = unitProofs({ lettering: sized, answers: [said('player_name', 'Bo')], lines }).map(
      ({ sides }) => sides[0]?.prints[0]?.area,
    );
    expect(areas.map((area) => `${area?.widthMm} × ${area?.heightMm}`)).toEqual(['220 × 45', '300 × 60', '220 × 45']);
    expect(areas[0]).toBe(areas[2]);
  });

  it('takes the inks of its colour, unless the shopper chose others', () => {
    const inkOn = (color: string, thread = {}) =>
      textPrints(proofOf(lettering, { color }, [said('player_name', 'BO'), said('thread', '', thread)]))[0]?.ink;
    expect(inkOn('red')).toEqual(PLAIN_AREA.ink);
    expect(inkOn('white')).toEqual({ fill: '#d9261c', outline: '#1b2a52' });
    expect(inkOn('white', { color: '#00ff00' })).toEqual({ fill: '#00ff00', outline: '#1b2a52' });
    expect(inkOn('white', { colors: ['#000001', '#000002'] })).toEqual({ fill: '#000001', outline: '#000002' });
    expect(inkOn('white', { color: '#00f' })?.fill).toBe('#d9261c');
  });

  it('is made for each numbered unit, and once for units that are alike', () => {
    const lines = [
      { quantity: 3, answers: [] },
      { quantity: 2, answers: [{ ...said('player_name', 'Bo'), unit: 5 }] },
    ];
    const proofs = unitProofs({ lettering, answers: [said('team_name', 'Hawks')], lines });
    expect(proofs.map(({ line, unit, count, sides }) => [line, unit, count, texts(sides)])).toEqual([
      [0, 1, 3, ['Hawks']],
      [1, 4, 1, ['Hawks']],
      [1, 5, 1, ['Hawks', 'BO']],
    ]);
  });

  it('is not made for units that were refunded', () => {
    const lines = [
      { quantity: 6, answers: [] },
      { quantity: 2, answers: [{ ...said('player_name', 'Bo'), unit: 8 }] },
    ];
    const credited = [
      { number: 7, count: 1 },
      { number: 3, count: 2 },
    ];
    expect(unitProofs({ lettering, answers: [], lines, credited }).map(({ unit, count }) => [unit, count])).toEqual([
      [1, 2],
      [5, 2],
      [8, 1],
    ]);
  });
});

describe('the live preview', () => {
  const typed = quote(jerseyForm, {}, { quantity: 2, units: [answers({ player_name: 'Bo' }), {}] });

  it('shows samples until something is typed for its unit', () => {
    expect(texts(previewOf(lettering, typed, 2, null).sides)).toEqual(['Team', 'NAME']);
    expect(texts(previewOf(lettering, typed, 1, null).sides)).toEqual(['BO']);
  });

  it('then shows one only in the blank field that is being edited', () => {
    expect(previewOf(lettering, typed, 1, 'team_name').samples).toEqual(['team_name']);
    expect(previewOf(lettering, typed, 1, 'player_name').samples).toEqual([]);
  });
});
