import type { ReactElement } from 'react';
import { type OrganiserView, organiserPath, STATEMENT_PATH } from '~/core/clubs/organiser';
import { formatMoney } from '~/core/money/money';
import { organiserText } from '~/core/text/organiser';
import { Alert } from '~/ui/alert';
import { buttonClass } from '~/ui/button';
import { CopyField } from '~/ui/copy-field';
import { useText } from '../shop-settings';
import { AccountFigures } from './account-figures';
import type { Outcome } from './forms';
import { OrganiserFrame, useDay } from './frame';
import styles from './organiser.module.css';
import { PlayerRow } from './player-row';
import { ChatText, PasteForm, PasteReport } from './roster-forms';

interface Tab {
  label: string;
  href: string;
  isCurrent: boolean;
}

function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactElement {
  return (
    <nav aria-label={label} className={styles.tabs}>
      {tabs.map(({ label: text, href, isCurrent }) => (
        <a key={href} href={href} aria-current={isCurrent || undefined}>
          {text}
        </a>
      ))}
    </nav>
  );
}

export function OrganiserPage({ view, outcome }: { view: OrganiserView; outcome: Outcome | undefined }): ReactElement {
  const say = useText(organiserText);
  const day = useDay();
  const { key, club, store, stores, accounts, chat } = view;
  const statement = (query: Record<string, string | number>) =>
    organiserPath(key, { store: store.id, ...query }, STATEMENT_PATH);
  const lead = (
    <p>
      {say(store.state === 'draft' ? 'upcoming' : store.state, { date: day(store.closesAt) })} {say('private')}
    </p>
  );
  return (
    <OrganiserFrame eyebrow={say('title')} title={store.title} lead={lead}>
      {stores.length > 1 && (
        <Tabs
          label={say('stores')}
          tabs={stores.map(({ id, title }) => ({
            label: title,
            href: organiserPath(key, { store: id }),
            isCurrent: id === store.id,
          }))}
        />
      )}
      {outcome?.message && <Alert tone="error">{outcome.message}</Alert>}
      {outcome?.kind === 'added' && <PasteReport outcome={outcome} squads={club.squads} />}
      <div className={styles.columns}>
        <section className={styles.panel}>
          <h2>{say('share')}</h2>
          {accounts.map((account) => (
            <div key={account.key} className={styles.stack}>
              <AccountFigures account={account} />
              <a href={statement({ currency: account.key })} className={buttonClass({ tone: 'outline' })}>
                {say('statement')}
              </a>
              {account.payouts.map(({ id, amount, paidAt }) => (
                <a key={id} href={statement({ payout: id })}>
                  {say('paidOn', { amount: formatMoney(amount, account.currency), date: day(paidAt) })}
                </a>
              ))}
            </div>
          ))}
        </section>
        <Players view={view} outcome={outcome} />
        <div className={styles.tools}>
          {chat && <ChatText text={chat} />}
          <PasteForm view={view} outcome={outcome} />
          <CopyField
            label={say('storeLink')}
            hint={store.passcode && say('passcode', { passcode: store.passcode })}
            text={store.link}
            words={{ copy: say('copy'), copied: say('copied'), selected: say('selected') }}
          />
        </div>
      </div>
    </OrganiserFrame>
  );
}

function Players({ view, outcome }: { view: OrganiserView; outcome: Outcome | undefined }): ReactElement {
  const say = useText(organiserText);
  const { key, club, store, counts, shown, players } = view;
  const { filter, squad, page, pages } = shown;
  const at = (query: Record<string, string | number>) =>
    `${organiserPath(key, { store: store.id, show: filter, squad, ...query })}#players`;
  const squads = [{ key: '', name: say('allSquads') }, ...club.squads];
  return (
    <section id="players" className={styles.players}>
      <h2>{say('players')}</h2>
      <Tabs
        label={say('players')}
        tabs={(['all', 'ordered', 'missing'] as const).map((show) => ({
          label: `${say(show)} (${counts[show]})`,
          href: at({ show }),
          isCurrent: show === filter,
        }))}
      />
      {club.squads.length > 1 && (
        <Tabs
          label={say('squads')}
          tabs={squads.map((each) => ({
            label: each.name,
            href: at({ squad: each.key }),
            isCurrent: each.key === squad,
          }))}
        />
      )}
      {players.length === 0 ? (
        <p className={styles.nobody}>{say(counts.all === 0 && squad === '' ? 'nobody' : 'nobodyHere')}</p>
      ) : (
        <ul>
          {players.map((player) => (
            <PlayerRow
              key={player.row?.id ?? `${player.squad} ${player.name}`}
              player={player}
              squads={club.squads}
              outcome={outcome}
            />
          ))}
        </ul>
      )}
      {pages > 1 && (
        <nav aria-label={say('page', { page, pages })} className={styles.tabs}>
          {page > 1 && <a href={at({ page: page - 1 })}>{say('previous')}</a>}
          <span>{say('page', { page, pages })}</span>
          {page < pages && <a href={at({ page: page + 1 })}>{say('next')}</a>}
        </nav>
      )}
    </section>
  );
}
