import type { CSSProperties, ReactElement } from 'react';
import { pictureSrcSet, pictureUrl } from '~/core/catalog/picture';
import { clubTokens } from '~/core/clubs/look';
import type { StoreSign } from '~/core/clubs/store-front';
import styles from './club.module.css';

export function clubStyle({ colors }: StoreSign): CSSProperties {
  return clubTokens(colors) as CSSProperties;
}

/** On white, so that any crest shows on any colour. A club without one gets its initials. The name stands beside it. */
export function Crest({ sign, size, lazy }: { sign: StoreSign; size: number; lazy?: boolean }): ReactElement {
  const { crest, clubName } = sign;
  const initials = [...clubName.matchAll(/(?<=^|\s)[\p{L}\p{N}]/gu)].slice(0, 2).join('');
  return (
    <span className={styles.crest} aria-hidden>
      {crest ? (
        <img
          alt=""
          loading={lazy ? 'lazy' : undefined}
          sizes={`${size}px`}
          srcSet={pictureSrcSet(crest)}
          src={pictureUrl(crest, size)}
        />
      ) : (
        <b>{initials}</b>
      )}
    </span>
  );
}
