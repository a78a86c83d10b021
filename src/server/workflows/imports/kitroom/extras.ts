import * as v from 'valibot';
import { scheduleSchema } from '~/core/bookings/schedule';
import { NO_LETTERING } from '~/core/lettering/editing';
import type { Lettering } from '~/core/lettering/model';
import { letteringSchema } from '~/core/lettering/schema';
import { rescaleMoney } from '~/core/money/rescale';
import { saveSchedule, schedulesOf } from '../../../areas/bookings';
import { saveKit } from '../../../areas/catalog';
import { attachedSets, attachSets } from '../../../areas/fields';
import { fontProblems, letteringsOf, ownFonts, saveLettering } from '../../../areas/lettering';
import type { Context } from '../../../platform/context';
import { batches } from '../../../platform/db/batches';
import type { Transaction } from '../../../platform/shop';
import { type Findings, quoted } from '../findings';
import type { Gallery } from '../pictures/gallery';
import type { IncomingItem } from '../products/incoming';
import type { Run } from '../run';
import { BadCell } from '../sheet/bad-cell';
import { readKit, writeKits, writtenKit } from './kit-parts';
import { type ExtraColumn, OWN_PREFIX, readJson } from './own-columns';

/** `complain` is for what could not be told before the write. */
type Write = (tx: Transaction, itemId: number, complain: (problem: string) => void) => Promise<void>;

/** Something that another area keeps about an item, as a cell that means the same in any shop. */
export interface Extra {
  column: ExtraColumn;
  /** Without the items that have none. */
  cells(ctx: Context, itemIds: number[]): Promise<Map<number, string>>;
  read(cell: string, ctx: Context): Write | BadCell | Promise<Write | BadCell>;
}

/** Keys are sorted, so that equal values give equal cells, and a picture is named by its key alone. */
function portable(name: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  if (name === 'picture' && 'key' in value) return value.key;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

function asCells<Value>(values: Map<number, Value>): Map<number, string> {
  return new Map([...values].map(([id, value]) => [id, JSON.stringify(value, portable)]));
}

/** Costs are in minor units, so the cell says of how many decimals. */
const unitSchema = v.object({ currencyDecimals: v.optional(v.picklist([0, 1, 2, 3])) });

const bookings: Extra = {
  column: 'bookings',
  async cells(ctx, ids) {
    const currencyDecimals = Number(ctx.settings.currency_decimals);
    const schedules = [...(await schedulesOf(ctx, ids))];
    return asCells(new Map(schedules.map(([id, schedule]) => [id, { ...schedule, currencyDecimals }])));
  },
  read(cell) {
    if (!cell) return (tx, id) => saveSchedule(tx, id, null);
    const read = readJson(cell, v.intersect([scheduleSchema, unitSchema]));
    if (read instanceof BadCell) return read;
    return (tx, id) => {
      const decimals = Number(tx.settings.currency_decimals);
      const { currencyDecimals = decimals, ...schedule } = read;
      const sessions = schedule.sessions.map((session) => ({
        ...session,
        cost: session.cost && rescaleMoney(session.cost, currencyDecimals, decimals),
      }));
      return saveSchedule(tx, id, { ...schedule, sessions });
    };
  },
};

const kitParts: Extra = {
  column: 'kit_parts',
  cells: async (ctx, ids) => asCells(await writeKits(ctx, ids)),
  read(cell) {
    if (!cell) return (tx, id) => saveKit(tx, id, null);
    const read = readJson(cell, writtenKit);
    if (read instanceof BadCell) return read;
    return async (tx, id, complain) => {
      for (const name of await readKit(tx, id, read)) {
        complain(`The kit’s part ${quoted(name)} is not in the shop. Import that product, and then the kit again.`);
      }
    };
  },
};

const fontsSchema = v.object({ fonts: v.array(v.object({ id: v.string(), name: v.string() })) });

/** A font of the same name may be another version, with other shapes, so only the very file will do. */
async function fontsLacked(ctx: Context, cell: string): Promise<BadCell | null> {
  const read = readJson(cell, fontsSchema);
  if (read instanceof BadCell) return null;
  const own = await ownFonts(ctx);
  const lacked = read.fonts.filter(({ id }) => !own.some((font) => font.id === id));
  if (lacked.length === 0) return null;
  const names = lacked.map(
    ({ name }) => quoted(name) + (own.some((font) => font.name === name) ? ' (the one here is from another file)' : ''),
  );
  const [fonts, files] = lacked.length > 1 ? ['fonts', 'files'] : ['font', 'file'];
  return new BadCell(
    `needs the ${fonts} ${names.join(' and ')}. Upload the same ${files} under Lettering fonts, and import again`,
  );
}

function printAreas(gallery: Gallery): Extra {
  return {
    column: 'print_areas',
    async cells(ctx, ids) {
      // An area names its font by a hash of the file, which means the same in any shop that has uploaded it.
      const stored = [...(await letteringsOf(ctx, ids))];
      const named = ({ fonts, ...lettering }: Lettering) => ({
        ...lettering,
        fonts: fonts?.map(({ id, name }) => ({ id, name })),
      });
      return asCells(new Map(stored.map(([id, lettering]) => [id, named(lettering)])));
    },
    async read(cell, ctx) {
      const lackedFonts = await fontsLacked(ctx, cell);
      if (lackedFonts) return lackedFonts;
      let lacksPicture = false;
      const withIds = cell.replace(/"picture":\s*"(\w+)"/g, (_, key) => {
        lacksPicture ||= !gallery.withKey(key);
        return `"pictureId":${gallery.withKey(key)}`;
      });
      if (lacksPicture) return new BadCell('needs pictures that the shop lacks. Export and import with --images');
      const input = cell ? readJson(withIds, letteringSchema) : NO_LETTERING;
      if (input instanceof BadCell) return input;
      const [problem] = Object.values(await fontProblems(ctx, input));
      return problem
        ? new BadCell(`cannot be printed. ${problem.replace(/\.$/, '')}`)
        : (tx, id) => saveLettering(tx, id, input);
    },
  };
}

function fieldSets(idsByLabel: ReadonlyMap<string, number>): Extra {
  const labels = new Map([...idsByLabel].map(([label, id]) => [id, label]));
  return {
    column: 'field_sets',
    async cells(ctx, ids) {
      const attached = [...(await attachedSets(ctx, ids))];
      return asCells(new Map(attached.map(([id, setIds]) => [id, setIds.map((setId) => labels.get(setId)).sort()])));
    },
    read(cell) {
      const named = cell ? readJson(cell, v.array(v.string())) : [];
      if (named instanceof BadCell) return named;
      const unknown = named.find((label) => !idsByLabel.has(label));
      if (unknown)
        return new BadCell(`names ${quoted(unknown)}, which is in neither the file nor the shop. Add that set`);
      return (tx, id) =>
        attachSets(
          tx,
          id,
          named.flatMap((label) => idsByLabel.get(label) ?? []),
        );
    },
  };
}

export function loadExtras(setIdsByLabel: ReadonlyMap<string, number>, gallery: Gallery): Extra[] {
  return [fieldSets(setIdsByLabel), printAreas(gallery), bookings, kitParts];
}

export async function cellsOf(ctx: Context, extra: Extra, itemIds: number[]): Promise<Map<number, string>> {
  const cells = new Map<number, string>();
  for (const ids of batches(itemIds)) for (const [id, cell] of await extra.cells(ctx, ids)) cells.set(id, cell);
  return cells;
}

function badCell(findings: Findings, row: number, column: ExtraColumn, { message }: BadCell): void {
  findings.problem(row, `Meta: ${OWN_PREFIX}${column} ${message}. The cell was left out.`);
}

/** Writes those cells that differ from what the shop has, and adds them to each item's changes. */
export async function saveExtras(
  ctx: Context,
  tx: Transaction | null,
  extras: Extra[],
  items: ReadonlyMap<IncomingItem, { id: number; changes: string[] | null }>,
  findings: Findings,
): Promise<void> {
  for (const extra of extras) {
    const affected = [...items].filter(([{ own }]) => own?.extras.has(extra.column));
    const stored = await cellsOf(
      ctx,
      extra,
      affected.flatMap(([, { id, changes }]) => (changes ? id : [])),
    );
    for (const [{ own, row }, { id, changes }] of affected) {
      const cell = own?.extras.get(extra.column) ?? '';
      if (cell === (stored.get(id) ?? '')) continue;
      const write = await extra.read(cell, ctx);
      if (write instanceof BadCell) badCell(findings, row, extra.column, write);
      else {
        changes?.push(extra.column.replace('_', ' '));
        if (tx) await write(tx, id, (problem) => findings.problem(row, problem));
      }
    }
  }
}

/** The definitions that a column holds for the whole file, each with the item in whose row it stands. */
export function filesIn<Definition>(
  { findings }: Run,
  items: IncomingItem[],
  column: ExtraColumn,
  schema: v.GenericSchema<unknown, Definition>,
): { item: IncomingItem; file: Definition }[] {
  return items.flatMap((item) => {
    const cell = item.own?.extras.get(column);
    const files = cell ? readJson(cell, v.array(schema)) : [];
    if (!(files instanceof BadCell)) return files.map((file) => ({ item, file }));
    badCell(findings, item.row, column, files);
    return [];
  });
}
