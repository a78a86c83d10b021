import { otherCapitals } from '~/core/lettering/capitals';
import { type LetteredGroup, type Print, unitProofs } from '~/core/lettering/proof';
import { coarsenessOf } from '~/core/lettering/resolution';
import { printAdvice } from '~/core/lettering/warnings';
import { sum } from '~/core/money/money';
import type { OrderGroup } from '~/core/orders/order';
import { countOf } from '~/core/orders/units';
import { letteringText } from '~/core/text/lettering';
import { translator } from '~/core/text/wording';
import type { Context } from '../../platform/context';
import { type Unprintable, unprintableIn } from './unprintable';

/** A team's worth would bury the cart. */
const MOST_ADVICE = 5;

type SoldGroup = OrderGroup & Pick<LetteredGroup, 'credited'>;

/** Most groups have no artwork and no doubtful capital, and are passed with no proof made. */
function doubtfulPrintsOf(group: LetteredGroup): Print[] {
  const { language, sides: all = [] } = group.lettering ?? {};
  const answers = [group, ...group.lines].flatMap((part) => part.answers);
  const isDoubtful =
    all.some(({ areas }) => areas.some(({ picture }) => picture)) ||
    answers.some(({ text, uploads }) => uploads.length > 0 || otherCapitals(text, language));
  if (!isDoubtful) return [];
  return unitProofs(group).flatMap(({ sides }) => sides.flatMap(({ prints }) => prints));
}

/** What a shopper should know before they order a group. */
export function letteringWarnings({ settings }: Context, group: LetteredGroup): string[] {
  return printAdvice(doubtfulPrintsOf(group), translator(letteringText, settings)).slice(0, MOST_ADVICE);
}

function unprintableOn({ lettering, answers, lines, credited = [] }: SoldGroup): Unprintable[] {
  const isWanted = (unit: number | null) =>
    unit === null
      ? countOf(credited) < sum(lines.map(({ quantity }) => quantity))
      : !credited.some(({ number, count }) => unit >= number && unit < number + count);
  const all = unprintableIn(lettering, [answers, ...lines.map((line) => line.answers)].flat());
  return all.filter(({ unit }) => isWanted(unit));
}

/** Tells the shopper of texts that were ordered before the shop refused such. */
export function unprintableWarnings({ settings }: Context, group: SoldGroup): string[] {
  const say = translator(letteringText, settings);
  return [...new Set(unprintableOn(group).map(({ text, characters }) => say('missingOnOrder', { text, characters })))];
}

/** What staff must settle before they make a group. */
export function printFaults(group: SoldGroup): string[] {
  const texts = unprintableOn(group).map(
    ({ unit, text, characters }) =>
      `${unit === null ? 'Every item' : `Item ${unit}`}: “${text}” cannot be printed and is in no cut file, as the font has no ${characters}. Ask the customer for another spelling, and correct the order.`,
  );
  const prints = doubtfulPrintsOf(group);
  // A shopper of today was shown both spellings, and chose.
  const undotted = (group.lettering?.language === undefined ? prints : []).flatMap((print) =>
    print.kind === 'text' && print.otherwise
      ? `“${print.text}” is cut as its proof showed it. If the customer means “${print.otherwise}”, correct the order to that.`
      : [],
  );
  const artwork = prints
    .flatMap((print) => coarsenessOf(print) ?? [])
    .map(
      ({ name, pixels, mm, needed }) =>
        `Low resolution: “${name}” is ${pixels} pixels wide, and needs ${needed} to print sharply at ${mm} mm.`,
    );
  return [...new Set([...texts, ...undotted, ...artwork])];
}
