import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { NO_GOODS, type QuotationState } from '~/core/quotations/quotation';
import type { QuotationFile } from '~/server/views/quotations/quotation-file';
import { ProposalGoods } from '~/storefront/quotations/proposal';
import { Alert } from '~/ui/alert';
import { buttonClass } from '~/ui/button';
import { Icon } from '~/ui/icon';
import { Facts } from '../orders/facts';
import styles from '../orders/orders.module.css';
import { CopyField } from '../settings/copy-field';
import { DownloadLink } from '../shell/download-link';
import { Buttons, Card, Columns, Page, Quiet } from '../shell/layout';
import { CallOff, EditGoods, PlaceOrder, SendQuote } from './actions';
import { HistoryCard } from './history-card';
import { quotations } from './operations';
import { QuotationBadge } from './states';

const REPRICED = 'The prices below are today’s.';
const NOTES: Partial<Record<QuotationState, string>> = {
  expired: `This quote has expired. ${REPRICED}`,
  declined: `The customer declined this quote. ${REPRICED}`,
  withdrawn: `This quote was withdrawn. ${REPRICED}`,
  outdated: `The team’s list or the shop’s currency has changed since this was sent, so it cannot be accepted. ${REPRICED}`,
};

export function QuotationScreen({ data: file }: { data: QuotationFile }): ReactElement {
  const { id, state, proposal, contact, problems, orderId, isFrozen, path } = file;
  const isEmpty = proposal.groups.length === 0;
  const isReady = Object.keys(problems).length === 0;
  // An order has no expiry.
  const mayPlace = Object.keys(problems).every((part) => part === 'expiresOn');
  const edit = (tone: 'solid' | 'outline', label: string) => (
    <Link to={`/quotes/${id}/edit`} className={buttonClass({ tone })}>
      {label}
    </Link>
  );

  return (
    <Page
      title={`Quote ${id}`}
      back={{ to: '/quotes', label: 'Quotes' }}
      status={<QuotationBadge state={state} />}
      actions={
        <>
          {mayPlace && (
            <DownloadLink href={quotations.pdf.url({ id })} className={buttonClass({ tone: 'outline' })}>
              <Icon name="download" size={16} />
              PDF
            </DownloadLink>
          )}
          {orderId !== null ? (
            <Link to={`/orders/${orderId}`} className={buttonClass()}>
              Open order {orderId}
            </Link>
          ) : (
            <>
              {edit(state === 'changes' || (!isReady && !problems.goods) ? 'solid' : 'outline', 'Edit details')}
              {mayPlace && <PlaceOrder file={file} />}
              {isReady && <SendQuote file={file} tone={isFrozen ? 'outline' : 'solid'} />}
            </>
          )}
        </>
      }
    >
      <Notes file={file} />
      <Columns
        aside={
          <>
            <Card title="Customer">
              {contact.email === '' ? (
                <Quiet>Nobody yet. Choose one under Edit details.</Quiet>
              ) : (
                <Facts
                  facts={[
                    ['E-mail', <ContactLink key="mail" {...contact} />],
                    ['Phone', contact.phone],
                    ...proposal.addresses.map(({ label, lines }): [string, string[]] => [label, lines]),
                  ]}
                />
              )}
            </Card>
            <Card title="Terms">
              <Facts facts={proposal.facts} />
              {path !== null && <CopyField label="The customer’s link" text={location.origin + path} />}
            </Card>
            <HistoryCard history={file.history} />
            {orderId === null && (
              <Buttons>
                <CallOff file={file} />
              </Buttons>
            )}
          </>
        }
      >
        <Card
          title="Goods"
          about={
            isEmpty && 'Put them in your own cart in the shop, with the product’s form or its roster, and save it here.'
          }
          actions={
            orderId === null && (
              <EditGoods
                file={file}
                tone={problems.goods ? 'solid' : 'outline'}
                label={isEmpty ? 'Add goods' : 'Edit goods'}
              />
            )
          }
        >
          {!isEmpty && (
            <div className="shopfront">
              <ProposalGoods proposal={proposal} />
            </div>
          )}
        </Card>
        {!isEmpty && (
          <Card title="What the quote says">
            {proposal.notes.map((note) => (
              <p key={note} className={styles.typed}>
                {note}
              </p>
            ))}
          </Card>
        )}
      </Columns>
    </Page>
  );
}

function ContactLink({ email, customerId }: QuotationFile['contact']): ReactElement {
  return customerId === null ? <bdi>{email}</bdi> : <Link to={`/customers/${customerId}`}>{email}</Link>;
}

/** What the customer wrote, and what stands in the way. */
function Notes({ file }: { file: QuotationFile }): ReactElement {
  const { state, problems, shortages, history, contact } = file;
  const isAnswered = history.findIndex(({ kind }) => kind === 'sent' || kind === 'mailed' || kind === 'placed');
  const wishes = history
    .slice(0, isAnswered < 0 ? undefined : isAnswered)
    .filter(({ kind, detail }) => (kind === 'requested' || kind === 'changes') && detail !== '');
  // A draft that has only just begun is not yet at fault for all that it lacks.
  const { goods, ...ofDetails } = problems;
  const faults = [goods ?? [], contact.email ? Object.values(ofDetails) : []]
    .flat()
    .filter((fault) => fault !== NO_GOODS);
  return (
    <>
      {NOTES[state] && <Alert tone="info">{NOTES[state]}</Alert>}
      {state !== 'accepted' &&
        wishes.map(({ id, detail }) => (
          <Alert key={id} tone="info">
            <strong>The customer wrote</strong>
            <p className={styles.typed}>{detail}</p>
          </Alert>
        ))}
      {faults.length > 0 && (
        <Alert tone="error" role="note">
          <strong>It cannot be sent yet.</strong> {[...new Set(faults)].join(' ')}
        </Alert>
      )}
      {shortages.length > 0 && (
        <Alert tone="error" role="note">
          <strong>It cannot become an order until there is stock.</strong> {shortages.join('; ')}.
        </Alert>
      )}
    </>
  );
}
