import { type ReactElement, useState } from 'react';
import { CART_PATH, SHOP_PATH } from '~/core/catalog/paths';
import { formatMoney } from '~/core/money/money';
import { METHOD_WORDS } from '~/core/office/order-words';
import { BANK_TRANSFER } from '~/core/orders/payment-methods';
import type { QuotationFile } from '~/server/views/quotations/quotation-file';
import { Button, type ButtonLook } from '~/ui/button';
import { SelectField } from '../forms/controls';
import { DialogForm } from '../forms/form';
import { Action } from '../shell/action';
import { quotations } from './operations';

type ActionProps = { file: QuotationFile } & Pick<ButtonLook, 'tone'>;

const totalOf = ({ proposal }: QuotationFile) => formatMoney(proposal.totals.total, proposal.currency);

/** Leaves the back office for the shop, whose own forms do the work. */
export function EditGoods({ file, tone, label }: ActionProps & { label: string }): ReactElement {
  const open = async () => {
    const { hasGoods } = await quotations.editGoods({ id: file.id });
    location.assign(hasGoods ? CART_PATH : SHOP_PATH);
  };
  return (
    <Action tone={tone} run={open} done="Fill your cart in the shop, and save it to this quote from the cart’s page.">
      {label}
    </Action>
  );
}

export function SendQuote({ file, tone }: ActionProps): ReactElement {
  const { id, version, seen, isFrozen, contact, revision } = file;
  const what = isFrozen ? 'The same quote' : `${revision > 0 ? 'A new revision' : 'The quote'} for ${totalOf(file)}`;
  return (
    <Action
      tone={tone}
      run={() => quotations.send({ id, version, seen })}
      confirmTitle={`Send quote ${id}`}
      confirm={`${what} goes to ${contact.email}, with its PDF. Its prices hold until it expires.`}
      done="Quote sent."
    >
      {isFrozen ? 'Mail again' : 'Send quote'}
    </Action>
  );
}

export function PlaceOrder({ file }: ActionProps): ReactElement {
  // The answer is about what the screen showed when the question was put.
  const [asked, setAsked] = useState<QuotationFile | null>(null);
  return (
    <>
      <Button tone="outline" onClick={() => setAsked(file)}>
        Place order
      </Button>
      {asked && <PlaceDialog file={asked} onClose={() => setAsked(null)} />}
    </>
  );
}

function PlaceDialog({ file, onClose }: ActionProps & { onClose(): void }): ReactElement {
  const { id, version, seen, methods, contact } = file;
  const paymentMethod: string = methods.find((method) => method === BANK_TRANSFER) ?? methods[0] ?? '';
  return (
    <DialogForm
      title={`Place an order for ${totalOf(file)}`}
      initial={{ paymentMethod }}
      save={(chosen) => quotations.place({ id, version, seen, ...chosen })}
      next={({ orderId }) => `/orders/${orderId}`}
      submit="Place order"
      done="Order placed."
      onClose={onClose}
    >
      {(form) => (
        <>
          <p>The goods are taken from stock now. {contact.email} gets a mail that says how to pay.</p>
          <SelectField
            label="Payment"
            hint={methods.length === 0 && 'No way to pay is switched on for this amount. See Settings, Payments.'}
            bind={form.at('paymentMethod')}
            options={methods.map((method) => [method, METHOD_WORDS[method]] as const)}
          />
        </>
      )}
    </DialogForm>
  );
}

/** One that was never sent is deleted. One that was stays, so that its link can say what became of it. */
export function CallOff({ file: { id, path, state } }: ActionProps): ReactElement | null {
  if (path === null) {
    return (
      <Action
        run={() => quotations.remove({ id })}
        next={() => '/quotes'}
        confirm="It goes for good, with its goods and artwork. Nobody is told."
        done="Deleted."
      >
        {state === 'requested' ? 'Delete request' : 'Delete draft'}
      </Action>
    );
  }
  if (state === 'withdrawn') return null;
  return (
    <Action
      run={() => quotations.withdraw({ id })}
      confirm="It can no longer be accepted. A customer who could still have accepted it gets a mail."
      done="Quote withdrawn."
    >
      Withdraw quote
    </Action>
  );
}
