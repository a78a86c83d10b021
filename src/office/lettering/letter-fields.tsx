import type { ReactElement } from 'react';
import { fontShortfall } from '~/core/lettering/font-shortfall';
import type { Ink } from '~/core/lettering/model';
import type { AreaInput } from '~/core/lettering/schema';
import { Alert } from '~/ui/alert';
import type { Bound } from '../forms/bound';
import { NumberField, SelectField, TextField, Toggle } from '../forms/controls';
import { ColorField } from '../settings/small-fields';
import { Row } from '../shell/layout';
import { type Bench, fieldOptions, orNone } from './bench';
import styles from './editor.module.css';
import { FontField } from './font-field';

/** How a text area's letters look. */
export function LetterFields({ area, bench }: { area: Bound<AreaInput>; bench: Bench }): ReactElement {
  const { ink, colorInks, inkFieldId } = area.value;
  const shown = bench.colors.find(({ value }) => value === bench.garment.color);
  const ownAt = colorInks.findIndex(({ color }) => color === shown?.value);
  const edited = ownAt < 0 ? area.at('ink') : (area.at('colorInks').at(ownAt) as Bound<Ink>);
  const setOwn = (own: boolean) =>
    area
      .at('colorInks')
      .set(own ? [...colorInks, { ...ink, color: shown?.value ?? '' }] : colorInks.toSpliced(ownAt, 1));
  const inkFields = fieldOptions(bench.fields, 'ink', inkFieldId);
  const font = bench.fonts.find(({ id }) => id === area.value.font);
  const field = bench.fields.find(({ id }) => id === area.value.fieldId);
  const shortfall = font && field && fontShortfall(font, area.value, field);

  return (
    <>
      <h3 className={styles.heading}>Letters</h3>
      <Row>
        <FontField bind={area.at('font')} fonts={bench.fonts} capitals={area.value.capitals} />
        {area.value.fieldId && <TextField label="Sample text" bind={area.at('sample')} />}
      </Row>
      {shortfall && (
        <Alert tone="error" role="status">
          {shortfall}
        </Alert>
      )}
      <div className={styles.figures}>
        <NumberField label="Arch" aside="%" bind={area.at('arch')} />
        <NumberField label="Spacing" aside="%" bind={area.at('spacing')} />
        <NumberField label="Outline" aside="mm" bind={area.at('outlineMm')} />
      </div>
      <Toggle label="Print in capitals" bind={area.at('capitals')} />
      <h3 className={styles.heading}>Colours</h3>
      {shown && (
        <Toggle
          label={`${shown.name} garments have colours of their own`}
          bind={{ value: ownAt >= 0, set: setOwn, error: ownAt < 0 ? area.at('colorInks').errorWithin() : undefined }}
        />
      )}
      <Row>
        <ColorField label="Fill colour" bind={edited.at('fill')} />
        <ColorField label="Outline colour" bind={edited.at('outline')} />
      </Row>
      {inkFields.length > 0 && (
        <SelectField
          label="The shopper chooses the fill in"
          options={[['', 'No field'], ...inkFields]}
          bind={orNone(area.at('inkFieldId'))}
        />
      )}
    </>
  );
}
