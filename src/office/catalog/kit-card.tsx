import type { ReactElement } from 'react';
import type { KitDefinition, PartDefinition } from '~/core/kits/model';
import type { Bound } from '../forms/bound';
import { MoneyField, SelectField, TextField, Toggle } from '../forms/controls';
import { ListField } from '../forms/list-field';
import { ProductsField } from '../library/pickers';
import { Card } from '../shell/layout';

export function blankPart(): PartDefinition {
  return { key: '', name: '', productIds: [], optional: false, price: null };
}

interface KitCardProps {
  bind: Bound<KitDefinition>;
  id: number | null;
  /** Whether the kit has sizes or colours of its own yet. */
  hasOptions: boolean;
}

export function KitCard({ bind, id, hasOptions }: KitCardProps): ReactElement {
  const { value, set, error } = bind.at('summed');
  const about = [
    'Each part keeps its own SKU, stock, tax class and print areas. Their fields are asked once, and an optional part’s only of those who take it.',
    !hasOptions && 'When you save, the kit takes the sizes and colours of its first part.',
  ];
  return (
    <Card title="Parts" about={about.filter(Boolean).join(' ')}>
      <ListField noun="part" ordered bind={bind.at('parts')} blank={blankPart}>
        {(part, index) => (
          <>
            <TextField label="Part’s name" placeholder={['Jersey', 'Shorts', 'Socks'][index]} bind={part.at('name')} />
            <ProductsField
              label="Products"
              hint={
                index === 0 &&
                'Add a youth product after the adult one. A player gets the first that comes in their size.'
              }
              ordered
              except={id ?? undefined}
              bind={part.at('productIds')}
            />
            {(index > 0 || part.value.optional) && <Toggle label="Optional" bind={part.at('optional')} />}
            {part.value.optional && (
              <MoneyField label="Price in this kit" optional placeholder="Its own price" bind={part.at('price')} />
            )}
          </>
        )}
      </ListField>
      <SelectField
        label="The kit costs"
        hint={
          value &&
          'The parts’ sales and quantity discounts count. Prices that you have set are kept, in case you switch back.'
        }
        options={[
          ['set', 'A price that I set'],
          ['sum', 'The sum of its required parts'],
        ]}
        bind={{ value: value ? 'sum' : 'set', set: (chosen) => set(chosen === 'sum'), error }}
      />
    </Card>
  );
}
