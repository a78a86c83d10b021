import { type ReactElement, useState } from 'react';
import type { ProductEntries } from '~/core/catalog/editing';
import { productPath } from '~/core/catalog/paths';
import type { ProductType } from '~/core/catalog/product';
import type { ProductEditing } from '~/server/views/catalog/product-form';
import { Alert } from '~/ui/alert';
import { buttonClass } from '~/ui/button';
import { type Bound, present } from '../forms/bound';
import { LongTextField, SelectField, TextField, Toggle } from '../forms/controls';
import { Form } from '../forms/form';
import { ListField } from '../forms/list-field';
import { ProductsField } from '../library/pickers';
import { PicturesField } from '../library/picture-field';
import { RichTextField } from '../library/rich-text-field';
import { Action } from '../shell/action';
import { Badge, Card, Columns, Page, Row } from '../shell/layout';
import { AttributesCard } from './attributes-card';
import { BookingsCard } from './bookings-card';
import { Duplicate, deletionWarning } from './bulk-actions';
import { PriceFields, StockFields, TierFields } from './item-fields';
import { blankPart, KitCard } from './kit-card';
import { products } from './operations';
import { ProductAside } from './product-aside';
import { SearchEnginesCard } from './search-engines-card';
import { StockHistoryLink } from './stock-history';
import { VariationsCard } from './variations-card';
import { counted, nameIn, STATUSES, TYPES } from './wording';

type Part = { form: Bound<ProductEntries> };

const TYPE_HINTS: Record<ProductType | 'kit', string> = {
  simple: 'One thing at one price.',
  variable: 'Shoppers choose a size, a colour or the like. Each has its own price and stock.',
  grouped: 'A page that offers several other products together.',
  kit: 'Other products sold together for each player, such as a jersey, shorts and socks.',
  external: 'Its button leads to another website.',
};

export function ProductEditor({ data }: { data: ProductEditing }): ReactElement {
  const { id, name, status } = data.entries;
  const actions = id && (
    <>
      {status === 'published' && (
        <a href={productPath(data.entries)} target="_blank" rel="noopener" className={buttonClass({ tone: 'outline' })}>
          View in shop
        </a>
      )}
      <Duplicate id={id} />
      <Action
        run={() => products.remove({ ids: [id] })}
        next={() => '/products'}
        confirm={deletionWarning(name) + data.partOf.map((kit) => ` ${kit.name} will lose it as a part.`).join('')}
        done="Product deleted."
      >
        Delete
      </Action>
    </>
  );
  return (
    <Page
      title={id ? name : 'New product'}
      back={{ to: '/products', label: 'Products' }}
      status={status !== 'published' && <Badge tone="waiting">{nameIn(STATUSES, status)}</Badge>}
      actions={actions}
    >
      <Form
        initial={data.entries}
        save={(entries) => products.save(entries)}
        next={(saved) => (id ? undefined : `/products/${saved.id}`)}
        done="Product saved."
      >
        {(form) => (
          <Columns aside={<ProductAside form={form} data={data} />}>
            <Main form={form} data={data} />
          </Columns>
        )}
      </Form>
    </Page>
  );
}

function Main({ form, data }: Part & { data: ProductEditing }): ReactElement {
  const { id, type } = form.value;
  const kit = present(form.at('kit'));
  const soldHere = type === 'simple' || type === 'variable';
  const dropped = type === 'variable' ? 0 : data.entries.variations.length;
  return (
    <>
      <Card title="Basics">
        <TextField label="Name" bind={form.at('name')} />
        <TypeField form={form} />
        {dropped > 0 && (
          <Alert tone="info">Saving with this type deletes the product’s {counted(dropped, 'variation')}.</Alert>
        )}
        <RichTextField label="Summary" hint="A line or two beside the price." short bind={form.at('summary')} />
        <RichTextField label="Description" bind={form.at('description')} />
      </Card>
      <Card title="Pictures" about="The first is shown in lists. Drag to reorder.">
        <PicturesField label="Product pictures" bare bind={form.at('pictureIds')} />
      </Card>
      {kit && <KitCard bind={kit} id={id} hasOptions={type === 'variable'} />}
      {(type === 'simple' || type === 'external') && !kit?.value.summed && (
        <Card title="Pricing">
          <PriceFields bind={form.at('prices')} />
        </Card>
      )}
      {type === 'external' && (
        <Card title="Where it is sold">
          <TextField label="Link" type="url" placeholder="https://" bind={form.at('external').at('url')} />
          <TextField label="Button text" bind={form.at('external').at('buttonText')} />
        </Card>
      )}
      {type === 'grouped' && (
        <Card title="In this group" about="Each keeps its own price and stock.">
          <ProductsField label="Members" ordered except={id ?? undefined} bind={form.at('links').at('grouped')} />
        </Card>
      )}
      {type === 'variable' && (
        <>
          <AttributesCard form={form} known={data.attributes} />
          <VariationsCard form={form} taxClasses={data.taxClasses} />
        </>
      )}
      {soldHere && <Selling form={form} />}
      {type !== 'variable' && <AttributesCard form={form} known={data.attributes} />}
      {soldHere && !kit && <BookingsCard bind={form.at('schedule')} />}
      <SearchEnginesCard form={form} />
      <Card title="Custom values" about="Named values that your formulas and field conditions can read.">
        <ListField noun="value" plain bind={form.at('values')} blank={() => ({ name: '', value: '' })}>
          {(entry) => (
            <Row>
              <TextField label="Value’s name" bind={entry.at('name')} />
              <LongTextField label="Value" rows={1} bind={entry.at('value')} />
            </Row>
          )}
        </ListField>
      </Card>
    </>
  );
}

/** A kit is stored as a simple or variable product that has parts. */
function TypeField({ form }: Part): ReactElement {
  const { type, kit } = form.value;
  // Choosing another type by mistake must not cost the parts.
  const [putAside, setPutAside] = useState(kit ?? { summed: false, parts: [blankPart()] });
  const set = (chosen: ProductType | 'kit') => {
    if (kit) setPutAside(kit);
    if (chosen !== 'kit') return form.set({ ...form.value, type: chosen, kit: null });
    form.set({ ...form.value, type: type === 'variable' ? type : 'simple', kit: putAside, schedule: null });
  };
  const value = kit ? 'kit' : type;
  return (
    <SelectField
      label="Type"
      hint={TYPE_HINTS[value]}
      options={[...TYPES, ['kit', 'Kit of other products']]}
      bind={{ value, set, error: form.at('type').error }}
    />
  );
}

function Selling({ form }: Part): ReactElement {
  const { id, type, prices, variations, kit } = form.value;
  const tiered = [prices, ...variations.map((each) => each.prices)].some(({ tiers }) => tiers.length > 0);
  return (
    <>
      <Card
        title="Inventory"
        about={
          kit
            ? 'A kit has no stock of its own. It is in stock while its required parts are.'
            : type === 'variable' && 'For variations that have no stock of their own.'
        }
      >
        {!kit && <StockFields bind={form.at('stock')} />}
        <Toggle label="Limit to one in each order" bind={form.at('soldIndividually')} />
        {id && !kit && <StockHistoryLink id={id} />}
      </Card>
      {!kit?.summed && (
        <Card title="Quantity discounts" about="A lower price for each unit when more are bought.">
          <TierFields bind={form.at('prices').at('tiers')} />
          {tiered && (
            <SelectField
              label="Units that count"
              options={[
                ['product', 'All of this product in the cart'],
                ['line', 'Each line of the cart by itself'],
              ]}
              bind={form.at('tiersCount')}
            />
          )}
        </Card>
      )}
    </>
  );
}
