import type { ReactElement } from 'react';
import type { Availability } from '~/core/variations/choose';
import { useOfferedOption } from '../fields/use-offered-option';

interface CellOptionsProps {
  options: readonly { value: string; name: string }[];
  chosen: string;
  availability: Record<string, Availability> | undefined;
}

export function CellOptions({ options, chosen, availability }: CellOptionsProps): ReactElement[] {
  const offered = useOfferedOption();
  return options.map(({ value, name }) => (
    <option key={value} value={value} {...offered(name, availability?.[value], value === chosen)} />
  ));
}
