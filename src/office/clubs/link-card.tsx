import type { ReactElement } from 'react';
import type { StoreFile } from '~/server/views/clubs/store-file';
import { buttonClass } from '~/ui/button';
import { CopyField } from '~/ui/copy-field';
import { DownloadLink } from '../shell/download-link';
import { Card } from '../shell/layout';
import styles from './clubs.module.css';
import { handouts } from './operations';

const COPY = { copy: 'Copy', copied: 'Copied', selected: 'Selected' };

export function LinkCard({ file: { store, state, link, qr } }: { file: StoreFile }): ReactElement {
  const { id } = store;
  const downloads = [
    ['Flyer, A4', handouts.flyer.url({ id, size: 'a4' })],
    ['Flyer, Letter', handouts.flyer.url({ id, size: 'letter' })],
    ['QR code', handouts.qr.url({ id })],
  ] as const;
  return (
    <Card title="For the parents" about={state === 'draft' && 'The link and the code work once it is published.'}>
      <CopyField label="Store link" text={link} words={COPY} />
      {store.passcode && <CopyField label="Passcode" text={store.passcode} words={COPY} />}
      <div className={styles.handouts}>
        <svg
          role="img"
          aria-label="QR code of the store’s link"
          viewBox={`0 0 ${qr.size} ${qr.size}`}
          shapeRendering="crispEdges"
        >
          <path d={qr.path} />
        </svg>
        <div>
          {downloads.map(([words, href]) => (
            <DownloadLink key={words} href={href} className={buttonClass({ tone: 'outline', size: 'small' })}>
              {words}
            </DownloadLink>
          ))}
        </div>
      </div>
    </Card>
  );
}
