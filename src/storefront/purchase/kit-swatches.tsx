import { type ReactElement, type ReactNode, useMemo } from 'react';
import type { Offer } from '~/core/catalog/offer';
import type { Choices } from '~/core/catalog/product';
import type { Answers } from '~/core/fields/answers';
import { kitAvailability } from '~/core/kits/availability';
import { PartsAvailability } from './swatches';

interface KitSwatchesProps {
  offer: Offer;
  /** Those of the one player who is choosing, who may have a colour of their own. */
  answers?: Answers;
  children: ReactNode;
}

/** For a kit, the swatches within go by what its parts come in. */
export function KitSwatches({ offer: { product, form }, answers, children }: KitSwatchesProps): ReactElement {
  const available = useMemo(() => {
    const ofKit = form.kit && kitAvailability(product, form, form.kit);
    return ofKit ? (choices: Choices) => ofKit.ofChoices(choices, answers) : null;
  }, [product, form, answers]);
  return <PartsAvailability value={available}>{children}</PartsAvailability>;
}
