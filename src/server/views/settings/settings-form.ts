import { HEADER_SECTION } from '~/core/settings/appearance';
import type { Control, Options } from '~/core/settings/control';
import type { SettingsPage } from '~/core/settings/pages';
import { settingDefinitions } from '~/core/settings/schema';
import type { Setting } from '~/core/settings/setting';
import { pageFonts } from '../../areas/page-fonts';
import { loadSettings } from '../../areas/settings';
import type { Context } from '../../platform/context';
import { versionOf } from '../../platform/edit-guard';
import { db } from '../db';
import { OPTION_LISTS } from './option-lists';

export interface SettingView extends Pick<Setting<unknown>, 'label' | 'help' | 'control' | 'page' | 'section'> {
  key: string;
  /** A timing or a size in pixels, which its screen folds away. */
  advanced: boolean;
}

export interface SettingsEntries {
  version: string;
  /** A secret is null, which keeps it as it is. A product is a list of at most one id. */
  values: Record<string, unknown>;
}

export interface SettingsForm {
  page: SettingsPage;
  settings: (SettingView & { options: Options })[];
  entries: SettingsEntries;
  /** The keys of the secrets that have a value. */
  savedSecrets: string[];
}

/** The help names a number's unit, so a new setting is folded with the others of its kind. */
function isAdvanced(control: Control, help: string): boolean {
  return control.kind === 'whole' && /\b(pixels|(milli)?seconds)\b/i.test(help);
}

export function shownSettings(): SettingView[] {
  return [...settingDefinitions]
    .map(([key, { label, help, control, page, section }]) => ({
      key,
      label,
      help,
      control,
      page,
      section,
      advanced: isAdvanced(control, help),
    }))
    .filter(({ control }) => control.kind !== 'none');
}

/** A logo is tried on the header that bears it, and a pickup is saved with the location that it needs. */
function settingsOn(page: SettingsPage): SettingView[] {
  const shown = shownSettings();
  const own = shown.filter((each) => each.page === page || (page === 'shipping' && each.key === 'shop_location'));
  if (page !== 'appearance') return own;
  const brand = shown.filter(({ key }) => key === 'logo_picture' || key === 'accent_color');
  return [...own, ...brand.map((setting) => ({ ...setting, section: HEADER_SECTION }))];
}

/** From the database: the shop's own copy may be a moment behind another process's save. */
export async function storedOn(ctx: Context, page: SettingsPage): Promise<Record<string, unknown>> {
  const stored: Record<string, unknown> = await loadSettings(ctx);
  const shown = settingsOn(page);
  return Object.fromEntries(shown.map(({ key }) => [key, stored[key]]));
}

export async function settingsForm(ctx: Context, page: SettingsPage): Promise<SettingsForm> {
  const stored = await storedOn(ctx, page);
  const form: SettingsForm = {
    page,
    settings: [],
    entries: { version: versionOf(stored), values: {} },
    savedSecrets: [],
  };
  for (const setting of settingsOn(page)) {
    const { key, control } = setting;
    const secret = settingDefinitions.get(key)?.reach === 'secret';
    if (secret && stored[key]) form.savedSecrets.push(key);
    form.entries.values[key] = secret ? null : await entryFor(ctx, control, stored[key]);
    form.settings.push({ ...setting, options: await optionsFor(ctx, control) });
  }
  return form;
}

async function optionsFor(ctx: Context, control: Control): Promise<Options> {
  if ('source' in control) return OPTION_LISTS[control.source](ctx);
  if (control.kind === 'place' || control.kind === 'shipping-zones') return OPTION_LISTS.countries(ctx);
  if (control.kind === 'font') return (await pageFonts(ctx)).map(({ key, name }) => [key, name]);
  return control.kind === 'choice' ? control.options : [];
}

async function entryFor(ctx: Context, control: Control, value: unknown): Promise<unknown> {
  if (control.kind !== 'product') return value;
  const found = await db(ctx).selectFrom('products').select('id').where('slug', '=', String(value)).execute();
  return found.map(({ id }) => id);
}
