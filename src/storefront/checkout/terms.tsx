import { type ReactElement, useId, useState } from 'react';
import type { CheckoutTerms } from '~/core/orders/views';
import { checkoutText } from '~/core/text/checkout';
import { siteText } from '~/core/text/site';
import { ENTRY_INPUTS } from '~/protocol/checkout';
import { Button, buttonClass } from '~/ui/button';
import { Dialog } from '~/ui/dialog';
import { FieldError, Tick } from '~/ui/field';
import { PageLightboxLink } from '../content/page-lightbox';
import { useText } from '../shop-settings';
import styles from './checkout.module.css';
import type { StepProps } from './details';
import { Fold } from './parts';

type TermsProps = Pick<StepProps, 'errors'> & { view: { entries: { acceptsTerms: boolean } }; terms: CheckoutTerms };

export function Terms({ view, errors, terms }: TermsProps): ReactElement {
  const say = useText(checkoutText);
  const close = useText(siteText)('close');
  const errorId = useId();
  const [reading, setReading] = useState(false);
  const error = errors.acceptsTerms;
  const text = 'text' in terms && <p className={styles.termsText}>{terms.text}</p>;
  return (
    <div>
      <div className={styles.terms}>
        <Tick
          type="checkbox"
          name={ENTRY_INPUTS.acceptsTerms}
          defaultChecked={view.entries.acceptsTerms}
          required
          aria-invalid={error ? true : undefined}
          aria-describedby={error && errorId}
        >
          {say('acceptTerms')}
        </Tick>
        {'slug' in terms ? (
          <PageLightboxLink slug={terms.slug} className={buttonClass({ tone: 'link' })}>
            {say('readTerms')}
          </PageLightboxLink>
        ) : (
          <Button tone="link" className="needs-script" aria-haspopup="dialog" onClick={() => setReading(true)}>
            {say('readTerms')}
          </Button>
        )}
      </div>
      {error && <FieldError id={errorId}>{error}</FieldError>}
      {text && (
        <div className="without-script">
          <Fold title={say('terms')} open={false}>
            {text}
          </Fold>
        </div>
      )}
      {reading && (
        <Dialog open onClose={() => setReading(false)} title={say('terms')} closeLabel={close}>
          {text}
        </Dialog>
      )}
    </div>
  );
}
