import type { Choices, Product } from '../catalog/product';
import { type Group, inputName, type Line } from '../fields/answers';
import type { FieldForm } from '../fields/model';
import { kitAvailability } from '../kits/availability';
import { PLAYER_COLOR_ID } from '../kits/field-ids';
import { groupBy } from '../lists/group-by';
import type { RosterPhrase } from '../text/roster';
import type { Say } from '../text/wording';
import { type Availability, availabilityOf, findVariation, knownChoices } from '../variations/choose';
import { isBlank, type Layout, layoutOf, MAX_PLAYERS, type Player, type Roster } from './roster';

export interface PlayerErrors {
  size?: string;
  /** It has doubts that nobody has settled. */
  isInDoubt?: true;
  /** By field id. */
  fields: Record<string, string>;
}

export interface RosterErrors {
  /** What is wrong with the roster as a whole. */
  whole?: string | undefined;
  /** By attribute key. */
  choices: Record<string, string>;
  /** By field id. */
  answers: Record<string, string>;
  /** By index into the roster's players. */
  players: Map<number, PlayerErrors>;
}

export interface Arrangement {
  layout: Layout;
  /** Those of the team's choices that the product offers. */
  choices: Choices;
  /** A line for each size, in the product's order. Players with no size come last, so that they are priced too. */
  group: Group;
  /** Which player each numbered unit of the group is. */
  playerOfUnit: number[];
  availabilityOf(player: Pick<Player, 'size' | 'answers'>): Availability;
  errors: RosterErrors;
}

/** Turns a roster into a group for the field engine, and finds what the engine does not check. */
export function arrange(product: Product, form: FieldForm, roster: Roster, say: Say<RosterPhrase>): Arrangement {
  const layout = layoutOf(product, form);
  const { size, shared } = layout;
  const errors: RosterErrors = { choices: {}, answers: {}, players: new Map() };
  const common = knownChoices({ attributes: shared }, roster.choices);
  for (const { key, name } of shared)
    if (!common[key]) errors.choices[key] = say('choose', { attribute: name.toLowerCase() });

  const filled = [...roster.players.entries()].filter(([, player]) => !isBlank(layout, player));
  if (filled.length === 0) errors.whole = say('nobody');
  if (filled.length > MAX_PLAYERS) errors.whole = say('tooMany', { count: MAX_PLAYERS });
  const terms = size?.terms ?? [];
  const bySize = groupBy(filled.slice(0, MAX_PLAYERS), ([, player]) =>
    terms.find(({ value }) => value === player.size),
  );

  const available = sizeAvailability(product, form, layout, common);
  const lines: Line[] = [];
  const playerOfUnit: number[] = [];
  for (const term of [...terms, undefined]) {
    const players = bySize.get(term);
    if (!players) continue;
    const choices = knownChoices(product, size && term ? { ...common, [size.key]: term.value } : common);
    const variation = product.type === 'variable' ? findVariation(product, choices) : null;
    const isSold = ((product.type === 'variable' ? variation : product)?.prices.regular ?? null) !== null;
    const isUnsold = !isSold && Object.keys(errors.choices).length === 0;
    if (isUnsold && !size) errors.whole ??= say('unsold');
    for (const [index, player] of players) {
      const { doubts, answers } = player;
      playerOfUnit.push(index);
      if (doubts?.length) errorsOf(errors, index).isInDoubt = true;
      if (size && !term) errorsOf(errors, index).size = say('choose', { attribute: size.name.toLowerCase() });
      else if (term && isUnsold) errorsOf(errors, index).size = say('sizeUnsold', { size: term.name });
      // A kit's own variations do not tell what its garments come in. A player's own colour is blamed in its own cell.
      else if (term && form.kit && !answers[PLAYER_COLOR_ID]?.options?.[0] && available(player) !== 'offered') {
        errorsOf(errors, index).size = say(available(player) === 'soldOut' ? 'sizeSoldOut' : 'sizeUnsold', {
          size: term.name,
        });
      }
    }
    const units = players.map(([, { answers }]) => answers);
    lines.push({ variationId: variation?.id ?? null, choices, quantity: units.length, units });
  }
  // Without a line the engine would not say which of the team's own fields to show.
  if (lines.length === 0) lines.push({ variationId: null, choices: common, quantity: 1, units: [] });
  const group = { answers: roster.answers, lines };
  return { layout, choices: common, group, playerOfUnit, availabilityOf: available, errors };
}

function sizeAvailability(
  product: Product,
  form: FieldForm,
  { size }: Layout,
  common: Choices,
): Arrangement['availabilityOf'] {
  const ofKit = form.kit && kitAvailability(product, form, form.kit);
  const known = new Map<string, Availability>();
  return ({ size: value, answers }) => {
    if (!size || product.type !== 'variable') return 'offered';
    const key = `${value} ${answers[PLAYER_COLOR_ID]?.options?.[0]}`;
    const choices = () => ({ ...common, [size.key]: value });
    const found = known.get(key) ?? ofKit?.ofChoices(choices(), answers) ?? availabilityOf(product, choices());
    known.set(key, found);
    return found;
  };
}

/** Adds the engine's errors, which go by unit number, to those of the players that the units are. */
export function withFieldErrors(
  { errors, playerOfUnit }: Arrangement,
  form: FieldForm,
  byInput: Record<string, string>,
): RosterErrors {
  errors.whole ??= byInput.quantity;
  for (const { id, scope } of form.fields) {
    if (scope === 'shared') {
      if (byInput[id]) errors.answers[id] = byInput[id];
      continue;
    }
    for (const [unit, index] of playerOfUnit.entries()) {
      const message = byInput[inputName(id, unit + 1)];
      if (message) errorsOf(errors, index).fields[id] = message;
    }
  }
  return errors;
}

function errorsOf({ players }: RosterErrors, index: number): PlayerErrors {
  const own = players.get(index) ?? { fields: {} };
  players.set(index, own);
  return own;
}

/** One sentence on why the roster cannot be ordered, or null when it can. */
export function verdictOf({ whole, choices, answers, players }: RosterErrors, say: Say<RosterPhrase>): string | null {
  const [shared] = [...Object.values(choices), ...Object.values(answers)];
  if (shared || whole) return shared ?? whole ?? null;
  return players.size > 0 ? say('checkRows', { count: players.size, first: Math.min(...players.keys()) + 1 }) : null;
}
