import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { REQUEST_QUOTE_PATH, STAFF_CART_PATH } from '~/core/quotations/quotation';
import type { CartQuoting } from '~/core/quotations/views';
import { quotationText } from '~/core/text/quotations';
import { STAFF_CART_INPUTS } from '~/protocol/quotations';
import { TOKEN_INPUT } from '~/protocol/session';
import { Alert } from '~/ui/alert';
import { Button, buttonClass } from '~/ui/button';
import { useText } from '../shop-settings';
import styles from './quotations.module.css';

/** A plain form, since it leads out of the storefront. */
function StaffForm({ token, children }: { token: string; children: ReactNode }): ReactElement {
  return (
    <form method="post" action={STAFF_CART_PATH} className={styles.stack}>
      <input type="hidden" name={TOKEN_INPUT} value={token} />
      {children}
    </form>
  );
}

function EditButtons({ id, token }: { id: number; token: string }): ReactElement {
  const say = useText(quotationText);
  return (
    <StaffForm token={token}>
      <input type="hidden" name={STAFF_CART_INPUTS.id} value={id} />
      <Button type="submit" name={STAFF_CART_INPUTS.intent} value="save" tone="accent" size="large" wide>
        {say('staffSave', { number: id })}
      </Button>
      <Button type="submit" name={STAFF_CART_INPUTS.intent} value="drop" tone="outline" wide>
        {say('staffStop')}
      </Button>
    </StaffForm>
  );
}

/** Stands under the checkout's button, or in its place while staff edit a quote's goods. */
export function QuoteActions({ quoting, token }: { quoting: CartQuoting; token: string }): ReactElement | null {
  const say = useText(quotationText);
  if (quoting.editing !== null) return <EditButtons id={quoting.editing} token={token} />;
  if (quoting.isStaff) {
    return (
      <StaffForm token={token}>
        <Button type="submit" name={STAFF_CART_INPUTS.intent} value="start" tone="outline" wide>
          {say('staffStart')}
        </Button>
      </StaffForm>
    );
  }
  if (!quoting.mayAsk) return null;
  return (
    <Link to={REQUEST_QUOTE_PATH} className={buttonClass({ tone: 'outline', wide: true })}>
      {say('ask')}
    </Link>
  );
}

/** An empty cart has no summary, so the buttons stand here. */
export function EditingNote(props: { id: number; token: string; withButtons: boolean }): ReactElement {
  const say = useText(quotationText);
  return (
    <>
      <Alert tone="info">{say('staffEditing', { number: props.id })}</Alert>
      {props.withButtons && (
        <div className={styles.narrow}>
          <EditButtons id={props.id} token={props.token} />
        </div>
      )}
    </>
  );
}
