import { type ReactElement, type ReactNode, useMemo } from 'react';
import type { FieldForm } from '~/core/fields/model';
import { wordedFor } from '~/core/roster/wording';
import { SettingsProvider, useSettings } from '../shop-settings';

/** Has all within it speak of players or of items, as suits the product. */
export function RosterWording({ form, children }: { form: FieldForm; children: ReactNode }): ReactElement {
  const settings = useSettings();
  const worded = useMemo(() => wordedFor(form, settings), [form, settings]);
  return <SettingsProvider settings={worded}>{children}</SettingsProvider>;
}
