import { useRouteLoaderData } from 'react-router';
import type { FrameContent } from '~/core/content/frame';
import type { Notice } from '~/core/notices/notice';
import type { PublicSettings } from '~/core/settings/schema';

/** What every page is given. */
export interface Site extends FrameContent {
  settings: PublicSettings;
  /** The addresses of the fonts that the first screen is set in. */
  fonts: string[];
  /** Only on an address with `?notice=`, which is never cached. */
  notice: Notice | null;
}

/** The visitor's notice, if it is meant for this place on the page. */
export function useNotice(place?: string): Notice | null {
  const notice = useRouteLoaderData<Site>('root')?.notice;
  return notice && notice.place === place ? notice : null;
}

/** Whether the shop has written its size chart, so that a link to the page leads somewhere. */
export function useHasPage(slug: string): boolean {
  return useRouteLoaderData<Site>('root')?.linkedPages.includes(slug) ?? false;
}
