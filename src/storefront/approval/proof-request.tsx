import type { ReactElement } from 'react';
import type { ShopperOptions } from '~/core/orders/shopper-change';
import { approvalText } from '~/core/text/approvals';
import { buttonClass } from '~/ui/button';
import { useText } from '../shop-settings';
import styles from './proof-screen.module.css';

/** On an order whose proof is not approved. It is a plain link, since its address holds the order's key. */
export function ProofRequest({ proof }: Pick<ShopperOptions, 'proof'>): ReactElement | null {
  const say = useText(approvalText);
  if (!proof) return null;
  const { path, request } = proof;
  return (
    <div className={styles.request}>
      <p>{request ?? say('weAreChanging')}</p>
      <a href={path} className={buttonClass({ tone: request ? 'accent' : 'outline' })}>
        {say(request ? 'checkProof' : 'seeProof')}
      </a>
    </div>
  );
}
