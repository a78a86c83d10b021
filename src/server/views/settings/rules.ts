import { patternProblem } from '~/core/address/postcodes';
import { FONT_SETTINGS } from '~/core/appearance/look';
import { hasNoDecimals, signOf } from '~/core/money/currencies';
import type { Settings } from '~/core/settings/schema';
import type { ShippingZone } from '~/core/shipping/zones';
import { countryName, findTerritory, regionProblem, regionsOf } from '../../areas/geography';
import { pageFonts } from '../../areas/page-fonts';
import { partsInRates } from '../../areas/tax';
import type { Context } from '../../platform/context';

/** A rule that no single setting's schema can hold. */
export interface BrokenRule {
  /** The same for as long as the same thing is wrong. */
  id: string;
  /** The setting that mends it. */
  key: keyof Settings;
  /** Where in that setting, such as `0.postcodes`. */
  part?: string;
  message: string;
}

export async function brokenRules(ctx: Context, settings: Settings): Promise<BrokenRule[]> {
  return [
    ...currencyRules(settings),
    ...(await locationRules(ctx, settings)),
    ...settings.shipping_zones.flatMap(zoneRules),
    ...(await fontRules(ctx, settings)),
  ];
}

async function fontRules(ctx: Context, settings: Settings): Promise<BrokenRule[]> {
  const chosen = FONT_SETTINGS.filter((key) => settings[key]);
  const fonts = chosen.length > 0 ? await pageFonts(ctx) : [];
  const rules: BrokenRule[] = chosen
    .filter((key) => !fonts.some((font) => font.key === settings[key]))
    .map((key) => ({
      id: `font ${settings[key]}`,
      key,
      message: 'The shop does not have that font. Upload it again.',
    }));
  if (settings.bold_text_font && !settings.text_font) {
    const message = 'A font for bold text goes with a font for text. Choose that too, or neither.';
    rules.push({ id: message, key: 'bold_text_font', message });
  }
  return rules;
}

function currencyRules(settings: Settings): BrokenRule[] {
  const { currency, currency_decimals, decimal_separator: decimal, thousands_separator: thousands } = settings;
  const [sign, ownSign] = [settings.currency_symbol.trim(), signOf(currency)];
  const rules: [isBroken: boolean, key: keyof Settings, message: string][] = [
    [decimal.trim() === '', 'decimal_separator', 'Decimal mark must not be empty.'],
    [/\p{N}/u.test(decimal), 'decimal_separator', 'Decimal mark must not be a digit.'],
    [/\p{N}/u.test(thousands), 'thousands_separator', 'Thousands mark must not be a digit.'],
    [
      decimal.trim() !== '' && decimal.trim() === thousands.trim(),
      'thousands_separator',
      'Thousands mark must differ from the decimal mark.',
    ],
    [
      sign !== ownSign && [sign, ownSign].every((each) => /^[$€£¥]$/.test(each)),
      'currency_symbol',
      `Currency sign ${sign} is that of another currency. For ${currency}, write ${ownSign}.`,
    ],
    [
      hasNoDecimals(currency) && currency_decimals !== '0',
      'currency_decimals',
      `Decimal places must be none, as nobody can pay a fraction of one ${currency}.`,
    ],
  ];
  return rules.filter(([isBroken]) => isBroken).map(([, key, message]) => ({ id: message, key, message }));
}

async function locationRules(ctx: Context, settings: Settings): Promise<BrokenRule[]> {
  const { shop_location: location, shipping_zones, tax_based_on } = settings;
  const key = 'shop_location';
  const uses = [
    ...(shipping_zones.some(({ methods }) => methods.some(({ kind }) => kind === 'pickup'))
      ? [{ id: 'pickup', message: 'A pickup is taxed where the shop is, so set the shop location.' }]
      : []),
    ...(tax_based_on === 'shop'
      ? [{ id: 'tax by shop', message: 'Tax follows the shop, so set the shop location.' }]
      : []),
  ];
  if (!location) return uses.map((use) => ({ ...use, key }));

  const { country, state } = location;
  const hasRegion = state !== '' && findTerritory(regionsOf(country), state) !== null;
  if (uses.length === 0 || hasRegion || !(await partsInRates(ctx, country)).region) return [];
  const message = `Your tax rates in ${countryName(country, 'en')} go by region, so choose the shop location’s region.`;
  return [{ id: `location ${country} ${state}`, key, part: 'state', message }];
}

function zoneRules({ name, regions = [], postcodes = [] }: ShippingZone, index: number): BrokenRule[] {
  const countries = [...new Set(regions.map((area) => area.slice(0, 2)))];
  const problems = {
    regions: regions.map((area) => regionProblem(area.slice(0, 2), area.slice(3))),
    postcodes: postcodes.map((pattern) => patternProblem(pattern, countries)),
  };
  return Object.entries(problems).flatMap(([part, found]) =>
    found
      .filter((problem) => problem !== null)
      .map((id) => ({ id, key: 'shipping_zones', part: `${index}.${part}`, message: `In the zone ${name}, ${id}` })),
  );
}
