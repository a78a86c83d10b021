import { type MouseEvent, type ReactElement, useState } from 'react';
import { useSearchParams } from 'react-router';
import { type LetteredGroup, type UnitProof, unitProofs } from '~/core/lettering/proof';
import { letteringText } from '~/core/text/lettering';
import { PROOFS_PAGE_PARAM } from '~/protocol/lettering';
import { ORDER_KEY_PARAM } from '~/protocol/uploads';
import { Alert } from '~/ui/alert';
import { Icon } from '~/ui/icon';
import { useText } from '../shop-settings';
import { CloseUp } from './close-up';
import { Proof } from './proof';
import styles from './proofs.module.css';

/** A team of any size costs the page no more than this many garments. */
const PAGE_SIZE = 6;

interface ProofsProps {
  group: LetteredGroup & { name: string; warnings?: string[] };
  warnings?: string[] | undefined;
  /** Whether to say which product it is, as for the several of one kit. */
  named?: boolean;
}

const printedSides = ({ sides }: UnitProof) => sides.filter(({ prints }) => prints.length > 0);

/** What is printed on each of a group's garments, a page at a time. */
export function Proofs({ group, warnings = group.warnings, named }: ProofsProps): ReactElement | null {
  const say = useText(letteringText);
  const [query] = useSearchParams();
  const [wanted, setWanted] = useState(Math.trunc(Number(query.get(PROOFS_PAGE_PARAM))) || 1);
  const all = unitProofs(group);
  const proofs = all.filter((proof) => printedSides(proof).length > 0);
  if (proofs.length === 0) return null;

  const pages = Math.ceil(proofs.length / PAGE_SIZE);
  const page = Math.min(Math.max(wanted, 1), pages);
  const first = (page - 1) * PAGE_SIZE;
  const shown = proofs.slice(first, first + PAGE_SIZE);
  const isPartial = Boolean(group.credited?.length);
  const few = proofs.length <= 2;
  const pageButton = (icon: 'previous' | 'next', to: number) => {
    const href = `?${new URLSearchParams({ ...Object.fromEntries(query), [PROOFS_PAGE_PARAM]: String(to) })}`;
    const onClick = (event: MouseEvent) => {
      event.preventDefault();
      setWanted(to);
    };
    return (
      <a href={href} rel="nofollow" aria-label={say(`${icon}Proofs`)} onClick={onClick}>
        <Icon name={icon} />
      </a>
    );
  };

  return (
    <figure className={styles.proofs} aria-label={say('proofOf', { name: group.name })}>
      <figcaption className={styles.head}>
        <span className="eyebrow">{named ? say('proofOf', { name: group.name }) : say('proof')}</span>
        {pages > 1 && (
          <>
            <span aria-live="polite">
              {say('proofRange', { first: first + 1, last: first + shown.length, total: proofs.length })}
            </span>
            {pageButton('previous', page > 1 ? page - 1 : pages)}
            {pageButton('next', page < pages ? page + 1 : 1)}
          </>
        )}
      </figcaption>
      {warnings && warnings.length > 0 && (
        <Alert tone="info">
          {warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
        </Alert>
      )}
      <ul className={styles.garments} data-few={few || undefined}>
        {shown.map((proof) => (
          <li key={proof.unit}>
            {printedSides(proof).map((side) => (
              <CloseUp key={side.name} side={side}>
                <Proof side={side} sizes={few ? '280px' : '160px'} orderKey={query.get(ORDER_KEY_PARAM)} />
              </CloseUp>
            ))}
            {(all.length > 1 || isPartial) && (
              <p>
                {say(proof.count > 1 ? 'units' : 'unit', { number: proof.unit, last: proof.unit + proof.count - 1 })}
              </p>
            )}
          </li>
        ))}
      </ul>
    </figure>
  );
}
