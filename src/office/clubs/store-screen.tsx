import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { RoundsFile } from '~/core/clubs/round';
import type { StoreFile } from '~/server/views/clubs/store-file';
import { buttonClass } from '~/ui/button';
import { Columns, Page } from '../shell/layout';
import { rounds } from '../store-orders/operations';
import { RoundsCard } from '../store-orders/rounds-card';
import { LinkCard } from './link-card';
import { stores } from './operations';
import { SoldItemsCard } from './sold-items-card';
import { StateCard } from './state-card';
import { StoreBadge } from './states';
import { TermsCard } from './terms-card';

interface StoreScreenData {
  file: StoreFile;
  closings: RoundsFile;
}

export async function loadStoreScreen(id: number): Promise<StoreScreenData> {
  const [file, closings] = await Promise.all([stores.show({ id }), rounds.show({ storeId: id })]);
  return { file, closings };
}

export function StoreScreen({ data: { file, closings } }: { data: StoreScreenData }): ReactElement {
  const { store, state, link } = file;
  const isPreview = state === 'draft' || state === 'upcoming';
  const outline = buttonClass({ tone: 'outline' });
  return (
    <Page
      title={store.title}
      status={<StoreBadge state={state} />}
      back={{ to: '/stores', label: 'Club stores' }}
      actions={
        <>
          <a
            href={isPreview ? `${link}?preview=${store.previewKey}` : link}
            target="_blank"
            rel="noreferrer"
            className={outline}
          >
            {isPreview ? 'Preview' : 'View store'}
          </a>
          <Link to={`/stores/${store.id}/edit`} className={outline}>
            Edit
          </Link>
        </>
      }
    >
      <Columns aside={<TermsCard file={file} />}>
        <StateCard file={file} />
        {state !== 'draft' && <RoundsCard storeId={store.id} file={closings} />}
        <LinkCard file={file} />
        <SoldItemsCard items={file.items} />
      </Columns>
    </Page>
  );
}
