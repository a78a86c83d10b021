import { type ReactElement, useEffect, useState } from 'react';
import { siteText } from '~/core/text/site';
import { BANNER_CALL, type BannerAnswer, bannerDismissal } from '~/protocol/account';
import { IconButton } from '~/ui/button';
import { useText } from '../shop-settings';
import { post, useVisitor, visitorChanged } from '../visitor';
import { BANNER_COOKIE, rememberDismissal } from './banners';
import styles from './banners.module.css';
import { focusMain } from './page-change';

export default function ComingSoonBanner(): ReactElement | null {
  const say = useText(siteText);
  const visitor = useVisitor();
  const [dismissed, setDismissed] = useState(false);

  useEffect(() => {
    if (visitor) delete document.documentElement.dataset.bannerWaits;
  }, [visitor]);

  const dismiss = async () => {
    if (!visitor?.identity || !(await dismissOnAccount())) rememberDismissal(BANNER_COOKIE);
    setDismissed(true);
    focusMain();
  };

  if (dismissed || visitor?.identity?.bannerDismissed) return null;
  return (
    <aside className={styles.banner} aria-label={say('comingSoonTitle')}>
      <p>
        <strong>{say('comingSoonTitle')}</strong> {say('comingSoon')}
      </p>
      <IconButton icon="close" label={say('dismiss')} className="needs-script" onClick={dismiss} />
    </aside>
  );
}

async function dismissOnAccount(): Promise<boolean> {
  const answer = await post<BannerAnswer>(BANNER_CALL, bannerDismissal()).catch(() => null);
  if (answer) visitorChanged({ identity: answer.view });
  return answer !== null;
}
