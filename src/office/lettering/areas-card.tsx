import type { ReactElement } from 'react';
import { PLAIN_AREA } from '~/core/lettering/editing';
import type { UsableField } from '~/core/lettering/fields';
import { type AreaInput, LETTERING_LIMITS } from '~/core/lettering/schema';
import { Button } from '~/ui/button';
import { type Bound, itemsOf } from '../forms/bound';
import { NumberField, SelectField, TextField } from '../forms/controls';
import { PictureField } from '../library/picture-field';
import { Buttons, Card, Quiet, Row } from '../shell/layout';
import { type Bench, fieldOptions } from './bench';
import styles from './editor.module.css';
import { LetterFields } from './letter-fields';
import { OtherSizes } from './other-sizes';
import { Pills } from './pills';

interface AreasCardProps {
  bind: Bound<AreaInput[]>;
  bench: Bench;
  chosen: number;
  onChoose(index: number): void;
}

/** Offered beside the product's fields. No input name has a space. */
const FIXED: UsableField[] = [
  { id: 'fixed text', label: 'Fixed text', uses: ['text'], options: [], sample: '', numeric: false },
  { id: 'fixed artwork', label: 'Fixed artwork', uses: ['artwork'], options: [], sample: '', numeric: false },
];

/** It looks like the last text on its side, stands under the last area, and has that one's scale. */
function newArea(field: UsableField, others: AreaInput[]): AreaInput {
  const { id, label, sample, uses } = field;
  const last = others.at(-1);
  const like = others.findLast(({ kind }) => kind === 'text') ?? PLAIN_AREA;
  const kind = uses.includes('artwork') ? 'artwork' : 'text';
  const [widthMm, heightMm] = kind === 'artwork' ? [90, 90] : /^\d+$/.test(sample) ? [300, 200] : [300, 60];
  const scale = (last ?? PLAIN_AREA).width / (last ?? PLAIN_AREA).widthMm;
  const width = Math.min(Math.max(Math.round(widthMm * scale), 2), 90);
  const y = last ? Math.min(Math.round(last.y) + 16, 90) : 32;
  const content = { fieldId: FIXED.includes(field) ? '' : id, fixedText: '', pictureId: null };
  // The outline of a big number would close up the letters of a name.
  const outlineMm = Math.min(like.outlineMm, Math.ceil((like.outlineMm * heightMm) / like.heightMm) || 0);
  const place = { width, x: 50, y, tilt: 0, arch: 0 };
  return { ...like, ...content, ...place, label, sample, kind, widthMm, heightMm, outlineMm, sizes: [] };
}

export function AreasCard({ bind, bench, chosen: wanted, onChoose }: AreasCardProps): ReactElement {
  const areas = bind.value;
  const chosen = Math.min(wanted, areas.length - 1);
  const printable = [...bench.fields, ...FIXED].filter(({ uses }) => uses.includes('text') || uses.includes('artwork'));
  const add = (id: string) => {
    const field = printable.find((each) => each.id === id);
    if (!field) return;
    bind.set([...areas, newArea(field, areas)]);
    onChoose(areas.length);
  };
  return (
    <Card
      title="On this side"
      actions={
        areas.length < LETTERING_LIMITS.areasOnSide && (
          <SelectField
            bare
            label="Add a print area"
            options={[['', 'Add a print area…'], ...printable.map(({ id, label }) => [id, label] as const)]}
            bind={{ value: '', set: add, error: bind.error }}
          />
        )
      }
    >
      {areas.length === 0 ? (
        <Quiet>
          Nothing is printed here yet. Add an area for each field that is, and for a fixed crest or sponsor.
        </Quiet>
      ) : (
        <>
          <Pills
            label="Print areas"
            items={itemsOf(bind).map((area) => ({ name: area.value.label, faulty: !!area.errorWithin() }))}
            chosen={chosen}
            onChoose={onChoose}
          />
          <AreaFields key={chosen} area={bind.at(chosen)} bench={bench} />
          <Buttons>
            <Button tone="outline" size="small" onClick={() => bind.set(areas.toSpliced(chosen, 1))}>
              Remove this area
            </Button>
          </Buttons>
        </>
      )}
    </Card>
  );
}

function AreaFields({ area, bench }: { area: Bound<AreaInput>; bench: Bench }): ReactElement {
  const { kind, fieldId } = area.value;
  return (
    <>
      <Row>
        {fieldId && (
          <SelectField label="Field" options={fieldOptions(bench.fields, kind, fieldId)} bind={area.at('fieldId')} />
        )}
        {!fieldId && kind === 'text' && <TextField label="Text to print" bind={area.at('fixedText')} />}
        <TextField label="Name on the job sheet" bind={area.at('label')} />
      </Row>
      {!fieldId && kind === 'artwork' && (
        <PictureField label="Artwork" hint="A PNG with a clear background prints best." bind={area.at('pictureId')} />
      )}
      <Row>
        <NumberField label="Real width" aside="mm" bind={area.at('widthMm')} />
        <NumberField label={kind === 'text' ? 'Letter height' : 'Real height'} aside="mm" bind={area.at('heightMm')} />
      </Row>
      <OtherSizes area={area} terms={bench.sizes} />
      {kind === 'text' && <LetterFields area={area} bench={bench} />}
      <h3 className={styles.heading}>On the picture</h3>
      <div className={styles.figures}>
        <NumberField label="Across" aside="%" bind={area.at('x')} />
        <NumberField label="Down" aside="%" bind={area.at('y')} />
        <NumberField label="Width" aside="%" bind={area.at('width')} />
        <NumberField label="Tilt" aside="°" bind={area.at('tilt')} />
      </div>
    </>
  );
}
