import { addressLines } from '~/core/address/conventions';
import { balanceDue } from '~/core/orders/balance';
import type { ChangeProblem } from '~/core/orders/change';
import { blankValues, withValues } from '~/core/orders/change-cells';
import { blankEntries } from '~/core/orders/entries';
import { orderPath } from '~/core/orders/order';
import {
  type ChangePage,
  type ChangeReview,
  changePath,
  MESSAGE_LENGTH,
  type TypedChange,
  type TypedRow,
} from '~/core/orders/shopper-change';
import { shopperChangeText } from '~/core/text/shopper-changes';
import { translator } from '~/core/text/wording';
import { countryName } from '../../areas/geography';
import { waitingPlayers } from '../../areas/team-lists';
import type { Context } from '../../platform/context';
import { addressRules } from '../../views/checkout/rules-in-force';
import type { ShopperForm } from '../../views/orders/shopper-form';
import { reopenableTeams } from '../teams';
import { changeRows } from './change-rows';
import { type Reviewed, reviewChange } from './review-change';
import type { SaveOutcome } from './save-change';
import type { MessageOutcome } from './send-message';

const UNTOUCHED = { agreed: 0, address: null, message: '', search: '', page: 1 };
const ADDRESS_PREFIX = 'address.';

interface Post {
  typed: TypedChange;
  visitorId: string;
  outcome: SaveOutcome | MessageOutcome | null;
}

/** The form over the order as it now is, with whatever was typed and can still be saved. */
export async function changePage(ctx: Context, form: ShopperForm, post?: Post): Promise<ChangePage> {
  const say = translator(shopperChangeText, ctx.settings);
  const { order, adding, note } = form;
  const { visitorId = '', outcome = null } = post ?? {};
  const typed = post?.typed ?? { ...UNTOUCHED, revision: order.revision, rows: await waitingRows(ctx, form) };
  const reviewed = await reviewChange(ctx, form, typed, visitorId);
  const { preview, problems, lost } = reviewed;
  const { rows, paging, reviews } = changeRows(ctx, form, typed, reviewed);
  const address = form.address?.lock === null ? form.address.value : null;
  const isValid = problems.length === 0;
  const isMistake = outcome === 'messageMissing' || outcome === 'messageTooLong' || outcome === 'tooManyMessages';
  const requests = lost.map(({ request }) => request).filter((request) => !typed.message.includes(request));
  const teams = adding !== null && !form.isOpen ? await reopenableTeams(ctx, order) : [];

  return {
    ...{ orderId: order.id, orderPath: orderPath(order), path: changePath(order, adding) },
    ...{ email: order.email, currency: order.currency, revision: order.revision },
    ...{ isAdding: adding !== null, isOpen: form.isOpen, note: note && say(note), rows, paging },
    hasRows: adding === null ? form.items.some((item) => item.rows.some(({ lock }) => !lock)) : form.isOpen,
    team: teams.find(({ source }) => source.group === adding) ?? null,
    items: form.items.map(({ asked }) => asked),
    address: address && {
      lines: addressLines(address, countryName(address.country, ctx.settings.language)),
      isChanged: typed.address !== null,
    },
    message: ctx.settings.shopper_changes
      ? {
          text: [typed.message, ...requests].filter(Boolean).join('\n'),
          error: isMistake ? say(outcome, { count: MESSAGE_LENGTH }) : null,
        }
      : null,
    review: {
      rows: reviews,
      address: await addressReview(ctx, form, reviewed),
      lost: [...new Set(lost.map(({ reason }) => reason))],
      problems: problems
        .filter((problem) => problem.row === null && !isOfAddress(problem))
        .map(({ message }) => message),
      isValid,
      entries: isValid ? (preview?.entries ?? []) : [],
      difference: isValid && preview?.entries.length ? preview.difference : null,
      balanceDue: preview?.balanceDue ?? balanceDue(order),
    },
    notice: noticeOf(ctx, form, typed, reviewed, outcome),
  };
}

/** The form for late players opens with those who have used the team link since the order. */
async function waitingRows(ctx: Context, { order, adding, isOpen, items: [item] }: ShopperForm): Promise<TypedRow[]> {
  if (adding === null || !isOpen || !item) return [];
  const [sized] = item.asked.choices;
  return (await waitingPlayers(ctx, order.id, adding)).map(({ size, answers }) => ({
    ...{ position: adding, number: null },
    ...withValues(blankValues(item.asked), { choices: sized ? { [sized.key]: size } : {}, answers }),
  }));
}

function isOfAddress({ position, input }: ChangeProblem): boolean {
  return position === null && Boolean(input?.startsWith(ADDRESS_PREFIX));
}

async function addressReview(
  ctx: Context,
  form: ShopperForm,
  { edit, problems }: Reviewed,
): Promise<ChangeReview['address']> {
  if (form.address?.lock !== null) return null;
  const shipping = edit.address ?? form.address.value;
  const entries = { ...blankEntries(shipping.country), shipping };
  const errors = problems
    .filter(isOfAddress)
    .map(({ input, message }) => [input?.replace(ADDRESS_PREFIX, 'shipping.'), message]);
  const { regions, ...rules } = await addressRules(ctx, entries);
  return { ...rules, regions: { ...regions, billing: [] }, entries, errors: Object.fromEntries(errors) };
}

function noticeOf(
  ctx: Context,
  { order }: ShopperForm,
  typed: TypedChange,
  { lost, preview }: Reviewed,
  outcome: Post['outcome'],
): ChangePage['notice'] {
  const say = translator(shopperChangeText, ctx.settings);
  const { email } = order;
  const notice = (tone: 'success' | 'error' | 'info', ...sentences: string[]) => ({
    tone,
    message: sentences.join(' '),
  });
  const asMessage = lost.length > 0 ? [say('asMessage')] : [];
  const rest = preview ? [say('restKept')] : [];
  if (outcome === 'saved' || outcome === 'repeat') return notice('success', say(outcome, { email }), say('unsent'));
  if (outcome === 'sent' || outcome === 'alreadySent') return notice('success', say(outcome, { email }), ...rest);
  if (outcome === 'tooLate' || lost.length > 0) return notice('error', say('tooLate'), ...asMessage, ...rest);
  // Any post brings the form up to date, so each must say when the order has moved.
  if (outcome === 'stale' || (preview && typed.revision !== order.revision)) return notice('error', say('stale'));
  if (outcome === 'confirm' || outcome === 'unchanged') return notice('info', say(outcome));
  return outcome === 'invalid' || outcome === 'tooOften' ? notice('error', say(outcome)) : null;
}
