import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { FieldSet } from '~/core/fields/combine';
import { fieldTitle, type SetEntries } from '~/core/fields/editing';
import type { FieldKind, Override } from '~/core/fields/model';
import { Alert } from '~/ui/alert';
import type { Bound } from '../forms/bound';
import { type Binding, NumberField, SelectField, TextField } from '../forms/controls';
import { CategoriesField, ProductsField } from '../library/pickers';
import { Card, Row } from '../shell/layout';
import { Fold } from './fold';
import { FormulaField } from './formula-field';
import { shareInput } from './naming';
import { choicesOf, firstFew, KIND_NAMES } from './wording';
import { orEmpty, useWorkbench } from './workbench';

const KIND_HINTS: Record<FieldKind, string> = {
  A: 'The same on all pieces, like a crest.',
  B: 'Can differ by piece, like a name.',
};

const OVERRIDES: Record<Override | '', string> = {
  '': 'Add to the product’s price',
  maximum: 'Replace the price when they come to more than it',
  'above-zero': 'Replace the price when they cost anything',
  fully: 'Always replace the price',
};

export function DetailsCard({ name, set }: { name: Binding<string>; set: Bound<FieldSet> }): ReactElement {
  const { kind, override, quantityFormula, conUnit, taxpu } = set.value;
  const isPlain = !override && quantityFormula === null && conUnit === 1 && taxpu === 1;
  return (
    <Card title="Details">
      <Row>
        <TextField label="Name of the set" hint="Shoppers do not see it." bind={name} />
        <SelectField label="Kind" hint={KIND_HINTS[kind]} options={choicesOf(KIND_NAMES)} bind={set.at('kind')} />
      </Row>
      <Fold
        title="Price and quantity"
        gist={isPlain ? 'As usual' : override ? 'Options can replace the price' : 'Changed by this set'}
        parts={[set.at('quantityFormula'), set.at('conUnit'), set.at('taxpu')]}
      >
        <SelectField<Override | ''>
          label="The options’ prices"
          hint="Nothing here applies where the set is attached to single variations."
          options={choicesOf(OVERRIDES)}
          bind={{ value: override ?? '', set: (next) => set.at('override').set(next || null), error: undefined }}
        />
        <FormulaField
          label="Work out the quantity"
          hint="Leave it empty to let the shopper choose the quantity."
          owner={null}
          bind={orEmpty(set.at('quantityFormula'))}
        />
        <Row>
          <NumberField
            label="Multiply the product’s price by"
            hint="12 sells it by the dozen."
            bind={set.at('conUnit')}
          />
          <NumberField
            label="Multiply the summary by"
            hint="1.2 shows it with 20% tax. It is never charged."
            bind={set.at('taxpu')}
          />
        </Row>
      </Fold>
    </Card>
  );
}

export function PlacesCard({ form }: { form: Bound<SetEntries> }): ReactElement {
  const { itemIds, categoryIds } = form.value;
  return (
    <Card
      title="Shown on"
      about={itemIds.length + categoryIds.length === 0 && 'Shoppers see nothing of it until you choose where.'}
    >
      <ProductsField label="Products and variations" variations bind={form.at('itemIds')} />
      <CategoriesField label="Categories" hint="With every category inside them." bind={form.at('categoryIds')} />
    </Card>
  );
}

/** Warns of input names that another set on one of the same products has too. */
export function Clashes({ id }: { id: number | null }): ReactElement {
  const { set, around } = useWorkbench();
  const warnings = around?.neighbours.map((other) => {
    const shared = set.fields.filter((field) => other.fields.some((each) => shareInput(field, each)));
    if (shared.length === 0) return null;
    return (
      <Alert key={other.id} tone="info">
        On {other.product}, the set <Link to={`/fields/${other.id}`}>{other.name}</Link> uses the same input name as{' '}
        {firstFew(shared.map(fieldTitle))}. Shoppers get only {id !== null && id < other.id ? 'this' : 'that'} set’s
        field, as it is the older. To have both, change the name under “Place and name”.
      </Alert>
    );
  });
  return <>{warnings}</>;
}
