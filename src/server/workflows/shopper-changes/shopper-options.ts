import { approvalPath, approvalRequest, unapproved } from '~/core/approvals/approval';
import type { Order } from '~/core/orders/order';
import { changePath, MESSAGE_ANCHOR, type ShopperOptions } from '~/core/orders/shopper-change';
import { awaitsPayment } from '~/core/payments/pay-page';
import type { ReopenableTeam } from '~/core/roster/source';
import { approvalText } from '~/core/text/approvals';
import { shopperChangeText } from '~/core/text/shopper-changes';
import { translator } from '~/core/text/wording';
import type { Context } from '../../platform/context';
import { changeableOrder } from '../../views/orders/changeable';
import { orderNews } from '../../views/orders/order-news';
import { shopperForm, takesPlayers } from '../../views/orders/shopper-form';
import { reopenableTeams } from '../teams';

export async function shopperOptions(ctx: Context, order: Order): Promise<ShopperOptions> {
  const [teams, news] = [await reopenableTeams(ctx, order), await orderNews(ctx, order.id)];
  const request = approvalRequest(order, translator(approvalText, ctx.settings));
  const proof = unapproved(order).length > 0 ? { path: approvalPath(order), request } : null;
  // An order that waits on its pay page is changed by turning it back into the cart.
  if (!ctx.settings.shopper_changes || awaitsPayment(order) || order.fulfilment === 'cancelled') {
    return { proof, changePath: null, locked: null, teams: teams.map((team) => ({ ...team, joinPath: null })), news };
  }
  const { isOpen, note } = await shopperForm(ctx, order, null);
  const forCoach = teams.length > 0 ? await changeableOrder(ctx, order, 'coach') : null;
  const joins = ({ source }: ReopenableTeam) =>
    forCoach?.items.some((item) => item.position === source.group && takesPlayers(forCoach, item));
  const say = translator(shopperChangeText, ctx.settings);
  return {
    proof,
    changePath: isOpen ? changePath(order) : null,
    locked: note && { note: say(note), messagePath: `${changePath(order)}#${MESSAGE_ANCHOR}` },
    teams: teams.map((team) => ({ ...team, joinPath: joins(team) ? changePath(order, team.source.group) : null })),
    news,
  };
}
