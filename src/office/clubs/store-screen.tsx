import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { RoundsFile } from '~/core/clubs/round';
import type { StoreFile } from '~/server/views/clubs/store-file';
import type { OrganiserFile } from '~/server/views/organiser/organiser-file';
import { buttonClass } from '~/ui/button';
import { organiser } from '../organiser/operations';
import { OrganiserCard } from '../organiser/organiser-card';
import { RegisterCard } from '../organiser/register-card';
import { ShareCard } from '../organiser/share-card';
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
  affairs: OrganiserFile;
}

export async function loadStoreScreen(id: number): Promise<StoreScreenData> {
  const [file, closings, affairs] = await Promise.all([
    stores.show({ id }),
    rounds.show({ storeId: id }),
    organiser.show({ storeId: id }),
  ]);
  return { file, closings, affairs };
}

export function StoreScreen({ data: { file, closings, affairs } }: { data: StoreScreenData }): ReactElement {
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
        {state !== 'draft' && <ShareCard file={affairs} />}
        <LinkCard file={file} />
        {state !== 'draft' && <OrganiserCard file={affairs} />}
        <RegisterCard file={affairs} />
        <SoldItemsCard items={file.items} />
      </Columns>
    </Page>
  );
}
