import { describe, expect, it } from 'vitest';
import { NO_FIELDS, usesPatterns } from '../fields/model';
import { quoteGroup } from './quote';
import {
  answers,
  context,
  customForm,
  jersey,
  jerseyForm,
  line,
  optionsForm,
  prices,
  quote,
  type Typed,
} from './quote.fixture';
import { shownSummary } from './summary';

const crest = { files: [{ id: 'u1', name: 'hawk.svg', size: 900 }] };
const players = (count: number) =>
  Array.from({ length: count }, (_, index) => answers({ player_name: `P${index}`, player_number: `${index % 100}` }));
const medium = (quantity: number, units = players(quantity)) => line({ variationId: 2, quantity, units });
const largest = (quantity: number, units = players(quantity)) => line({ variationId: 3, quantity, units });
const quoteJersey = (typed: Typed, lines: ReturnType<typeof line>[], more = {}, form = jerseyForm) =>
  quoteGroup(jersey, form, { answers: answers(typed), lines }, { ...context, ...more });

describe('the jersey', () => {
  it('costs $79.95 with a team, a name and a number', () => {
    const units = [answers({ player_name: "O'NEIL", player_number: '00' })];
    const result = quoteJersey({ team_name: 'RIVER HAWKS' }, [medium(1, units)]);
    expect(result.errors).toEqual({});
    expect(result.summary).toEqual({ product: 6495, options: 1500, fee: 0, total: 7995 });
    expect(result.shownAnswers.map(({ label, text, charge, unit }) => [label, text, charge, unit])).toEqual([
      ['Team name', 'RIVER HAWKS', 500, null],
      ['Player name', "O'NEIL", 600, 1],
      ['Player number', '00', 400, 1],
    ]);
  });

  it('costs $1,289.10 for 18 players in two sizes, with one crest fee', () => {
    const result = quoteJersey({ team_name: 'RIVER HAWKS', add_crest: ['yes'], crest }, [medium(16), largest(2)]);
    expect(result.errors).toEqual({});
    expect(result.total).toBe(128_910);
    expect(result.lines.map(({ total }) => total)).toEqual([16 * 6995, 2 * 7495]);
    expect(result.fees).toEqual([{ kind: 'fee', label: 'Crest artwork', fieldId: 'crest', amount: 2000 }]);
    expect(result.lines[1]?.units.map(({ number }) => number)).toEqual([17, 18]);
    expect(result.shownAnswers.filter(({ fieldId }) => fieldId === 'crest')).toMatchObject([
      { fee: 2000, uploads: crest.files },
    ]);
  });

  it('needs no pattern compiler', () => {
    expect(usesPatterns(jerseyForm)).toBe(false);
    const units = ['7', '1a', '123'].map((player_number) => answers({ player_number }));
    expect(quoteJersey({}, [medium(3, units)], { compilePattern: null }).errors).toEqual({
      player_number_2: 'Use digits only.',
      player_number_3: 'Use at most 2 characters.',
    });
  });

  it.each(['0', '00', '07'])('keeps and charges number %s', (player_number) => {
    const result = quoteJersey({}, [medium(1, [answers({ player_number })])]);
    expect(result.total).toBe(6895);
    expect(result.group.lines[0]?.units).toEqual([{ player_number: { text: player_number } }]);
  });

  it('prices each unit by its own answers, and ignores units past the quantity', () => {
    const units = [answers({ player_name: 'A' }), {}, answers({ player_name: 'C' })];
    const [quoted] = quoteJersey({}, [medium(2, units)]).lines;
    expect(quoted?.units.map(({ price }) => price)).toEqual([7095, 6495]);
    expect(quoted?.rows.map(({ label, each, count }) => [label, each, count])).toEqual([
      ['Jersey', 6495, 2],
      ['Player name', 600, 1],
    ]);
  });

  it('gives a live price and visibility before a size is chosen', () => {
    const result = quoteJersey({ team_name: 'AB', add_crest: ['yes'] }, [line()]);
    expect(result.total).toBe(6595);
    expect(result.lines[0]?.purchasable).toBe(false);
    expect(result.errors).toEqual({ crest: 'Crest artwork is required.' });
  });
});

describe('the base price', () => {
  it('counts units elsewhere in the cart towards a tier', () => {
    expect(quoteJersey({}, [medium(2, [])], { unitsElsewhere: 4 }).lines[0]?.basePrice).toBe(5995);
  });

  it('counts only the line when the product says so', () => {
    const group = { answers: {}, lines: [medium(6, []), largest(5, [])] };
    const { lines } = quoteGroup({ ...jersey, tiersCount: 'line' }, NO_FIELDS, group, {
      ...context,
      unitsElsewhere: 9,
    });
    expect(lines.map(({ basePrice }) => basePrice)).toEqual([5995, 6995]);
  });

  it('is never raised from a sale price by a tier', () => {
    const product = { prices: prices(6495, { sale: 5000, tiers: [{ from: 2, price: 5995 }] }) };
    expect(quote(NO_FIELDS, {}, { product, quantity: 2 }).total).toBe(10_000);
  });

  it("is a booking slot's cost when there is one", () => {
    expect(quote(jerseyForm, { rush: ['yes'] }, { context: { basePrice: 2000 } }).total).toBe(2300);
  });
});

describe('quantity', () => {
  it.each([-1, 0, 1.5, Number.NaN, 10_000, Infinity])('refuses %s', (quantity) => {
    expect(quote(NO_FIELDS, {}, { quantity }).errors).toEqual({ quantity: 'Enter a whole quantity from 1 to 9999.' });
  });

  it('prices like units as one', () => {
    const { lines, total } = quote(NO_FIELDS, {}, { quantity: 9999 });
    expect(lines[0]?.units).toMatchObject([{ number: null, count: 9999 }]);
    expect(total).toBe(9999 * 6495);
  });

  it('takes 500 personalised units and no more', () => {
    expect(quoteJersey({}, [medium(499), largest(1)]).errors).toEqual({});
    expect(quoteJersey({}, [medium(499), largest(2)]).errors.quantity).toMatch(/At most 500/);
  });

  const bound = optionsForm(
    [
      { id: 'a', type: 'number' },
      { id: 'b', type: 'number' },
    ],
    { quantityFormula: '{field.a.value}+{field.b.value}' },
  );

  it.each([
    ['16', '2', 18],
    ['2.1', '0', 3],
  ])('is bound to %s + %s as %i, whatever was posted', (a, b, quantity) => {
    expect(quote(bound, { a, b }, { quantity: 7 })).toMatchObject({ quantity, total: quantity * 6495, errors: {} });
  });

  it.each([
    ['0', '0'],
    ['', ''],
    ['2', '-3'],
  ])('shows 1 when it is bound to "%s" + "%s", and cannot be bought', (a, b) => {
    const errors = { quantity: 'These options make a quantity of 0.' };
    expect(quote(bound, { a, b }, { quantity: 7 })).toMatchObject({ quantity: 1, errors });
  });

  it('must add up to the bound quantity across several lines', () => {
    expect(quoteJersey({ a: '5' }, [medium(3), largest(2)], {}, bound).errors).toEqual({});
    expect(quoteJersey({ a: '9' }, [medium(3), largest(2)], {}, bound).errors.quantity).toMatch(/quantity of 9/);
  });
});

describe('a group of several lines', () => {
  it('charges a shared field only on the lines that show it', () => {
    const condition = { anyOf: [[{ field: 'attribute', name: 'pa_size', values: '2xl' }]] };
    const form = optionsForm([{ id: 'tall', type: 'checkbox', condition, price: { type: 'fixed', amount: 300 } }]);
    const result = quoteJersey({ tall: ['yes'] }, [medium(1), largest(2)], {}, form);
    expect(result.lines.map(({ total }) => total)).toEqual([6495, 2 * 7295]);
    expect(result.group.answers).toEqual({ tall: { options: ['yes'] } });
  });

  it('charges the same fee whatever the order of the lines', () => {
    const form = optionsForm([{ id: 'a', type: 'checkbox', price: { type: 'percentage', percent: 10, fee: true } }]);
    expect(quoteJersey({ a: ['yes'] }, [medium(1), largest(1)], {}, form).summary.fee).toBe(700);
    expect(quoteJersey({ a: ['yes'] }, [largest(1), medium(1)], {}, form).summary.fee).toBe(700);
  });

  it("asks for a variation's own fields on its line alone", () => {
    const form = customForm([
      { id: 'a', type: 'text', scope: 'unit', variationIds: [3], constraints: { required: true } },
    ]);
    expect(quoteJersey({}, [medium(2), largest(1)], {}, form).errors).toEqual({ a_3: 'a is required.' });
  });
});

describe('the shown summary', () => {
  const result = quoteJersey({ team_name: 'AB', add_crest: ['yes'], crest }, [medium(2, [])]);

  it('is for one unit or the whole line, with the fee once', () => {
    expect(shownSummary(result, jerseyForm, false)).toEqual({ product: 6495, options: 100, fee: 2000, total: 8595 });
    expect(shownSummary(result, jerseyForm, true)).toEqual({ product: 12_990, options: 200, fee: 2000, total: 15_190 });
  });

  it('shows tax without charging it', () => {
    expect(shownSummary(result, { taxpu: 1.1 }, false)).toEqual({
      product: 7145,
      options: 110,
      fee: 2200,
      total: 9455,
    });
    expect(quote(optionsForm([], { taxpu: 1.1 })).total).toBe(6495);
  });
});
