import type { ReactElement } from 'react';
import { Link, useLocation, useSearchParams } from 'react-router';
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

const ANSWER_ID = 'answer';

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
  // A message that has gone must not stay in its box, and one that was refused comes back as the box's default.
  const sent = useLocation().key;
  const title = say('title', { number: id });
  const total = proposal ? formatMoney(proposal.totals.total, proposal.currency) : '';
  const words = say(standing(page), { date: page.expires, total });
  const mayReply = acceptance !== null || state === 'expired' || state === 'outdated' || state === 'declined';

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
            {acceptance && (
              <a href={`#${ANSWER_ID}`} className={`${buttonClass()} ${styles.jump}`}>
                {say('toAnswer')}
              </a>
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
        <div id={ANSWER_ID} className={styles.answer}>
          <AcceptForm {...{ page, refused, total }} />
          <div key={sent}>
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
