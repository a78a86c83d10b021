import type { Change } from '~/core/orders/change';
import type { OrderNews } from '~/core/orders/shopper-change';
import { proofAnswersOf } from '../../areas/approvals';
import { changesOf, orderHistory } from '../../areas/orders';
import type { Context } from '../../platform/context';

/** An order's changes, remakes, messages and answers to proofs, for its shopper: without staff's names and reasons. */
export async function orderNews(ctx: Context, orderId: number): Promise<OrderNews[]> {
  const changes = (await changesOf(ctx, orderId))
    .filter(({ entries }) => entries.length > 0)
    .map((change): OrderNews => {
      const { id, at, entries, difference } = change;
      return { id: `change ${id}`, at, kind: kindOf(change), entries, difference: difference.total };
    });
  const messages = (await orderHistory(ctx, orderId))
    .filter(({ kind }) => kind === 'message')
    .map(({ at, detail }, index): OrderNews => ({ id: `message ${index}`, at, kind: 'yourMessage', text: detail }));
  const answers = (await proofAnswersOf(ctx, orderId)).map(
    ({ id, at, actor, name, answer, note }): OrderNews => ({
      ...{ id: `proof ${id}`, at, name, text: actor === 'shopper' ? note : '' },
      kind: answer === 'approved' ? 'newsApproved' : 'newsDeclined',
    }),
  );
  return [...changes, ...messages, ...answers].sort((one, other) => one.at - other.at);
}

function kindOf({ kind, actor }: Change): 'byYou' | 'byShop' | 'remake' {
  if (kind === 'remake') return kind;
  return actor === 'shopper' ? 'byYou' : 'byShop';
}
