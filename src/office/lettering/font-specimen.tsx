import { type ReactElement, useState } from 'react';
import { PLAIN_AREA } from '~/core/lettering/editing';
import { outsideRanges } from '~/core/lettering/fonts';
import { setText } from '~/core/lettering/layout';
import type { OwnFont } from '~/core/lettering/model';
import { useTypefaces } from '~/storefront/lettering/use-typefaces';
import { TextField } from '../forms/controls';
import styles from './fonts.module.css';

const SAMPLES = ['JORDAN 23', 'JORDAN', '0123456789', 'ΑΒΓΔ', 'АБВГ'];

/** A line in the font, drawn as it would be cut, which the owner can change. */
export function FontSpecimen({ font }: { font: OwnFont }): ReactElement {
  const [typed, setTyped] = useState(SAMPLES.find((each) => outsideRanges(each, font.ranges).length === 0) ?? '');
  const text = typed.slice(0, 60).normalize();
  const area = { ...PLAIN_AREA, font: font.id, widthMm: 600, heightMm: 60, outlineMm: 0 };
  const print = { kind: 'text', text, area, otherwise: null, ink: area.ink } as const;
  const typeface = useTypefaces([print]).typefaceFor(print);
  const outlines = typeface && setText(text, area, typeface);
  const lacked = outsideRanges(text, font.ranges);
  const error = lacked.length > 0 ? `It has no ${lacked.join(' ')}.` : undefined;
  return (
    <>
      <svg role="img" aria-label={`${text} in ${font.name}`} className={styles.specimen} viewBox="-320 -60 640 120">
        <path d={outlines?.d} />
        <path d={outlines?.gaps} className={styles.gaps} />
      </svg>
      <TextField label="Try a name" bind={{ value: typed, set: setTyped, error }} />
    </>
  );
}
