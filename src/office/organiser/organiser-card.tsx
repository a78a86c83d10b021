import type { ReactElement } from 'react';
import { organiserPath } from '~/core/clubs/organiser';
import type { OrganiserFile } from '~/server/views/organiser/organiser-file';
import { buttonClass } from '~/ui/button';
import { CopyField } from '../settings/copy-field';
import { Action } from '../shell/action';
import { Buttons, Card } from '../shell/layout';
import { organiser } from './operations';

export function OrganiserCard({ file: { storeId, key } }: { file: OrganiserFile }): ReactElement {
  const path = organiserPath(key, { store: storeId });
  return (
    <Card
      title="The organiser"
      about="Their page shows who has ordered and what the club has earned, and nothing of any parent."
    >
      <CopyField label="Organiser’s link" text={new URL(path, location.origin).href} hint="Send it only to the club." />
      <Buttons>
        <a href={path} target="_blank" rel="noreferrer" className={buttonClass({ tone: 'outline', size: 'small' })}>
          Open their page
        </a>
        <Action
          tone="link"
          run={() => organiser.renewLink({ storeId, key })}
          confirm="The present link stops working, for all the club’s stores. Players’ links stay as they are."
          done="The organiser has a new link."
        >
          Renew the link
        </Action>
      </Buttons>
    </Card>
  );
}
