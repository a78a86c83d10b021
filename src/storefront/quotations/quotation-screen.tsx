import type { ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router';
import { formatMoney } from '~/core/money/money';
import type { QuotationPage } from '~/core/quotations/views';
import { type QuotationPhrase, quotationText } from '~/core/text/quotations';
import { QUOTATION_INPUTS } from '~/protocol/quotations';
import { Alert } from '~/ui/alert';
import { buttonClass } from '~/ui/button';
import { EmptyState } from '~/ui/empty-state';
import { Icon } from '~/ui/icon';
import frame from '../checkout/checkout.module.css';
import { Fact } from '../checkout/fact';
import details from '../checkout/order-details.module.css';
import { PageTitle } from '../page-title';
import { useText } from '../shop-settings';
import { AcceptForm, type RefusedAnswer, ReplyForm } from './answer-forms';
import { ProposalGoods } from './proposal';
import styles from './quotations.module.css';
import { RefusalNote } from './refusal-note';

function standing({ state, hasAsked, acceptance }: QuotationPage): QuotationPhrase {
  if (hasAsked && !acceptance) return 'askedAgain';
  return state === 'requested' ? 'draft' : state;
}

export function QuotationScreen({
  page,
  refused,
}: {
  page: QuotationPage;
  refused: RefusedAnswer | null;
}): ReactElement {
  const say = useText(quotationText);
  const { id, revision, state, proposal, acceptance, pdfPath, orderPath } = page;
  const old = Number(useSearchParams()[0].get(QUOTATION_INPUTS.revision));
  const title = say('title', { number: id });
  const words = say(standing(page), { date: page.expires });
  const mayReply = acceptance !== null || state === 'expired' || state === 'outdated' || state === 'declined';
  const total = proposal ? formatMoney(proposal.totals.total, proposal.currency) : '';

  return (
    <div className={`page ${frame.page} ${styles.quote}`}>
      <PageTitle title={title} />
      <header className={styles.heading}>
        <h1>{title}</h1>
        {state === 'sent' ? <p>{words}</p> : <Alert tone={state === 'accepted' ? 'success' : 'info'}>{words}</Alert>}
        {proposal && old >= 1 && old < revision && <Alert tone="info">{say('replaced', { old, revision })}</Alert>}
        {refused && <RefusalNote refused={refused} />}
        {(orderPath || pdfPath) && (
          <div className={styles.links}>
            {orderPath && (
              <Link to={orderPath} className={buttonClass({ tone: 'accent' })}>
                {say('viewOrder')}
              </Link>
            )}
            {pdfPath && (
              <a href={pdfPath} className={buttonClass({ tone: 'outline' })}>
                <Icon name="download" size={18} />
                {say('download')}
              </a>
            )}
          </div>
        )}
      </header>
      {proposal && (
        <section className={styles.offer} aria-label={say('goods')}>
          <dl className={details.addresses}>
            {proposal.facts.map(([label, value]) => (
              <Fact key={label} label={label}>
                {value}
              </Fact>
            ))}
          </dl>
          <ProposalGoods proposal={proposal} />
          <dl className={details.addresses}>
            {proposal.addresses.map(({ label, lines }) => (
              <Fact key={label} label={label}>
                {lines.join('\n')}
              </Fact>
            ))}
          </dl>
          {proposal.notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </section>
      )}
      {mayReply && (
        <div className={styles.answer}>
          <AcceptForm {...{ page, refused, total }} />
          {/* A message that has gone must not stay in its box. */}
          <div key={state + page.hasAsked}>
            <ReplyForm {...{ page, refused }} kind="changes" />
            {acceptance && <ReplyForm {...{ page, refused }} kind="declined" />}
          </div>
        </div>
      )}
    </div>
  );
}

export function LostQuotation(): ReactElement {
  const say = useText(quotationText);
  return (
    <div className="page">
      <PageTitle title={say('lostTitle')} />
      <h1 className="visually-hidden">{say('title', { number: '' })}</h1>
      <EmptyState icon="lock" title={say('lostTitle')} text={say('lostText')} />
    </div>
  );
}
