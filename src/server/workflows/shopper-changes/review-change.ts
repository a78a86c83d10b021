import { addressLines } from '~/core/address/conventions';
import { uploadIds } from '~/core/fields/answers';
import { groupBy } from '~/core/lists/group-by';
import type { ChangeLock, ChangePreview, ChangeProblem, ItemEdit, OrderEdit } from '~/core/orders/change';
import { answersIn, blankValues, differingCells, withValues } from '~/core/orders/change-cells';
import type { TypedChange, TypedRow } from '~/core/orders/shopper-change';
import { shopperChangeText } from '~/core/text/shopper-changes';
import { translator } from '~/core/text/wording';
import { countryName } from '../../areas/geography';
import { uploadsOf } from '../../areas/uploads';
import type { Context } from '../../platform/context';
import { recognise } from '../../views/checkout/quote-checkout';
import type { ShopperForm } from '../../views/orders/shopper-form';
import type { Editor } from '../changes/editor';
import { previewChange } from '../changes/preview-change';

/** Something that was typed, and can no longer be done. */
interface Lost {
  reason: string;
  /** The same wish, as a line of a message to the shop. */
  request: string;
}

export interface Reviewed {
  editor: Editor;
  /** Without what is lost. */
  edit: OrderEdit;
  /** The typed rows behind the edit's, by their item's position. */
  rows: Map<number, TypedRow[]>;
  lost: Lost[];
  /** Null when there is nothing to try. */
  preview: ChangePreview | null;
  problems: ChangeProblem[];
}

const LOST = { making: 'lostMaking', shipped: 'lostShipped', cancelled: 'lostOther', held: 'lostOther' } as const;

/** Sets what was typed against the order as it now is. Nothing is written. */
export async function reviewChange(
  ctx: Context,
  form: ShopperForm,
  typed: TypedChange,
  visitorId: string,
): Promise<Reviewed> {
  const say = translator(shopperChangeText, ctx.settings);
  const lost: Lost[] = [];
  const lose = (name: string, lock: ChangeLock | null, values: string) =>
    lost.push({ reason: say(lock ? LOST[lock] : 'lostOther', { name }), request: say('wanted', { name, values }) });

  const kept: TypedRow[] = [];
  for (const row of typed.rows) {
    const item = form.items.find(({ position }) => position === row.position);
    if (!item || (row.number === null) !== (form.adding !== null)) continue;
    const sold = item.rows.find(({ number }) => number === row.number);
    const before = sold ?? blankValues(item.asked);
    const after = withValues(before, row);
    const cells = differingCells(item.asked, before, after);
    if (cells.length === 0) continue;
    const values = cells.map(({ label, show }) => `${label} ${show(after) || say('blank')}`).join(', ');
    if (row.number === null ? form.isOpen : sold?.lock === null) kept.push(row);
    else if (row.number === null) lost.push({ reason: say('cannotAdd'), request: say('wantedPlayer', { values }) });
    else lose(`${item.name}, ${sold?.label || say('lostItem', { number: row.number })}`, sold?.lock ?? null, values);
  }

  const wanted = typed.address && form.address ? recognise(ctx, typed.address) : undefined;
  if (wanted && form.address?.lock) {
    const lines = addressLines(wanted, countryName(wanted.country, ctx.settings.language));
    lose(say('lostAddress'), null, lines.join(', '));
  }
  const address = form.address?.lock ? undefined : wanted;

  const rows = groupBy(kept, ({ position }) => position);
  const items = form.items.flatMap(({ position, asked }): ItemEdit[] => {
    const own = rows.get(position) ?? [];
    const shared = own.flatMap(({ answers }) => Object.entries(answersIn('shared', asked, answers)));
    const edits = own.map(({ number, choices, answers }) => ({
      number,
      choices,
      answers: answersIn('unit', asked, answers),
    }));
    return own.length > 0
      ? [{ position, rows: edits, ...(shared.length > 0 && { answers: Object.fromEntries(shared) }) }]
      : [];
  });
  const edit = { items, address };
  const editor = await editorOf(ctx, form, kept, visitorId);
  const unchosen = unchosenSizes(ctx, form, rows);
  const preview = kept.length > 0 || address ? await previewChange(ctx, form.order.id, editor, edit) : null;
  // A shared answer is asked in its item's first row.
  const isAsked = ({ position, input }: ChangeProblem) =>
    form.items.some((item) => item.position === position && item.asked.fields.some(({ id }) => id === input));
  const found = (preview?.problems ?? []).map((each) =>
    each.row === null && isAsked(each) ? { ...each, row: 0 } : each,
  );
  return { editor, edit, rows, lost, preview, problems: [...found, ...unchosen] };
}

/** A late player's artwork must be the visitor's own upload. */
async function editorOf(ctx: Context, { adding }: ShopperForm, rows: TypedRow[], visitorId: string): Promise<Editor> {
  if (adding === null) return { kind: 'shopper' };
  const units = rows.map(({ answers }) => answers);
  const named = uploadIds({ answers: {}, lines: [{ variationId: null, choices: {}, quantity: units.length, units }] });
  return { kind: 'coach', uploadIds: (await uploadsOf(ctx, visitorId, named)).map(({ id }) => id) };
}

/** Nobody gets a team-mate's size for want of their own. */
function unchosenSizes(ctx: Context, { items }: ShopperForm, rows: Map<number, TypedRow[]>): ChangeProblem[] {
  const say = translator(shopperChangeText, ctx.settings);
  return items.flatMap(({ position, asked }) =>
    (rows.get(position) ?? []).flatMap(({ choices }, row) =>
      asked.choices
        .filter(({ key }) => choices[key] === '')
        .map(({ key }) => ({ position, row, input: key, message: say('chooseOne') })),
    ),
  );
}
