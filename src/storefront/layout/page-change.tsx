import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useLocation, useNavigation } from 'react-router';
import { useStalled } from './connection';
import { ConnectionNotice } from './connection-notice';
import styles from './frame.module.css';

export function focusMain(): void {
  document.getElementById('main')?.focus({ preventScroll: true });
}

/** Does for in-page navigation what a browser does for a page load: shows progress, moves focus, reads the title. */
export function PageChange(): ReactElement {
  const { state } = useNavigation();
  const stalled = useStalled();
  const { pathname, search } = useLocation();
  // More pages of one list, like its filters, are the same place: the shopper's focus stays put.
  const place = `${pathname.replace(/page\/\d+\/$/, '')} ${new URLSearchParams(search).get('s')}`;
  const shown = useRef(place);
  const [title, setTitle] = useState('');

  // What the server told search engines and share sheets holds only for the address that was loaded.
  const loaded = useRef(pathname + search).current;
  const hasLeft = pathname + search !== loaded;
  useEffect(() => {
    if (hasLeft) for (const tag of document.querySelectorAll('[data-first-page]')) tag.remove();
  }, [hasLeft]);

  useEffect(() => {
    if (shown.current === place) return;
    shown.current = place;
    // After a frame, because a closing dialog hands focus back to its opener.
    const frame = requestAnimationFrame(() => {
      if (!document.activeElement?.matches('main :is(input, textarea, select, [tabindex]), [data-edited]')) focusMain();
      setTitle(document.title);
    });
    return () => cancelAnimationFrame(frame);
  }, [place]);

  return (
    <>
      <ConnectionNotice />
      {state === 'loading' && !stalled && <div className={styles.progress} data-progress />}
      <div className="visually-hidden" aria-live="polite" data-announcer>
        {title}
      </div>
    </>
  );
}
