import type { Money } from '~/core/money/money';
import type { Change, OrderEdit, Settlement } from '~/core/orders/change';
import type { Order } from '~/core/orders/order';
import { changeText } from '~/core/text/changes';
import { translator } from '~/core/text/wording';
import { lockRegister } from '../../areas/club-players';
import * as orders from '../../areas/orders';
import * as payments from '../../areas/payments';
import { EditConflict } from '../../platform/edit-guard';
import { Refusal } from '../../platform/refusal';
import type { Shop, Transaction } from '../../platform/shop';
import { refundsFor, sendRefund } from '../payments/refund-order';
import { settlePayments } from '../payments/settle-payment';
import { actorOf, ChangeRefused, type Editor } from './editor';
import { planChange } from './plan-change';
import { earlierChange, saveChange, storedKey } from './save-change';

export interface ChangeRequest {
  editor: Editor;
  edit: OrderEdit;
  /** The order's, as the editor saw it. */
  revision: number;
  /** Names the request. Sent again, it gives the change that it made before. */
  key: string;
  /** Without it, the first of the preview's. */
  settle?: Settlement | undefined;
  /** As the preview showed them. A price that has moved since, or a garment that has been made since, refuses the change. */
  agreed?: { difference: Money; spoiled: number } | undefined;
  reason?: string | undefined;
  mail?: boolean | undefined;
  /** For a correction, which changes what is to be made and never what it cost. */
  keepsPrice?: boolean | undefined;
}

export interface ChangeOutcome {
  order: Order;
  change: Change;
  /** The numbers that added rows got. Empty on a repeat. */
  added: { position: number; row: number; number: number }[];
  isRepeat: boolean;
  /** Why the provider refused the refund. The change stands, and the money stays owed and flagged. */
  refundProblem: string | null;
}

/** Changes a placed order, and sends back the money that staff chose to refund. */
export async function changeOrder(shop: Shop, orderId: number, request: ChangeRequest): Promise<ChangeOutcome> {
  const { editor, settle, agreed } = request;
  // Someone may have made this refund in the provider's dashboard a moment ago.
  const mayRefund = editor.kind === 'staff' && (settle === 'refund' || (agreed?.difference ?? 0) < 0);
  if (mayRefund && !(await orders.hasCommand(shop, orderId, storedKey(request.key)))) {
    await settlePayments(shop, orderId, ({ state }) => state === 'paid');
  }
  const outcome = await shop.transaction((tx) => applyChange(tx, orderId, request));
  if (outcome.change.refund === 0) return outcome;

  const own = () => refundsFor(shop, orderId, payments.changeRefundKey(outcome.change.id));
  let why = '';
  for (const refund of await own()) if (refund.state === 'requested') why = (await sendRefund(shop, refund)) ?? why;
  const hasFailed = (await own()).some(({ state }) => state === 'failed');
  const refundProblem = hasFailed ? `The refund failed, so the money is still owed. ${why}`.trim() : null;
  return { ...outcome, order: await orders.requireOrder(shop, orderId), refundProblem };
}

/** The change within a transaction. A refund that it writes down is sent by `changeOrder`, or else by the next check. */
export async function applyChange(tx: Transaction, orderId: number, request: ChangeRequest): Promise<ChangeOutcome> {
  const { editor, edit, key, settle, agreed, reason = '', mail = true } = request;
  const say = translator(changeText, tx.settings);
  const order = await orders.lockOrder(tx, orderId);
  const earlier = await earlierChange(tx, orderId, key, ['change', editor.kind, edit, settle]);
  if (earlier) return { order, change: earlier, added: [], isRepeat: true, refundProblem: null };
  if (request.revision !== order.revision) throw new EditConflict(say('stale'));

  if (order.store) await lockRegister(tx, order.store.clubId);
  const { draft, plan } = await planChange(tx, order, request);
  if (!plan) throw new ChangeRefused(draft.problems);
  if (draft.entries.length === 0) throw new Refusal(say('unchanged'));
  if (agreed && plan.spoiled > agreed.spoiled) throw new EditConflict(say('justMade'));
  if (agreed && plan.asked !== agreed.difference) throw new EditConflict(say('otherDifference'));
  const [usual = null] = plan.settlements;
  const settlement = usual && (settle ?? usual);
  if (settlement && !plan.settlements.includes(settlement)) throw new Refusal(say('otherSettlement'));

  const saved = await saveChange(tx, plan, { kind: 'change', key, actor: actorOf(editor), reason, settlement, mail });
  return { ...saved, added: draft.added, isRepeat: false, refundProblem: null };
}
