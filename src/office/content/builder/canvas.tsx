import { Puck } from '@puckeditor/core';
import { type ReactElement, type ReactNode, use, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { PageHeading } from '~/storefront/content/page-heading';
import { useSettings } from '~/storefront/shop-settings';
import { Button } from '~/ui/button';
import { useLook } from '../../appearance/use-look';
import styles from './builder.module.css';
import { EditedPage, usePuck, useRevealing } from './use-puck';

const SCREENS = { Desktop: 1100, Phone: 390 };

/** The page at the width of a real screen, shrunk to fit. */
export function Canvas(): ReactElement {
  const history = usePuck((puck) => puck.history);
  const stage = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(0);
  const [wanted, setWanted] = useState(innerWidth < 700 ? SCREENS.Phone : SCREENS.Desktop);
  const width = wanted === SCREENS.Desktop ? Math.max(wanted, room) : wanted;
  const scale = Math.min(1, room / width) || 1;

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setRoom(entry?.contentRect.width ?? 0));
    if (stage.current) observer.observe(stage.current);
    return () => observer.disconnect();
  }, []);

  return (
    <div className={styles.canvas}>
      <div className={styles.toolbar}>
        <div className={styles.switch}>
          {Object.entries(SCREENS).map(([name, pixels]) => (
            <button key={name} type="button" aria-pressed={pixels === wanted} onClick={() => setWanted(pixels)}>
              {name}
            </button>
          ))}
        </div>
        <Button tone="outline" size="small" disabled={!history.hasPast} onClick={history.back}>
          Undo
        </Button>
        <Button tone="outline" size="small" disabled={!history.hasFuture} onClick={history.forward}>
          Redo
        </Button>
      </div>
      <div ref={stage} className={styles.stage}>
        <div
          style={{
            width,
            height: `${100 / scale}%`,
            left: Math.max(0, (room - width) / 2),
            transform: `scale(${scale})`,
          }}
        >
          <Puck.Preview />
        </div>
      </div>
    </div>
  );
}

/** Gives the preview's own document the shop's colours, typefaces and direction. */
export function ShopFrame({ children, document }: { children: ReactNode; document?: Document }): ReactElement {
  const { rtl, language } = useSettings();
  const look = useLook();
  useEffect(
    () => document?.defaultView?.frameElement?.setAttribute('title', 'The page as shoppers see it'),
    [document],
  );
  const [page, setPage] = useState<HTMLElement | null>(null);
  useRevealing(page);
  return (
    <div
      ref={setPage}
      className={`shopfront ${styles.shop}`}
      style={{ ...look?.tokens, background: 'var(--paper)', fontFamily: 'var(--font-text)' }}
      lang={language}
      dir={rtl ? 'rtl' : undefined}
    >
      <style>{look?.css}</style>
      {children}
    </div>
  );
}

export function PageHead({ children }: { children: ReactNode }): ReactElement {
  const page = use(EditedPage);
  return (
    <>
      {page && <PageHeading page={page} />}
      {page?.blocks.length === 0 && <p className={styles.note}>This page is empty. Add a block, or drag one here.</p>}
      {children}
    </>
  );
}
