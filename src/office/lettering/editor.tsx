import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import { productPath } from '~/core/catalog/paths';
import type { Garment } from '~/core/lettering/model';
import { LETTERING_LIMITS, type LetteringInput } from '~/core/lettering/schema';
import type { LetteringEditing } from '~/server/views/catalog/lettering-form';
import { Button, buttonClass } from '~/ui/button';
import { EmptyState } from '~/ui/empty-state';
import { type Bound, itemsOf } from '../forms/bound';
import { SelectField } from '../forms/controls';
import { Form } from '../forms/form';
import { Card, Page, Row, Stack } from '../shell/layout';
import { AreasCard } from './areas-card';
import { type Bench, fieldOptions, orNone } from './bench';
import { Canvas } from './canvas';
import styles from './editor.module.css';
import { GarmentPicker } from './garment-picker';
import { lettering } from './operations';
import { Pills } from './pills';
import { SideCard } from './side-card';

const SIDE_NAMES = ['Front', 'Back', 'Left', 'Right', 'Top', 'Inside'];

export function LetteringEditor({ data }: { data: LetteringEditing }): ReactElement {
  const { product, entries, version } = data;
  return (
    <Page
      title="Print areas"
      width="full"
      back={{ to: `/products/${product.id}`, label: product.name }}
      actions={
        product.status === 'published' && (
          <a href={productPath(product)} target="_blank" rel="noopener" className={buttonClass({ tone: 'outline' })}>
            View in shop
          </a>
        )
      }
    >
      <Form
        initial={{ ...entries, version }}
        save={(value) => lettering.save({ ...value, id: product.id })}
        done="Print areas saved."
      >
        {(form) => <Workbench form={form as Bound<LetteringInput>} data={data} />}
      </Form>
    </Page>
  );
}

function Workbench({ form, data }: { form: Bound<LetteringInput>; data: LetteringEditing }): ReactElement {
  const { fields, fonts, attributes, variations, pictureIds } = data;
  const { sides, colorAttribute, sizeAttribute, designFieldId } = form.value;
  const [wantedSide, setSide] = useState(0);
  const [areaAt, setArea] = useState(0);
  const [wanted, setGarment] = useState<Garment>({ color: null, design: null });
  const sideAt = Math.min(wantedSide, sides.length - 1);

  const colors = attributes.find(({ key }) => key === colorAttribute)?.terms ?? [];
  const designs = fields.find(({ id }) => id === designFieldId)?.options ?? [];
  const garment = {
    color: (colors.find(({ value }) => value === wanted.color) ?? colors[0])?.value ?? null,
    design: designs.find((label) => label === wanted.design) ?? designs[0] ?? null,
  };
  const sizes = attributes.find(({ key }) => key === sizeAttribute)?.terms ?? [];
  const bench: Bench = {
    fields,
    fonts,
    colorAttribute,
    colors,
    sizes,
    garment,
    pictureIds,
    product: { attributes, variations },
  };

  const showSide = (index: number) => {
    setSide(index);
    setArea(0);
  };
  const addSide = () => {
    const name = SIDE_NAMES.find((each) => !sides.some((side) => side.name === each)) ?? '';
    // Nothing says which side or colour any other picture shows, so the owner chooses.
    const pictureId = sides.length === 0 && colors.length < 2 ? (pictureIds[0] ?? 0) : 0;
    form.at('sides').set([...sides, { name, pictureId, variants: [], areas: [] }]);
    showSide(sides.length);
  };

  if (sides.length === 0) {
    const printable = fields.some(({ uses }) => uses.includes('text') || uses.includes('artwork'));
    return (
      <EmptyState
        icon="shirt"
        title="Show shoppers their own lettering"
        text={
          printable
            ? 'Pick a picture of the blank product, and drag the name, number and crest into place.'
            : 'A fixed crest or sponsor needs nothing more. For a shopper’s own name or artwork, the product needs a text or file field first.'
        }
      >
        <Button onClick={addSide}>Start with the front</Button>
        {!printable && (
          <Link to={`/fields/new?product=${data.product.id}`} className={buttonClass({ tone: 'outline' })}>
            Add fields
          </Link>
        )}
      </EmptyState>
    );
  }
  const side = form.at('sides').at(sideAt);
  const designOptions = fieldOptions(fields, 'design', designFieldId);
  return (
    <div className={styles.bench}>
      <div className={styles.easel}>
        <div className={styles.bar}>
          <Pills
            label="Sides"
            items={itemsOf(form.at('sides')).map((each) => ({ name: each.value.name, faulty: !!each.errorWithin() }))}
            chosen={sideAt}
            onChoose={showSide}
          />
          {sides.length < LETTERING_LIMITS.sides && (
            <Button tone="link" onClick={addSide}>
              Add a side
            </Button>
          )}
          <GarmentPicker {...{ colors, designs, garment }} onChange={setGarment} />
        </div>
        <Canvas entries={form.value} side={side} bench={bench} chosen={areaAt} onChoose={setArea} />
      </div>
      <Stack>
        <AreasCard bind={side.at('areas')} bench={bench} chosen={areaAt} onChoose={setArea} />
        <SideCard side={side} bench={bench} onRemove={() => form.at('sides').set(sides.toSpliced(sideAt, 1))} />
        {attributes.length + designOptions.length > 0 && (
          <Card title="What changes its looks" about="Each colour and design can have a picture of its own.">
            <Row>
              <SelectField
                label="Garment colour"
                options={[['', 'Only one'], ...attributes.map(({ key, name }) => [key, name] as const)]}
                bind={orNone(form.at('colorAttribute'))}
              />
              <SelectField
                label="Design"
                options={[['', 'Only one'], ...designOptions]}
                bind={orNone(form.at('designFieldId'))}
              />
            </Row>
            <SelectField
              label="Garment size"
              hint="An area can have another real size for some of these."
              options={[['', 'Only one'], ...attributes.map(({ key, name }) => [key, name] as const)]}
              bind={orNone(form.at('sizeAttribute'))}
            />
          </Card>
        )}
      </Stack>
    </div>
  );
}
