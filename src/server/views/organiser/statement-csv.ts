import type { Statement } from '~/core/clubs/statement';
import { type Money, toDecimal } from '~/core/money/money';
import { organiserText } from '~/core/text/organiser';
import { translator } from '~/core/text/wording';
import { dayAt } from '~/core/time/zone';
import type { Context } from '../../platform/context';
import { csvOf } from '../../platform/csv';

const COLUMNS = [
  'date',
  'entry',
  'store',
  'order',
  'player',
  'squad',
  'item',
  'quantity',
  'amount',
  'currency',
] as const;

/** The amounts add up to what is due, or to what a payout carried forward. */
export function statementCsv({ settings }: Context, title: string, statement: Statement): AsyncGenerator<string> {
  const { currency, broughtForward, lines, payout } = statement;
  const say = translator(organiserText, settings);
  const day = (at: number) => dayAt(at, settings.time_zone);
  const money = (amount: Money) => [toDecimal(amount, currency.decimals), currency.code];
  const whole = (date: string, entry: string, amount: Money) => [
    date,
    entry,
    title,
    '',
    '',
    '',
    '',
    '',
    ...money(amount),
  ];
  const rows = [
    ...(broughtForward === 0 ? [] : [whole('', say('broughtForward'), broughtForward)]),
    ...lines.map(({ at, kind, from, orderId, player, squad, item, count, amount }) => [
      ...[day(at), say(kind), from ?? title, orderId, player, squad, item, count],
      ...money(amount),
    ]),
    ...(payout ? [whole(day(payout.paidAt), say('paidOut'), 0 - payout.amount)] : []),
  ];
  return csvOf(
    COLUMNS.map((column) => say(column)),
    [rows],
  );
}
