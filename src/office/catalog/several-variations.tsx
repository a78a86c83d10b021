import type { ReactElement } from 'react';
import { BLANK_PRODUCT, type VariationEntries } from '~/core/catalog/editing';
import type { Attribute, Choices } from '~/core/catalog/product';
import { choiceOf } from '~/core/catalog/variation-plan';
import type { KitDefinition } from '~/core/kits/model';
import { OfficeError } from '../api';
import type { Bound } from '../forms/bound';
import { MoneyField, NumberField, SelectField, Toggle } from '../forms/controls';
import { DialogForm } from '../forms/form';
import { Quiet, Row } from '../shell/layout';
import { SaleDays, STOCK_MODES, TierFields } from './item-fields';
import type { Figure } from './variation-grid';
import { VariationPicture } from './variation-picture';
import { counted } from './wording';

const CHANGES = [
  'Price',
  'Sale price',
  'Stock',
  'Add to stock',
  'Quantity discounts',
  'Picture',
  'For sale or not',
] as const;
const OF_STOCK = ['Stock', 'Add to stock'];
const OF_PRICE = ['Price', 'Sale price', 'Quantity discounts'];

const BLANK = {
  /** Terms that a variation must have; an empty value is any. */
  only: {} as Choices,
  change: 'Price' as (typeof CHANGES)[number],
  prices: BLANK_PRODUCT.prices,
  mode: 'counted' as VariationEntries['stock']['mode'],
  units: null as number | null,
  pictureId: null as number | null,
  enabled: true,
};
type Entries = typeof BLANK;

function changed(
  variation: VariationEntries,
  { change, prices, mode, units, pictureId, enabled }: Entries,
): VariationEntries {
  const { stock } = variation;
  const { regular, tiers, ...sale } = prices;
  switch (change) {
    case 'Price':
      return { ...variation, prices: { ...variation.prices, regular: regular ?? missing('prices.regular', 'price') } };
    case 'Sale price':
      return { ...variation, prices: { ...variation.prices, ...sale } };
    case 'Quantity discounts':
      return { ...variation, prices: { ...variation.prices, tiers } };
    case 'Stock':
      return {
        ...variation,
        stock: { ...stock, mode, quantity: mode === 'counted' ? (units ?? missing('units', 'number')) : 0 },
      };
    case 'Add to stock': {
      const quantity = (stock.mode === 'counted' ? stock.quantity : 0) + (units ?? missing('units', 'number'));
      return { ...variation, stock: { ...stock, mode: 'counted', quantity } };
    }
    case 'Picture':
      return { ...variation, pictureId };
    case 'For sale or not':
      return { ...variation, enabled };
  }
}

function missing(path: string, what: string): never {
  const message = `Enter a ${what}.`;
  throw new OfficeError(422, { message, fields: { [path]: message } });
}

interface SeveralProps {
  bind: Bound<VariationEntries[]>;
  varying: Attribute[];
  pictureIds: number[];
  kit: KitDefinition | null;
  /** What the grid shows, which is most likely what is to be changed. */
  figure: Figure;
  onClose(): void;
}

export function SeveralVariations({ bind, varying, pictureIds, kit, figure, onClose }: SeveralProps): ReactElement {
  const meant = ({ choices }: VariationEntries, only: Choices) =>
    Object.entries(only).every(([key, value]) => !value || choices[key] === value);
  const apply = async (entries: Entries) =>
    bind.set(bind.value.map((each) => (meant(each, entries.only) ? changed(each, entries) : each)));
  const changes = CHANGES.filter(
    (each) => !(kit && OF_STOCK.includes(each)) && !(kit?.summed && OF_PRICE.includes(each)),
  );
  const initial: Entries = { ...BLANK, change: figure === 'SKU' ? (changes[0] ?? 'Price') : figure };

  return (
    <DialogForm title="Change several variations" initial={initial} save={apply} submit="Apply" local onClose={onClose}>
      {(form) => {
        const { only, change, mode } = form.value;
        const prices = form.at('prices');
        return (
          <>
            <Row>
              {varying.map(({ key, name, terms }) => (
                <SelectField<string>
                  key={key}
                  label={name}
                  options={[['', 'All'], ...terms.map((term) => [term.value, term.name] as const)]}
                  bind={{ ...form.at('only').at(key), value: choiceOf(only, key) ?? '' }}
                />
              ))}
            </Row>
            <SelectField label="Change" options={changes.map((each) => [each, each])} bind={form.at('change')} />
            {change === 'Price' && <MoneyField label="New price" optional bind={prices.at('regular')} />}
            {change === 'Sale price' && (
              <>
                <MoneyField label="New sale price" hint="Empty ends the sale." optional bind={prices.at('sale')} />
                <SaleDays starts={prices.at('saleStarts')} ends={prices.at('saleEnds')} />
              </>
            )}
            {change === 'Stock' && (
              <Row>
                <SelectField label="Stock" options={STOCK_MODES} bind={form.at('mode')} />
                {mode === 'counted' && <NumberField label="Units of each" optional bind={form.at('units')} />}
              </Row>
            )}
            {change === 'Add to stock' && <NumberField label="Units to add to each" optional bind={form.at('units')} />}
            {change === 'Quantity discounts' && <TierFields bind={prices.at('tiers')} />}
            {change === 'Picture' && <VariationPicture pictureIds={pictureIds} bind={form.at('pictureId')} />}
            {change === 'For sale or not' && <Toggle label="For sale" bind={form.at('enabled')} />}
            <Quiet>This changes {counted(bind.value.filter((each) => meant(each, only)).length, 'variation')}.</Quiet>
          </>
        );
      }}
    </DialogForm>
  );
}
