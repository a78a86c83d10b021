import * as v from 'valibot';
import type { Address } from '~/core/address/address';
import { ADDRESS_PARTS, type Answer } from '~/core/fields/answers';
import { LIMITS } from '~/core/fields/limits';
import type { OrderEdit } from '~/core/orders/change';
import { listOf, whole } from '../platform/inputs';

const MOST_ITEMS = 1000;
const MOST_ROWS = 5000;

/** What is typed is held to its field's rules later, where a refusal can name its row. */
const typed = v.string();

const answer: v.GenericSchema<Answer> = v.object({
  text: v.exactOptional(typed),
  options: v.exactOptional(listOf(typed, LIMITS.optionsInField, 'options')),
  other: v.exactOptional(typed),
  quantities: v.exactOptional(v.record(typed, typed)),
  files: v.exactOptional(listOf(v.object({ id: typed, name: typed, size: v.number() }), LIMITS.filesInAnswer, 'files')),
  address: v.exactOptional(v.record(v.picklist(ADDRESS_PARTS), typed)),
});
const answers = v.optional(v.record(typed, answer));

const row = v.object({
  number: v.nullable(whole('An item’s number', 1, 1e9)),
  quantity: v.optional(whole('The quantity', 0, LIMITS.unitsInLine)),
  choices: v.optional(v.record(typed, typed)),
  answers,
});

const item = v.object({
  position: whole('A product’s place', 0, 1e9),
  answers,
  rows: v.optional(listOf(row, MOST_ROWS, 'rows')),
});

export const addressInput: v.GenericSchema<Address> = v.object({
  ...{ firstName: typed, lastName: typed, company: typed, line1: typed, line2: typed },
  ...{ city: typed, state: typed, postcode: typed, country: typed },
});

export const editInput: v.GenericSchema<OrderEdit> = v.object({
  items: v.optional(listOf(item, MOST_ITEMS, 'products')),
  address: v.optional(addressInput),
});
