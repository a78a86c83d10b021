import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { addressSlug } from '~/core/catalog/address-slug';
import type { ProductEntries } from '~/core/catalog/editing';
import type { ProductEditing } from '~/server/views/catalog/product-form';
import { useSettings } from '~/storefront/shop-settings';
import { buttonClass } from '~/ui/button';
import type { Bound } from '../forms/bound';
import { ChipsField } from '../forms/chips-field';
import { LongTextField, NumberField, SelectField, TextField, Toggle } from '../forms/controls';
import { CategoriesField, ProductsField } from '../library/pickers';
import { Badge, Buttons, Card, Quiet } from '../shell/layout';
import styles from './catalog.module.css';
import { ProductDelivery } from './delivery-fields';
import { STATUSES } from './wording';

export function ProductAside({ form, data }: { form: Bound<ProductEntries>; data: ProductEditing }): ReactElement {
  const { id, type, name, slug } = form.value;
  const soldHere = type === 'simple' || type === 'variable';
  const { language } = useSettings();
  const address = addressSlug(slug, name, language);
  const moved = id !== null && address !== data.entries.slug;
  return (
    <>
      <Card title="In the shop">
        <SelectField
          label="Status"
          hint={form.value.status !== 'published' && 'Shoppers cannot see or buy it.'}
          options={STATUSES}
          bind={form.at('status')}
        />
        <SelectField
          label="Listed in"
          options={[
            ['visible', 'Shop and search'],
            ['catalog', 'Shop only'],
            ['search', 'Search only'],
            ['hidden', 'Neither: only by its link'],
          ]}
          bind={form.at('visibility')}
        />
        <div>
          <Toggle label="Featured" bind={form.at('featured')} />
          <Toggle label="Allow reviews" bind={form.at('reviewsAllowed')} />
        </div>
        <TextField
          label="Web address"
          placeholder={addressSlug('', name, language)}
          hint={`/product/${address || '…'}/${moved ? ' The old address will lead here.' : ''}`}
          bind={form.at('slug')}
        />
      </Card>
      {data.partOf.length > 0 && (
        <Card
          title="Part of"
          about="These kits draw on its stock, fields and print areas, and only while it is published."
        >
          {data.partOf.map((kit) => (
            <Link key={kit.id} to={`/products/${kit.id}`}>
              {kit.name}
            </Link>
          ))}
        </Card>
      )}
      {soldHere && <FieldSets id={id} sets={data.fieldSets} isKit={!!form.value.kit} />}
      <Card title="Organise">
        <CategoriesField label="Categories" ordered bind={form.at('categoryIds')} />
        <ChipsField
          label="Tags"
          prompt="Add a tag"
          bind={{ ...form.at('tags'), error: form.at('tags').errorWithin() }}
        />
        <TextField label="SKU" hint="Your own code for it." bind={form.at('sku')} />
        <NumberField label="Place in lists" hint="Lower numbers come first." bind={form.at('position')} />
      </Card>
      {soldHere && (
        <Card title="Delivery and tax">
          {form.value.kit ? (
            <Quiet>Each garment is weighed and taxed as its own product.</Quiet>
          ) : (
            <ProductDelivery form={form} taxClasses={data.taxClasses} />
          )}
          <TextField label="Dimensions" placeholder="30 × 20 × 5 cm" bind={form.at('dimensions')} />
          <NumberField
            label="Working days to dispatch"
            optional
            placeholder={`${data.shopLeadDays}, as for the shop`}
            bind={form.at('leadDays')}
          />
          <Toggle
            label="The customer approves a proof"
            hint="Once personalised, it is not made until they have."
            bind={form.at('needsApproval')}
          />
          <LongTextField label="Note after purchase" rows={2} bind={form.at('purchaseNote')} />
        </Card>
      )}
      <Card title="Suggest with it">
        <ProductsField
          label="Upsells"
          hint="Better or dearer choices in its place."
          ordered
          except={id ?? undefined}
          bind={form.at('links').at('upsell')}
        />
        <ProductsField
          label="Cross-sells"
          hint="Things that go with it."
          ordered
          except={id ?? undefined}
          bind={form.at('links').at('cross-sell')}
        />
      </Card>
    </>
  );
}

interface FieldSetsProps {
  id: number | null;
  sets: ProductEditing['fieldSets'];
  isKit: boolean;
}

function FieldSets({ id, sets, isKit }: FieldSetsProps): ReactElement {
  return (
    <Card title="Personalisation" about="What shoppers fill in, such as a name, a number or a crest.">
      {sets.map((set) => (
        <div key={set.id} className={styles.set}>
          <Link to={`/fields/${set.id}`}>{set.name}</Link>
          <Quiet>{set.labels.join(', ')}</Quiet>
          {set.category && <Badge>From {set.category}</Badge>}
        </div>
      ))}
      {isKit && <Quiet>The fields and print areas of its parts apply too.</Quiet>}
      {id ? (
        <Buttons>
          <Link to={`/fields/new?product=${id}`} className={buttonClass({ tone: 'outline', size: 'small' })}>
            Add fields
          </Link>
          {!isKit && (
            <Link to={`/products/${id}/lettering`} className={buttonClass({ tone: 'outline', size: 'small' })}>
              Print areas
            </Link>
          )}
        </Buttons>
      ) : (
        <Quiet>Save the product first, and then add its fields here.</Quiet>
      )}
    </Card>
  );
}
