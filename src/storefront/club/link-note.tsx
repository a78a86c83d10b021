import type { ReactElement } from 'react';
import { clubPageText } from '~/core/text/club-pages';
import { Alert } from '~/ui/alert';
import { useText } from '../shop-settings';
import type { StoreVisit } from './load-store';

/** Says whose private link was followed, or that it has stopped working. */
export function LinkNote({ visit: { linkedName, hasLostLink, front } }: { visit: StoreVisit }): ReactElement | null {
  const say = useText(clubPageText);
  if (front.state !== 'open' || !(linkedName || hasLostLink)) return null;
  return <Alert tone="info">{linkedName ? say('linkFor', { name: linkedName }) : say('lostLink')}</Alert>;
}
