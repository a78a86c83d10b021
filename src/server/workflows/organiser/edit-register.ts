import type { ClubStore } from '~/core/clubs/club';
import { PLAYER_NAME_LENGTH } from '~/core/clubs/item-terms';
import { type DoubtedEntry, type PlayerEntry, REGISTER_LIMITS, type RegisterRow } from '~/core/clubs/organiser';
import { identityOf, nameKeyOf, numberOf, type RegisteredPlayer } from '~/core/clubs/players';
import { readRegister } from '~/core/clubs/read-register';
import { cleanText } from '~/core/fields/clean';
import { UnreadableRoster } from '~/core/roster/reader';
import { layoutOf } from '~/core/roster/roster';
import { organiserText } from '~/core/text/organiser';
import { translator } from '~/core/text/wording';
import { storeTermsFor } from '../../areas/cart';
import { holdersIn, lockRegister, registerOf, removePlayer, savePlayer } from '../../areas/club-players';
import type { WholeStore } from '../../areas/clubs';
import type { Context } from '../../platform/context';
import { EditConflict, versionOf } from '../../platform/edit-guard';
import { Refusal } from '../../platform/refusal';
import type { Shop } from '../../platform/shop';
import { registerRow } from '../../views/organiser/organiser-page';

export interface Added {
  count: number;
  doubted: DoubtedEntry[];
  /** The lines that were passed over. */
  notes: string[];
}

/** An entry, and the row that it would replace. */
interface Edit {
  entry: PlayerEntry;
  was: RegisteredPlayer | undefined;
}

const identity = ({ name, squad }: PlayerEntry) => identityOf({ squad, nameKey: nameKeyOf(name) });

function cleaned({ name, squad, number, size }: PlayerEntry): PlayerEntry {
  return { name: cleanText(name).replace(/\s+/g, ' '), squad, number: numberOf(number), size: cleanText(size) };
}

/** By the name of its input. A number or size that came with an order is not the organiser's to answer for. */
function mistakesIn({ settings }: Context, { club }: ClubStore, { entry, was }: Edit): Record<string, string> {
  const say = translator(organiserText, settings);
  const { name, squad, number, size } = entry;
  const most = REGISTER_LIMITS;
  const isSquad = club.squads.length === 0 ? squad === '' : club.squads.some(({ key }) => key === squad);
  const isNumber = /^\d*$/.test(number) && number.length <= most.number;
  return {
    ...((name === '' || [...name].length > PLAYER_NAME_LENGTH) && {
      name: say('noName', { count: PLAYER_NAME_LENGTH }),
    }),
    ...(!isSquad && { squad: say('noSquad') }),
    ...(!isNumber && number !== was?.number && { number: say('badNumber', { count: most.number }) }),
    ...(size.length > most.size && size !== was?.size && { size: say('badSize', { count: most.size }) }),
  };
}

/** The edits whose new number is another player's once all the others are made, so that two can swap. */
async function clashesIn(
  ctx: Context,
  sale: ClubStore,
  register: RegisteredPlayer[],
  edits: Edit[],
): Promise<Map<Edit, string>> {
  const say = translator(organiserText, ctx.settings);
  const clashes = new Map<Edit, string>();
  const isNew = ({ entry, was }: Edit) =>
    entry.number !== '' && (entry.number !== was?.number || entry.squad !== was.squad);
  const moving = sale.store.hasUniqueNumbers ? edits.filter(isNew) : [];
  for (const squad of new Set(moving.map(({ entry }) => entry.squad))) {
    const { orders } = await holdersIn(ctx, sale, squad);
    for (const edit of moving.filter(({ entry }) => entry.squad === squad)) {
      const { name, number } = edit.entry;
      const isOwn = [name, edit.was?.name ?? name].some((each) => orders.get(number)?.has(nameKeyOf(each)) ?? true);
      if (!isOwn) clashes.set(edit, say('numberOrdered', { number }));
    }
  }
  // An edit that is refused leaves its player their old number, which may refuse another.
  for (let before = -1; before < clashes.size; ) {
    before = clashes.size;
    const standing = moving.filter((edit) => !clashes.has(edit));
    const moved = new Set(standing.map(({ was }) => was));
    const owners = new Map<string, PlayerEntry>(
      register.filter((each) => !moved.has(each)).map((each) => [`${each.number} ${each.squad}`, each]),
    );
    for (const edit of standing) {
      const { number, squad } = edit.entry;
      const owner = owners.get(`${number} ${squad}`) ?? edit.entry;
      if (identity(owner) !== identity(edit.entry)) clashes.set(edit, say('numberTaken', { number, name: owner.name }));
      owners.set(`${number} ${squad}`, owner);
    }
  }
  return clashes;
}

/** Saves the entries that are beyond doubt, and gives back the rest. A known player keeps what an entry leaves blank. */
export async function addPlayers(shop: Shop, sale: ClubStore, entries: readonly DoubtedEntry[]): Promise<Added> {
  const say = translator(organiserText, shop.settings);
  const most = REGISTER_LIMITS;
  if (entries.length > most.pasted) throw new Refusal(say('tooLong', { count: most.pasted }));
  return shop.transaction(async (tx) => {
    await lockRegister(tx, sale.club.id);
    const register = await registerOf(tx, sale.club.id);
    const known = new Map(register.map((player) => [identity(player), player]));
    const met = new Set<string>();
    const edits = entries.map((given) => {
      const entry = cleaned(given);
      const was = known.get(identity(entry));
      const edit = {
        was,
        entry: { ...entry, number: entry.number || (was?.number ?? ''), size: entry.size || (was?.size ?? '') },
      };
      const isAgain = entry.name !== '' && met.size === met.add(identity(entry)).size;
      const own = given.reasons.length > 0 ? given.reasons : Object.values(mistakesIn(tx, sale, edit));
      return { ...edit, given, reasons: own.length === 0 && isAgain ? [say('twice')] : own };
    });
    const clashes = await clashesIn(
      tx,
      sale,
      register,
      edits.filter(({ reasons }) => reasons.length === 0),
    );
    const sound = edits.filter((edit) => edit.reasons.length === 0 && !clashes.has(edit));
    if (register.length + sound.filter(({ was }) => !was).length > most.players)
      throw new Refusal(say('full', { count: most.players }));
    for (const { entry, was } of sound) await savePlayer(tx, sale.club.id, entry, was);
    const doubted = edits
      .filter((edit) => !sound.includes(edit))
      .map((edit) => ({ ...edit.given, reasons: [edit.reasons, clashes.get(edit) ?? []].flat() }));
    return { count: sound.length, doubted, notes: [] };
  });
}

/** `squad` is for the lines that name none. Pasting the same again changes nothing. */
export async function pasteRoster(shop: Shop, sale: WholeStore, text: string, squad: string): Promise<Added> {
  const { pasted, characters } = REGISTER_LIMITS;
  if (text.length > characters)
    throw new Refusal(translator(organiserText, shop.settings)('tooLong', { count: pasted }));
  const sold = (await storeTermsFor(shop, sale, sale.items)).flatMap(
    ({ product, form }) => layoutOf(product, form).size?.terms ?? [],
  );
  const sizes = [...new Map(sold.map((term) => [term.name, { ...term, value: term.name }])).values()];
  try {
    const { entries, notes } = readRegister(text, { squads: sale.club.squads, sizes }, squad, shop.settings);
    return { ...(await addPlayers(shop, sale, entries)), notes };
  } catch (error) {
    throw error instanceof UnreadableRoster ? new Refusal(error.message) : error;
  }
}

/** Giving a row the name and squad of another makes one player of the two. */
export function editPlayer(shop: Shop, sale: ClubStore, { id, version, ...typed }: RegisterRow): Promise<void> {
  const say = translator(organiserText, shop.settings);
  const entry = cleaned(typed);
  return shop.transaction(async (tx) => {
    await lockRegister(tx, sale.club.id);
    const register = await registerOf(tx, sale.club.id);
    const was = register.find((player) => player.id === id);
    if (!was) throw new EditConflict(say('gone'));
    const stands = registerRow(was).version;
    if (stands === versionOf(entry)) return;
    if (stands !== version) throw new EditConflict(say('stale'));
    const edit = { entry, was };
    const [clash] = (await clashesIn(tx, sale, register, [edit])).values();
    const mistakes = { ...(clash && { number: clash }), ...mistakesIn(tx, sale, edit) };
    const [first] = Object.values(mistakes);
    if (first) throw new Refusal(first, mistakes);
    await savePlayer(tx, sale.club.id, entry, was);
  });
}

export function dropPlayer(shop: Shop, { club }: ClubStore, id: number): Promise<void> {
  return shop.transaction(async (tx) => {
    await lockRegister(tx, club.id);
    await removePlayer(tx, club.id, id);
  });
}
