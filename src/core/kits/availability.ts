import type { Choices, Product } from '../catalog/product';
import { availableUnits } from '../catalog/stock';
import type { Answers } from '../fields/answers';
import type { Field, FieldForm } from '../fields/model';
import type { Quote, VisibleField } from '../pricing/model';
import { type Availability, availabilityOf } from '../variations/choose';
import { choiceFieldId, PLAYER_COLOR_ID, partFieldId, SAME_SIZE } from './field-ids';
import type { Kit } from './model';
import { goodsOf, pieceOf, teamAnswers, wantedOf } from './pieces';
import { COLOR, partTraits, SIZE, termOf, traitsOf, type Wanted, wantedBy } from './traits';

type Varied = Pick<Product, 'attributes' | 'variations'>;
/** Traits that are still to be settled, with what each may come to. */
type Open = [trait: string, values: string[]][];

const WORST_FIRST: Availability[] = ['lacking', 'soldOut', 'offered'];

/** Says what of a kit can be had, before anyone asks for it. Whatever is not yet chosen may still be anything. */
export interface KitAvailability {
  /** The kit itself, for a player who may yet take another size or colour of a part. */
  ofChoices(choices: Choices, answers?: Answers): Availability;
  /** Each option of a field that was made for the kit. */
  ofOptions(field: Field, choices: Choices, shared: Answers, answers: Answers): Record<string, Availability>;
}

export function kitAvailability(product: Varied, { fields }: FieldForm, kit: Kit): KitAvailability {
  const own = traitsOf(product);
  const known = new Map<string, unknown>();
  // A roster asks the same for most of its rows.
  const once = <Found>(question: unknown[], find: () => Found): Found => {
    const key = JSON.stringify(question);
    if (!known.has(key)) known.set(key, find());
    return known.get(key) as Found;
  };
  const parts = kit.parts.map((part, at) => {
    const traits = partTraits(part);
    const idOf = (trait: string) => (trait === SIZE ? partFieldId(part) : choiceFieldId(part, trait));
    const asked = [...traits].filter(([trait]) => fields.some(({ id }) => id === idOf(trait)));
    const open: Open = asked.map(([trait, { terms }]) => [trait, terms.map(({ value }) => value)]);
    return { part, at, traits, idOf, open };
  });
  const kitTraits: Open = [...own].map(([trait, { terms }]) => [trait, terms.map(({ value }) => value)]);

  const ofPart = ({ part, at, traits, open }: (typeof parts)[number], player: Wanted, given: Wanted) =>
    bestOf(open, given, (asked) => {
      const wanted = wantedOf(traits, at === 0, player, asked);
      return once(['part', at, wanted], (): Availability => {
        const piece = pieceOf(part, at, wanted);
        return !piece ? 'lacking' : availableUnits(goodsOf(kit, piece).item.stock) > 0 ? 'offered' : 'soldOut';
      });
    });
  const ofKit = (given: Wanted) =>
    once(['kit', given], () =>
      bestOf(kitTraits, given, (player) => {
        const choices = Object.fromEntries([...own].map(([trait, { key }]) => [key, player[trait] ?? '']));
        const all = parts.flatMap((each) => (each.part.optional ? [] : ofPart(each, player, {})));
        if (product.variations.length > 0) all.push(availabilityOf(product, choices));
        return WORST_FIRST.find((each) => all.includes(each)) ?? 'offered';
      }),
    );
  const playerOf = (choices: Choices, answers: Answers): Wanted => {
    const [team, color] = [wantedBy(own, choices), answers[PLAYER_COLOR_ID]?.options?.[0]];
    return color ? { ...team, [COLOR]: color } : team;
  };

  const ofOptions: KitAvailability['ofOptions'] = (field, choices, shared, answers) => {
    const player = playerOf(choices, answers);
    // The team's answer is for players of every size.
    if (field.scope === 'shared') player[SIZE] = undefined;
    return once(['options', field.id, player], () => {
      const values = field.options.map(({ value }) => value);
      if (field.id === PLAYER_COLOR_ID) {
        return Object.fromEntries(values.map((value) => [value, ofKit({ ...player, [COLOR]: value })]));
      }
      const each = parts.find(({ traits, idOf }) => [SIZE, ...traits.keys()].map(idOf).includes(field.id));
      if (!each) return {};
      const trait = [...each.traits.keys()].find((one) => each.idOf(one) === field.id) ?? SIZE;
      const team = teamAnswers(each.part, each.traits, shared);
      // No answer means "as the kit" unless it means "none", or the kit has nothing to go by.
      const follows = own.has(trait) && field.part?.role !== 'optional';
      const judged = [...(follows ? [''] : []), ...values.filter((value) => value !== SAME_SIZE || own.has(SIZE))];
      // A colour that the team has not chosen is the player's. Where the part lacks that, another is still to be chosen.
      const settled = (whole: Wanted): Wanted =>
        Object.fromEntries(
          [...each.traits].map(([one, attribute]) => [
            one,
            one === SIZE ? undefined : team[one] || termOf(attribute, whole[one])?.value,
          ]),
        );
      const ofValue = (value: string) =>
        bestOf(kitTraits, player, (whole) => ofPart(each, whole, { ...settled(whole), [trait]: value || SAME_SIZE }));
      return Object.fromEntries(judged.map((value) => [value, ofValue(value)]));
    });
  };
  return { ofChoices: (choices, answers = {}) => ofKit(playerOf(choices, answers)), ofOptions };
}

function bestOf(open: Open, given: Wanted, judge: (whole: Wanted) => Availability): Availability {
  const [trait, values] = open.find(([each]) => !given[each]) ?? [];
  if (!trait || !values) return judge(given);
  let best: Availability = 'lacking';
  for (const value of values) {
    const found = bestOf(open, { ...given, [trait]: value }, judge);
    if (found === 'offered') return found;
    if (found === 'soldOut') best = found;
  }
  return best;
}

/** The quote of a page, on which a part's sizes and colours say whether they can be had. */
export function withAvailability(product: Varied, form: FieldForm, quote: Quote): Quote {
  if (!form.kit) return quote;
  const { ofOptions } = kitAvailability(product, form, form.kit);
  const asked = new Map(form.fields.flatMap((field) => (field.part ? [[field.id, field]] : [])));
  const marked = (visible: VisibleField[], choices: Choices = {}, answers: Answers = {}) =>
    visible.map((shown) => {
      const field = asked.get(shown.id);
      return field ? { ...shown, availability: ofOptions(field, choices, quote.group.answers, answers) } : shown;
    });
  const lines = quote.lines.map((line, index) => ({
    ...line,
    units: line.units.map((unit, at) => ({
      ...unit,
      visible: marked(unit.visible, line.choices, quote.group.lines[index]?.units[at]),
    })),
  }));
  return { ...quote, lines, visible: marked(quote.visible, quote.lines[0]?.choices) };
}
