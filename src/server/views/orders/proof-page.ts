import { approvalPath, approvalRequest, unapproved, unasked } from '~/core/approvals/approval';
import type { ApprovalFile, ProofPage } from '~/core/approvals/proof-answer';
import { proofOf } from '~/core/lettering/proof';
import { groupBy } from '~/core/lists/group-by';
import { type Order, type OrderGroup, orderPath } from '~/core/orders/order';
import { changePath } from '~/core/orders/shopper-change';
import { countOf, type Unit } from '~/core/orders/units';
import { awaitsPayment } from '~/core/payments/pay-page';
import type { ShownAnswer } from '~/core/pricing/model';
import { approvalText } from '~/core/text/approvals';
import { translator } from '~/core/text/wording';
import { proofAnswersOf } from '../../areas/approvals';
import type { Context } from '../../platform/context';

/** A team fits on one page, and a whole club does not weigh a phone down. */
const PAGE_SIZE = 48;

/** The garments that wait for their customer's approval. */
export async function proofPage(ctx: Context, order: Order, wantedPage: number): Promise<ProofPage> {
  const waiting = unapproved(order);
  const pages = Math.max(1, Math.ceil(waiting.length / PAGE_SIZE));
  const page = Math.min(Math.max(wantedPage, 1), pages);
  const shown = groupBy(waiting.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE), ({ group }) => group);
  const last = (await proofAnswersOf(ctx, order.id)).at(-1);
  const mayCorrect =
    ctx.settings.shopper_changes && !awaitsPayment(order) && waiting.some((unit) => !unit.inProduction);
  const { firstName, lastName } = order.billing;
  return {
    ...{
      orderId: order.id,
      orderPath: orderPath(order),
      path: approvalPath(order),
      revision: order.revision,
      page,
      pages,
    },
    changePath: mayCorrect ? changePath(order) : null,
    state: stateOf(order, waiting),
    count: countOf(waiting),
    request: approvalRequest(order, translator(approvalText, ctx.settings)),
    groups: order.groups.flatMap((group, position) => {
      const units = shown.get(position);
      return units
        ? { position, name: group.name, answers: open(group.answers), garments: garmentsOf(group, units) }
        : [];
    }),
    // What staff note beside an approval is for staff.
    last: last
      ? { at: last.at, name: last.name, answer: last.answer, note: last.actor === 'shopper' ? last.note : '' }
      : null,
    suggestedName: last?.name || `${firstName} ${lastName}`.trim(),
  };
}

function stateOf({ cancelledAt, units }: Order, waiting: readonly Unit[]): ProofPage['state'] {
  if (cancelledAt !== null) return 'cancelled';
  if (waiting.length > 0) return waiting.some(({ approval }) => approval === 'awaited') ? 'awaited' : 'declined';
  return units.some(({ approval }) => approval === 'approved') ? 'approved' : 'unasked';
}

/** A proof is about what is made, so it shows no price. */
function open(answers: readonly ShownAnswer[]): ShownAnswer[] {
  return answers.flatMap((answer) => (answer.internal ? [] : { ...answer, charge: 0, fee: 0 }));
}

function garmentsOf(
  { lines, lettering, answers: shared }: OrderGroup,
  units: readonly Unit[],
): ProofPage['groups'][number]['garments'] {
  return units.flatMap(({ lineId, number, count }) => {
    const line = lines.find(({ id }) => id === lineId);
    if (!line) return [];
    const own = line.answers.filter(({ unit }) => unit === number);
    const sides = lettering ? proofOf(lettering, line, [...shared, ...own]) : [];
    return {
      ...{ number, count, answers: open(own) },
      choices: line.choices.map(({ name, value }) => `${name}: ${value}`).join(' · '),
      sides: sides.filter(({ prints }) => prints.length > 0),
    };
  });
}

export async function approvalFile(ctx: Context, order: Order): Promise<ApprovalFile> {
  const waiting = unapproved(order);
  const declined = countOf(waiting.filter(({ approval }) => approval === 'declined'));
  return {
    ...{ declined, awaited: countOf(waiting) - declined, unasked: countOf(unasked(order)) },
    ...{ path: approvalPath(order), revision: order.revision },
    answers: await proofAnswersOf(ctx, order.id),
  };
}
