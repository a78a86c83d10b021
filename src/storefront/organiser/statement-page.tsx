import type { ReactElement } from 'react';
import { organiserPath, STATEMENT_FILE_PATH, type StatementView } from '~/core/clubs/organiser';
import { formatMoney, type Money } from '~/core/money/money';
import { type OrganiserPhrase, organiserText } from '~/core/text/organiser';
import { Button, buttonClass } from '~/ui/button';
import { useSettings, useText } from '../shop-settings';
import { OrganiserFrame, useDay } from './frame';
import styles from './organiser.module.css';

export function StatementPage({ view }: { view: StatementView }): ReactElement {
  const say = useText(organiserText);
  const day = useDay();
  const { key, club, store, query } = view;
  const { currency, broughtForward, lines, byItem, due, payout } = view.statement;
  const money = (amount: Money) => formatMoney(amount, currency);
  const total = (phrase: OrganiserPhrase, amount: Money) => (
    <tr>
      <th scope="row" colSpan={2}>
        {say(phrase)}
      </th>
      <td>{money(amount)}</td>
    </tr>
  );
  const headings = (first: OrganiserPhrase) => (
    <thead>
      <tr>
        {([first, 'quantity', 'amount'] as const).map((phrase) => (
          <th key={phrase} scope="col">
            {say(phrase)}
          </th>
        ))}
      </tr>
    </thead>
  );
  const standing = payout
    ? say('paidOn', { amount: money(payout.amount), date: day(payout.paidAt) })
    : say('notPaidYet');
  const lead = <p>{[store.title, standing, payout?.reference].filter(Boolean).join(' · ')}</p>;
  return (
    <OrganiserFrame eyebrow={useSettings().shop_name} title={say('statementOf', { club: club.name })} lead={lead}>
      <div className={styles.actions}>
        <Button size="small" className="needs-script" onClick={() => print()}>
          {say('print')}
        </Button>
        <a
          href={organiserPath(key, query, STATEMENT_FILE_PATH)}
          className={buttonClass({ tone: 'outline', size: 'small' })}
        >
          {say('download')}
        </a>
        <a href={organiserPath(key, { store: store.id })}>{say('back')}</a>
      </div>
      <table className={styles.table}>
        <caption>{say('byItem')}</caption>
        {headings('item')}
        <tbody>
          {broughtForward !== 0 && total('broughtForward', broughtForward)}
          {byItem.map(({ item, count, amount }) => (
            <tr key={item}>
              <th scope="row">{item}</th>
              <td>{count}</td>
              <td>{money(amount)}</td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          {total(payout ? 'total' : due < 0 ? 'ahead' : 'due', payout ? due : Math.abs(due))}
          {payout && total('paidOut', payout.amount)}
          {payout && total('carriedForward', payout.carriedForward)}
        </tfoot>
      </table>
      {lines.length === 0 ? (
        <p className={styles.nobody}>{say('nothingNew')}</p>
      ) : (
        <table className={styles.table}>
          <caption>{say('byOrder')}</caption>
          {headings('entry')}
          <tbody>
            {lines.map(({ id, at, orderId, player, squad, item, kind, from, count, amount }) => (
              <tr key={id}>
                <th scope="row">
                  {[player, squad, item].filter(Boolean).join(' · ')}
                  <small>{[say(kind), day(at), `${say('order')} ${orderId}`, from].filter(Boolean).join(' · ')}</small>
                </th>
                <td>{count || ''}</td>
                <td>{money(amount)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p className={styles.quiet}>{say('basis')}</p>
    </OrganiserFrame>
  );
}
