import type { ReactElement } from 'react';
import type { OwnFont } from '~/core/lettering/model';
import { Badge, Quiet } from '../shell/layout';
import { type Gap, gapsOf } from './font-gaps';
import styles from './fonts.module.css';

/** Which alphabets a font has, and the characters that it lacks. */
export function FontCoverage({ font }: { font: OwnFont }): ReactElement {
  const gaps = gapsOf(font);
  return (
    <>
      <dl className={styles.coverage}>
        {gaps.map((gap) => (
          <div key={gap.name}>
            <dt>{gap.name}</dt>
            <dd>
              <Verdict gap={gap} />
            </dd>
          </div>
        ))}
      </dl>
      {gaps.some(({ capitals, small }) => capitals.length + small.length > 0) && (
        <Quiet>A shopper who types a character that it lacks is asked for another spelling.</Quiet>
      )}
    </>
  );
}

function Verdict({ gap: { capitals, small, lacksAllCapitals, lacksAllSmall } }: { gap: Gap }): ReactElement {
  if (capitals.length + small.length === 0) return <Badge tone="good">Complete</Badge>;
  if (lacksAllCapitals && lacksAllSmall) return <Badge tone="bad">None</Badge>;
  if (capitals.length === 0 && lacksAllSmall) return <Badge tone="waiting">Capitals only</Badge>;
  return (
    <>
      <Badge tone="waiting">Lacks</Badge> {[...capitals, ...(lacksAllSmall ? [] : small)].join(' ')}
      {lacksAllSmall && small.length > 0 && ' and all small letters'}
    </>
  );
}
