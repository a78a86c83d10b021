import * as v from 'valibot';
import { accountsSettings } from './accounts';
import { appearanceSettings } from './appearance';
import { cartSettings } from './cart';
import { checkoutSettings } from './checkout';
import { fieldsSettings } from './fields';
import { generalSettings } from './general';
import { listingSettings } from './listing';
import { mailServerSettings } from './mail-server';
import { marketingSettings } from './marketing';
import { paymentsSettings } from './payments';
import { productSettings } from './product';
import { reviewsSettings } from './reviews';
import { searchEngineSettings } from './search-engines';
import type { Setting, ValuesOf } from './setting';
import { siteSettings } from './site';

const definitions = {
  ...generalSettings,
  ...appearanceSettings,
  ...siteSettings,
  ...searchEngineSettings,
  ...listingSettings,
  ...productSettings,
  ...fieldsSettings,
  ...cartSettings,
  ...reviewsSettings,
  ...checkoutSettings,
  ...paymentsSettings,
  ...accountsSettings,
  ...mailServerSettings,
  ...marketingSettings,
};
type Definitions = typeof definitions;

export type Settings = ValuesOf<Definitions>;

/** The settings that every page carries. */
export type PublicSettings = {
  [Key in keyof Settings as Definitions[Key] extends { reach: 'private' } | { reach: 'secret' }
    ? never
    : Key]: Settings[Key];
};

export const settingDefinitions: ReadonlyMap<string, Setting<unknown>> = new Map(Object.entries(definitions));

export const defaultSettings = Object.fromEntries(
  [...settingDefinitions].map(([key, setting]) => [key, setting.default]),
) as Settings;

export function publicSettings(settings: Settings): PublicSettings {
  const shown = Object.entries(settings).filter(([key]) => settingDefinitions.get(key)?.reach === 'public');
  return Object.fromEntries(shown) as PublicSettings;
}

export function checkSetting(key: string, input: unknown): { value: unknown } | { problem: string } {
  const setting = settingDefinitions.get(key);
  if (!setting) return { problem: `There is no setting called "${key}".` };
  const result = v.safeParse(setting.schema, input);
  if (result.success) return { value: result.output };
  const [issue] = result.issues;
  const place = [key, v.getDotPath(issue)].filter(Boolean).join('.');
  return { problem: `${place}${issue.message.startsWith('must') ? '' : ':'} ${issue.message}.` };
}
