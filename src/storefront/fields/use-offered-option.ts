import { purchaseText } from '~/core/text/purchase';
import type { Availability } from '~/core/variations/choose';
import { useHydrated } from '~/ui/use-hydrated';
import { useText } from '../shop-settings';

type Offered = (
  name: string,
  availability: Availability | undefined,
  chosen: boolean,
) => { children: string; disabled: boolean };

/**
 * The props of an option that says when it cannot be had. A closed select has no room to say so of the chosen one, which
 * needs an error instead. Without scripts nothing follows the other choices, so none is disabled.
 */
export function useOfferedOption(): Offered {
  const say = useText(purchaseText);
  const hydrated = useHydrated();
  return (name, availability = 'offered', chosen) => ({
    children: chosen || availability === 'offered' ? name : say(`${availability}Option`, { name }),
    disabled: hydrated && !chosen && availability === 'lacking',
  });
}
