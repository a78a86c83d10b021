import type { ReactElement } from 'react';
import type { ProofPage } from '~/core/approvals/proof-answer';
import { approvalText } from '~/core/text/approvals';
import { formatWallClock } from '~/core/time/format';
import { wallClock } from '~/core/time/zone';
import { PROOF_PAGE_PARAM } from '~/protocol/order-proof';
import { Alert } from '~/ui/alert';
import { buttonClass } from '~/ui/button';
import { EmptyState } from '~/ui/empty-state';
import { PageTitle } from '../page-title';
import { useSettings, useText } from '../shop-settings';
import { ANSWER_ANCHOR, AnswerForm, blamedFor, type RefusedAnswer } from './answer-form';
import { ProofGarments } from './proof-garments';
import styles from './proof-screen.module.css';

export function ProofScreen({ page, refused }: { page: ProofPage; refused: RefusedAnswer | null }): ReactElement {
  const say = useText(approvalText);
  const { time_zone, date_format, language } = useSettings();
  const { state, last, orderId, orderPath } = page;
  const who = last && { name: last.name, date: formatWallClock(wallClock(last.at, time_zone), date_format, language) };
  const trouble = refused && !blamedFor(refused) && (
    <Alert tone="error" tabIndex={-1} autoFocus>
      <p>{say(refused.outcome)}</p>
      {page.count === 0 && refused.note && <p dir="auto">“{refused.note}”</p>}
    </Alert>
  );

  if (page.count === 0) {
    const approved = state === 'approved' && last?.answer === 'approved' && who;
    const title = say(approved ? 'approvedTitle' : 'unaskedTitle');
    const text = approved ? say('approvedBy', who) : say(state === 'cancelled' ? 'cancelledText' : 'unaskedText');
    return (
      <div className={`page ${styles.settled}`}>
        <PageTitle title={title} />
        <h1 className="visually-hidden">{say('orderNumber', { number: orderId })}</h1>
        {trouble}
        <EmptyState icon={approved ? 'check' : 'info'} title={title} text={text}>
          <a href={orderPath} className={buttonClass()}>
            {say('backToOrder')}
          </a>
        </EmptyState>
      </div>
    );
  }

  return (
    <div className={`page ${styles.page}`}>
      <PageTitle title={say('title')} />
      <header className={styles.head}>
        <p className="eyebrow">{say('orderNumber', { number: orderId })}</p>
        <h1>{say('title')}</h1>
        <p>
          {page.request} {say('intro')}
        </p>
        <p>
          <a href={orderPath}>{say('backToOrder')}</a>
          {page.count > 2 && (
            <a href={`#${ANSWER_ANCHOR}`} className={styles.jump}>
              {say('toAnswer')}
            </a>
          )}
        </p>
      </header>
      <div className={styles.main}>
        {trouble}
        {state === 'declined' && who && (
          <Alert tone="info">
            <p>{say('declinedBy', who)}</p>
            <p dir="auto">“{last.note}”</p>
          </Alert>
        )}
        {page.groups.map((group) => (
          <ProofGarments key={group.position} group={group} />
        ))}
        {page.pages > 1 && <Pages {...page} />}
      </div>
      <AnswerForm page={page} refused={refused} />
    </div>
  );
}

function Pages({ page, pages, path }: ProofPage): ReactElement {
  const say = useText(approvalText);
  const link = (to: number, phrase: 'previous' | 'next') =>
    to < 1 || to > pages ? (
      <span />
    ) : (
      <a href={`${path}&${PROOF_PAGE_PARAM}=${to}`} className={buttonClass({ tone: 'outline', size: 'small' })}>
        {say(phrase)}
      </a>
    );
  return (
    <nav className={styles.pages} aria-label={say('pageOf', { page, pages })}>
      {link(page - 1, 'previous')}
      <span>{say('pageOf', { page, pages })}</span>
      {link(page + 1, 'next')}
    </nav>
  );
}
