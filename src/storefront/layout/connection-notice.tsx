import { type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { createPath, useLocation, useNavigate, useNavigation } from 'react-router';
import { siteText } from '~/core/text/site';
import { Alert } from '~/ui/alert';
import { Button, IconButton } from '~/ui/button';
import { useText } from '../shop-settings';
import { endWaiting, leaveFor, stopLeaving, useScriptLost, useStalled } from './connection';
import styles from './connection-notice.module.css';

/** Says that the shop could not be reached, over the page that stays. */
export function ConnectionNotice(): ReactElement | false {
  const here = useLocation();
  const { pathname } = here;
  const navigate = useNavigate();
  const next = useNavigation().location;
  const scriptLost = useScriptLost();
  useEffect(() => {
    if (scriptLost && next && next.pathname !== pathname) leaveFor(createPath(next));
    // Not on the first run, since a form may have been sent while React was taking over.
    return stopLeaving;
  }, [scriptLost, next, pathname]);

  // Tells the step that calls off a wait from any other. On an error page it asks the shop too, which is no news.
  const [staying, setStaying] = useState<object>({});
  const stay = () => {
    stopLeaving();
    endWaiting(false);
    const state = { ...here.state };
    setStaying(state);
    // Going nowhere ends the router's wait. After Back the address is another page's, whose entry has to stay.
    const replace = pathname + here.search === location.pathname + location.search;
    navigate(here, { state, replace, preventScrollReset: true, defaultShouldRevalidate: false });
  };
  return useStalled() && next?.state !== staying && <Notice onDismiss={stay} />;
}

/** Nothing outside a modal dialog can be reached. */
const topLayer = () => [...document.querySelectorAll('dialog[open]')].pop() ?? document.body;

function Notice({ onDismiss }: { onDismiss: () => void }): ReactElement {
  const say = useText(siteText);
  const retry = useRef<HTMLButtonElement>(null);
  const [host, setHost] = useState(topLayer);

  useLayoutEffect(() => {
    const observer = new MutationObserver(() => setHost(topLayer));
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['open'] });
    // Whoever is typing keeps the cursor.
    const focused = document.activeElement as HTMLElement;
    const button = retry.current;
    if (focused.matches('a, button, select, [type=checkbox], [type=radio]')) button?.focus();
    return () => {
      observer.disconnect();
      if (button?.parentElement?.contains(document.activeElement)) focused.focus({ preventScroll: true });
    };
  }, []);

  return createPortal(
    <Alert tone="error" className={styles.notice}>
      <p>{say('unreachable')}</p>
      <Button ref={retry} size="small" onClick={() => endWaiting(true)}>
        {say('tryAgain')}
      </Button>
      <IconButton icon="close" label={say('dismiss')} onClick={onDismiss} />
    </Alert>,
    host,
  );
}
