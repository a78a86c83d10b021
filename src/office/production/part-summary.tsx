import type { ReactElement } from 'react';
import { fontName } from '~/core/lettering/fonts';
import type { JobPart } from '~/core/production/garments';
import { printSizes } from '~/core/production/print-sizes';
import { sidesOf } from '~/core/production/proofs';
import { Proof } from '~/storefront/lettering/proof';
import { SharedAnswers } from '../orders/answers';
import { PrintFaults } from '../orders/print-faults';
import styles from './job.module.css';

/** What a product's garments have in common: the shared answers, the artwork, and where each print goes. */
export function PartSummary({ part }: { part: JobPart }): ReactElement {
  const { group, garments } = part;
  const proofs = garments.map((garment) => sidesOf(group, garment));
  const printsOf = (sides: (typeof proofs)[number]) => sides.flatMap(({ prints }) => prints);
  const [fullest = []] = proofs.sort((a, b) => printsOf(b).length - printsOf(a).length);
  const areas = printSizes(part);
  return (
    <>
      <PrintFaults group={group} />
      <div className={styles.summary}>
        <div>
          <SharedAnswers answers={group.answers} />
          {areas.length > 0 && (
            <ul className={styles.areas} aria-label="Print sizes">
              {areas.map(({ name, area: { kind, font, widthMm, heightMm, x, y } }) => (
                <li key={`${name} ${x} ${y}`}>
                  <span>{name}</span>
                  {kind === 'text'
                    ? `${heightMm} mm high, up to ${widthMm} wide, in ${fontName(font, group.lettering)}`
                    : `Within ${widthMm} × ${heightMm} mm`}
                </li>
              ))}
            </ul>
          )}
        </div>
        {areas.length > 0 && (
          <div className={styles.sides}>
            {fullest.map((side) => (
              <Proof key={side.name} side={side} sizes="240px" eager />
            ))}
          </div>
        )}
      </div>
    </>
  );
}
