import * as v from 'valibot';
import type { FixedAnswer, ShareRule } from '~/core/clubs/club';
import { CLUB_LIMITS, type ClubEntries, type ItemEntries, STORE_LIMITS, type StoreEntries } from '~/core/clubs/entries';
import { isEmailAddress } from '~/core/fields/email';
import { LIMITS } from '~/core/fields/limits';
import { HEX_COLOR } from '~/core/lettering/model';
import { isPhone } from '~/core/orders/check-entries';
import { ENTRY_LIMITS } from '~/core/orders/entries';
import { amount, idInput, listOf, text, whole } from '../platform/inputs';
import { addressInput } from './edit-input';
import { percentInput } from './percent-input';
import { lineInput } from './terms-inputs';

const MOST_FIELDS = 500;
const edited = { id: v.nullable(idInput), version: v.string() };
type Edited = { id: number | null; version: string };

function named(name: string, most: number): v.GenericSchema<string> {
  return v.pipe(lineInput(name, most), v.nonEmpty(`${name} is missing.`));
}

const color = v.pipe(
  v.string(),
  v.trim(),
  v.regex(HEX_COLOR, 'A colour must be written like #1b2a52.'),
  v.toLowerCase(),
);
const key = text('A key', 200);

const contact = v.object({
  name: named('The contact’s name', ENTRY_LIMITS.line),
  email: v.pipe(
    text('The e-mail address', ENTRY_LIMITS.line),
    v.check(isEmailAddress, 'Enter a valid e-mail address.'),
  ),
  phone: v.pipe(
    lineInput('The phone number', 40),
    v.check((typed) => typed === '' || isPhone(typed), 'Enter a valid phone number.'),
  ),
});

export const clubInput: v.GenericSchema<ClubEntries & Edited> = v.object({
  ...edited,
  name: named('The club’s name', CLUB_LIMITS.name),
  crestId: v.nullable(idInput),
  colors: v.object({ main: color, second: color }),
  contacts: listOf(contact, CLUB_LIMITS.contacts, 'contacts'),
  squads: listOf(
    v.object({ key, name: named('The squad’s name', CLUB_LIMITS.squadName) }),
    CLUB_LIMITS.squads,
    'squads',
  ),
  address: addressInput,
});

const TIME = 'Give a day and a time between the years 2000 and 2099.';
export const instantInput: v.GenericSchema<number> = v.pipe(
  v.number(TIME),
  v.integer(TIME),
  v.minValue(Date.UTC(2000, 0), TIME),
  v.maxValue(Date.UTC(2100, 0), TIME),
);

/** Chosen by its key, so that an error names the entry and not the union. */
const share: v.GenericSchema<ShareRule> = v.lazy((given) =>
  v.is(v.object({ amount: v.unknown() }), given)
    ? v.object({ amount: amount('The club’s share') })
    : v.object({ percent: percentInput('The club’s share') }),
);

const fixedAnswer: v.GenericSchema<FixedAnswer> = v.lazy((given) => {
  if (v.is(v.object({ text: v.unknown() }), given))
    return v.object({ text: lineInput('The text', LIMITS.answerLength) });
  if (v.is(v.object({ color: v.unknown() }), given)) return v.object({ color });
  return v.union([v.object({ option: v.string() }), v.object({ crest: v.literal(true) })]);
});

const item: v.GenericSchema<ItemEntries> = v.object({
  id: v.nullable(idInput),
  productId: idInput,
  name: named('The item’s name', STORE_LIMITS.itemName),
  choices: v.record(key, v.string()),
  fixed: v.record(key, fixedAnswer),
  asked: listOf(key, MOST_FIELDS, 'fields'),
  price: amount('The price'),
  share,
});

export const storeInput: v.GenericSchema<StoreEntries & Edited & { clubId: number }> = v.object({
  ...edited,
  clubId: idInput,
  title: named('The title', STORE_LIMITS.title),
  slug: lineInput('The web address', STORE_LIMITS.slug),
  welcome: text('The welcome', STORE_LIMITS.welcome),
  opensAt: instantInput,
  closesAt: v.nullable(instantInput),
  cutoff: v.nullable(
    v.object({
      weekday: whole('The day', 0, 6),
      time: v.pipe(v.string(), v.regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Give the cut-off’s time, such as 20:00.')),
    }),
  ),
  passcode: v.pipe(
    lineInput('The passcode', STORE_LIMITS.passcode),
    v.check((typed) => typed === '' || typed.length >= 4, 'A passcode needs at least 4 characters.'),
  ),
  isListed: v.boolean(),
  allowsHome: v.boolean(),
  hasUniqueNumbers: v.boolean(),
  minimumUnits: whole('The minimum', 0, 100_000),
  items: listOf(item, STORE_LIMITS.items, 'items'),
});
