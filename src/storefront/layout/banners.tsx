import type { ReactElement } from 'react';
import { siteText } from '~/core/text/site';
import { SESSION_MARK_COOKIE } from '~/protocol/session';
import { IconButton } from '~/ui/button';
import { useText } from '../shop-settings';
import styles from './banners.module.css';

export const BANNER_COOKIE = 'coming_soon_banner=hidden';
const YEAR_SECONDS = 365 * 24 * 60 * 60;

const noticeCookie = (id: string) => `store_notice${id}=hidden`;

export function rememberDismissal(cookie: string): void {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API exists only over https
  document.cookie = `${cookie}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

/**
 * A cached page is the same for everyone, so this script marks what was dismissed before anything is drawn.
 * With a session the banner also waits, until it is known whether the account has dismissed it.
 */
export function dismissalScript(noticeId: string | undefined, comingSoon: boolean): string {
  const mark = (cookie: string, name: string) =>
    `if(document.cookie.includes("${cookie}"))document.documentElement.dataset.${name}="";`;
  const banner = mark(BANNER_COOKIE, 'bannerDismissed') + mark(`${SESSION_MARK_COOKIE}=`, 'bannerWaits');
  return (noticeId ? mark(noticeCookie(noticeId), 'noticeDismissed') : '') + (comingSoon ? banner : '');
}

export function StoreNotice({ id, text }: { id: string; text: string }): ReactElement {
  const say = useText(siteText);
  const dismiss = () => {
    rememberDismissal(noticeCookie(id));
    document.documentElement.dataset.noticeDismissed = '';
    document.querySelector<HTMLElement>('header a')?.focus({ preventScroll: true });
  };
  return (
    <aside className={styles.notice} aria-label={say('storeNotice')}>
      <p>{text}</p>
      <IconButton icon="close" label={say('dismiss')} className="needs-script" onClick={dismiss} />
    </aside>
  );
}

/** It cannot be dismissed, as nobody should take the demo for a real shop. */
export function DemoNotice(): ReactElement {
  const say = useText(siteText);
  return (
    <aside className={styles.demo} aria-label={say('demoTitle')}>
      <strong>{say('demoTitle')}</strong> {say('demo')}
    </aside>
  );
}
