import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { OpenQuotation } from '~/core/quotations/views';
import { quotationText } from '~/core/text/quotations';
import { Alert } from '~/ui/alert';
import { useText } from '../shop-settings';
import styles from './quotations.module.css';

export function OpenQuotations({ quotes }: { quotes: OpenQuotation[] }): ReactElement | null {
  const say = useText(quotationText);
  if (quotes.length === 0) return null;
  return (
    <section aria-label={say('openQuotes')} className={styles.open}>
      {quotes.map(({ id, path, total, expires }) => (
        <Alert key={id} tone="info" role="note">
          <Link to={path}>{say('title', { number: id })}</Link>. {say('sent', { total, date: expires })}
        </Alert>
      ))}
    </section>
  );
}
