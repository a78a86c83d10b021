import type { ReactElement } from 'react';
import { organiserPath, STATEMENT_PATH } from '~/core/clubs/organiser';
import { type Account, currencyKey } from '~/core/clubs/statement';
import { formatMoney, type Money } from '~/core/money/money';
import { may } from '~/core/office/permissions';
import { currencyOf } from '~/core/settings/currency';
import type { OrganiserFile } from '~/server/views/organiser/organiser-file';
import { AccountFigures } from '~/storefront/organiser/account-figures';
import { buttonClass } from '~/ui/button';
import { MoneyField, TextField } from '../forms/controls';
import { DialogForm } from '../forms/form';
import { Opener } from '../orders/opener';
import { Action } from '../shell/action';
import { Buttons, Card, Stack } from '../shell/layout';
import { useDate, useSession } from '../shell/session';
import { type Column, Table } from '../tables/table';
import { organiser } from './operations';

export function ShareCard({ file }: { file: OrganiserFile }): ReactElement {
  return (
    <Card title="The club’s share" about="After discounts and refunds, and without tax or shipping.">
      {file.accounts.map((account) => (
        <AccountPart key={account.key} file={file} account={account} />
      ))}
    </Card>
  );
}

function AccountPart({ file: { storeId, key }, account }: { file: OrganiserFile; account: Account }): ReactElement {
  const date = useDate();
  const session = useSession();
  const isOwner = may(session.role, 'ownership');
  const { due, version, payouts } = account;
  const money = (amount: Money) => formatMoney(amount, account.currency);
  const statement = (query: Record<string, string | number>) => ({
    href: organiserPath(key, { store: storeId, ...query }, STATEMENT_PATH),
    ...{ target: '_blank', rel: 'noreferrer' },
  });
  const columns: Column<Account['payouts'][number]>[] = [
    { title: 'Paid on', cell: ({ id, paidAt }) => <a {...statement({ payout: id })}>{date(paidAt)}</a> },
    { title: 'Reference', kind: 'minor', cell: ({ reference }) => reference },
    { title: 'Amount', kind: 'figure', cell: ({ amount }) => money(amount) },
    {
      title: 'Actions',
      kind: 'actions',
      cell: ({ id, isLast }) =>
        isLast &&
        isOwner && (
          <Action
            tone="link"
            run={() => organiser.undo({ storeId, id })}
            confirm="Its statement is opened again, and the amount is due once more. No money moves."
            done="The payout is undone."
          >
            Undo
          </Action>
        ),
    },
  ];
  return (
    <Stack>
      <AccountFigures account={account} />
      <Buttons>
        {isOwner && due > 0 && (
          <Opener label="Record payout" size="small">
            {(close) => (
              <DialogForm
                title="Record payout"
                initial={{ storeId, version, currency: account.key, amount: due, reference: '' }}
                save={(payout, original) => organiser.payOut({ ...payout, version: original.version })}
                submit="Record payout"
                reload="Show the statement as it is now"
                done="The payout is recorded."
                onClose={close}
              >
                {(form) => (
                  <>
                    <p>
                      {money(due)} is due. Pay the club yourself, and record it here. Any later difference carries
                      forward.
                    </p>
                    {account.key === currencyKey(currencyOf(session.settings)) && (
                      <MoneyField label="Amount" bind={form.at('amount')} />
                    )}
                    <TextField
                      label="Reference"
                      hint="Optional. The organiser sees it."
                      maxLength={100}
                      bind={form.at('reference')}
                    />
                  </>
                )}
              </DialogForm>
            )}
          </Opener>
        )}
        <a {...statement({ currency: account.key })} className={buttonClass({ tone: 'outline', size: 'small' })}>
          Statement
        </a>
      </Buttons>
      {payouts.length > 0 && <Table label="Payouts" columns={columns} rows={payouts} />}
    </Stack>
  );
}
