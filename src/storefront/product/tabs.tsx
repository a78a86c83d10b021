import { type KeyboardEvent, type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { useLocation } from 'react-router';
import { productText } from '~/core/text/product';
import { classes } from '~/ui/classes';
import { overTime } from '~/ui/glide';
import { Icon } from '~/ui/icon';
import { useHydrated } from '~/ui/use-hydrated';
import { useMedia } from '~/ui/use-media';
import { useNotice } from '../layout/site';
import { useText } from '../shop-settings';
import { type TabId, tabAskedBy } from './tab-address';
import styles from './tabs.module.css';

/** The slide's 200 ms, and time for it to start. */
const SLIDE_MS = 300;

/** The tab that was open at each step of the history, for Back. */
const leftOpen = new Map<string, TabId | null>();

export interface Tab {
  id: TabId;
  title: string;
  content: ReactNode;
}

/** Tabs on a wide screen, an accordion on a phone, and plain sections without scripts: one markup, switched by CSS. */
export function Tabs({ tabs }: { tabs: Tab[] }): ReactElement {
  const say = useText(productText);
  const asAccordion = useMedia('(max-width: 549px)');
  const hydrated = useHydrated();
  const [picked, setPicked, byPress] = useOpenTab();
  const open = tabs.find(({ id }) => id === picked)?.id ?? (picked === null && asAccordion ? null : tabs[0]?.id);

  const moveByKey = (event: KeyboardEvent<HTMLElement>, index: number) => {
    const forward = event.currentTarget.matches(':dir(rtl)') ? -1 : 1;
    const to = { ArrowRight: index + forward, ArrowLeft: index - forward, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : tabs.at(to % tabs.length);
    if (!tab) return;
    event.preventDefault();
    setPicked(tab.id);
    document.getElementById(`tab-title-${tab.id}`)?.focus();
  };

  return (
    <div className={classes(styles.tabs, byPress && styles.sliding)}>
      <div role="tablist" aria-label={say('details')} className={`needs-script ${styles.list}`}>
        {tabs.map(({ id, title }, index) => (
          <button
            key={id}
            id={`tab-title-${id}`}
            type="button"
            role="tab"
            aria-selected={id === open}
            aria-controls={`tab-${id}`}
            tabIndex={id === open ? 0 : -1}
            onClick={() => setPicked(id)}
            onKeyDown={(event) => moveByKey(event, index)}
          >
            {title}
          </button>
        ))}
      </div>
      {tabs.map(({ id, title, content }) => (
        <div key={id} className={classes(styles.section, id === open && styles.open)}>
          <h2 className={styles.heading}>
            {hydrated && asAccordion ? (
              <button
                type="button"
                aria-expanded={id === open}
                aria-controls={`tab-${id}`}
                onClick={({ currentTarget }) => {
                  setPicked(id === open ? null : id);
                  // Closing the section above may pull this one off the top of the screen.
                  const keepInSight = () => currentTarget.scrollIntoView({ block: 'nearest', behavior: 'instant' });
                  requestAnimationFrame(() => overTime(SLIDE_MS, keepInSight));
                }}
              >
                {title}
                <Icon name="down" />
              </button>
            ) : (
              <span>{title}</span>
            )}
          </h2>
          <div
            id={`tab-${id}`}
            className={styles.panel}
            {...(hydrated && !asAccordion && { role: 'tabpanel', 'aria-labelledby': `tab-title-${id}`, tabIndex: 0 })}
          >
            <div>{content}</div>
          </div>
        </div>
      ))}
    </div>
  );
}

/**
 * Follows each address that asks for a tab, in the same render, so that what scrolls to it finds it open. Only a section
 * opened `byPress` may therefore take time to slide.
 */
function useOpenTab(): [tab: TabId | null, pick: (tab: TabId | null) => void, byPress: boolean] {
  const location = useLocation();
  // The server never sees the hash.
  const hash = useHydrated() ? location.hash : '';
  const asked = useNotice('reviews') ? 'reviews' : tabAskedBy({ ...location, hash });
  const visit = `${location.key}${hash}`;
  const [state, setState] = useState({
    visit,
    tab: (leftOpen.get(visit) ?? asked ?? 'description') as TabId | null,
    byPress: false,
  });
  const tab = state.visit === visit ? state.tab : (asked ?? state.tab);
  if (state.visit !== visit) setState({ visit, tab, byPress: false });
  useEffect(() => void leftOpen.set(visit, tab), [visit, tab]);
  return [tab, (next) => setState({ visit, tab: next, byPress: true }), state.byPress];
}
