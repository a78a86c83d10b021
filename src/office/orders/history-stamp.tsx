import type { ReactElement } from 'react';
import { Quiet } from '../shell/layout';
import { useDate } from '../shell/session';
import { actorName } from './history-entries';

export function HistoryStamp({ at, actor }: { at: number; actor: string }): ReactElement {
  const date = useDate();
  return (
    <Quiet>
      {date(at, true)}
      <br />
      {actorName(actor)}
    </Quiet>
  );
}
