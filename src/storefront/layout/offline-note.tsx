import type { ReactElement } from 'react';
import { productText } from '~/core/text/product';
import { Alert } from '~/ui/alert';
import { useText } from '../shop-settings';

/** Stands in for a part that loads `whenConnected`, and says why it has not come. */
export function OfflineNote({
  label,
  className,
}: {
  label: string;
  className?: string | undefined;
}): ReactElement | null {
  const say = useText(productText);
  if (navigator.onLine) return null;
  return (
    <Alert tone="info" className={className}>
      {say('waitsOffline', { label })}
    </Alert>
  );
}
