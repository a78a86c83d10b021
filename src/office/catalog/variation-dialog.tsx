import type { ReactElement } from 'react';
import type { VariationEntries } from '~/core/catalog/editing';
import type { Attribute } from '~/core/catalog/product';
import { choiceOf, variationTitle } from '~/core/catalog/variation-plan';
import type { KitDefinition } from '~/core/kits/model';
import { Alert } from '~/ui/alert';
import { Button } from '~/ui/button';
import type { Bound } from '../forms/bound';
import { SelectField, TextField, Toggle } from '../forms/controls';
import { DialogForm } from '../forms/form';
import { Group } from '../forms/group';
import { Buttons, Row } from '../shell/layout';
import { type Delivery, VariationDelivery } from './delivery-fields';
import { PriceFields, StockFields, TierFields } from './item-fields';
import { GtinField } from './snippet-fields';
import { VariationPicture } from './variation-picture';

interface VariationDialogProps {
  bind: Bound<VariationEntries>;
  varying: Attribute[];
  product: Delivery;
  kit: KitDefinition | null;
  taxClasses: string[];
  pictureIds: number[];
  onRemove(): void;
  onClose(): void;
}

export function VariationDialog({
  bind,
  varying,
  product,
  kit,
  taxClasses,
  pictureIds,
  onRemove,
  onClose,
}: VariationDialogProps): ReactElement {
  const refused = bind.errorWithin();
  const remove = () => {
    onClose();
    onRemove();
  };
  return (
    <DialogForm
      title={variationTitle(varying, bind.value.choices)}
      initial={bind.value}
      save={async (variation) => bind.set(variation)}
      submit="Done"
      local
      onClose={onClose}
    >
      {(form) => {
        const { choices } = form.value;
        const choose = (key: string, value: string) =>
          form
            .at('choices')
            .set(Object.fromEntries(Object.entries({ ...choices, [key]: value }).filter(([, each]) => each)));
        return (
          <>
            {refused && <Alert tone="error">{refused}</Alert>}
            <Toggle label="For sale" bind={form.at('enabled')} />
            <Row>
              {varying.map(({ key, name, terms }) => (
                <SelectField<string>
                  key={key}
                  label={name}
                  options={[...terms.map((term) => [term.value, term.name] as const), ['', `Any ${name}`]]}
                  bind={{ value: choiceOf(choices, key) ?? '', set: (value) => choose(key, value), error: undefined }}
                />
              ))}
              <TextField label="SKU" bind={form.at('sku')} />
            </Row>
            <GtinField bind={form.at('gtin')} />
            {!kit?.summed && <PriceFields bind={form.at('prices')} />}
            {!kit && <StockFields bind={form.at('stock')} mayShare />}
            {!kit?.summed && (
              <Group label="Quantity discounts" hint="With none of its own, the product’s apply.">
                <TierFields bind={form.at('prices').at('tiers')} />
              </Group>
            )}
            <VariationPicture pictureIds={pictureIds} bind={form.at('pictureId')} />
            {!kit && <VariationDelivery form={form} product={product} taxClasses={taxClasses} />}
            <Buttons>
              <Button tone="link" onClick={remove}>
                Remove this variation
              </Button>
            </Buttons>
          </>
        );
      }}
    </DialogForm>
  );
}
