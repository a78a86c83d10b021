import { type ReactElement, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { Link, useLocation } from 'react-router';
import { ACCOUNT_PATHS } from '~/core/accounts/paths';
import type { Picture } from '~/core/catalog/product';
import type { MenuEntry } from '~/core/content/menu';
import { siteText } from '~/core/text/site';
import { useCloseOnBack } from '~/ui/close-on-back';
import { Icon } from '~/ui/icon';
import { useScrolled } from '~/ui/use-scrolled';
import { MiniCart } from '../cart/mini-cart';
import { QuickSearch } from '../search/quick-search';
import { useSettings, useText } from '../shop-settings';
import styles from './header.module.css';
import { MainMenu } from './main-menu';
import { PhoneMenu } from './phone-menu';
import { Wordmark } from './wordmark';

export function Header({ logo, menu }: { logo: Picture | null; menu: MenuEntry[] }): ReactElement {
  const say = useText(siteText);
  const { sticky_header, sticky_height } = useSettings();
  const stuck = useScrolled(() => sticky_header && scrollY > sticky_height, false);
  const goingDown = useGoingDown();
  return (
    <header
      className={styles.header}
      data-sticky={sticky_header || undefined}
      data-stuck={stuck || undefined}
      data-away={(stuck && goingDown) || undefined}
    >
      <div className={`page ${styles.bar}`}>
        <Wordmark logo={logo} />
        <MainMenu menu={menu} />
        <Search />
        <Link to={ACCOUNT_PATHS.home} className={`${styles.tool} ${styles.account}`} aria-label={say('account')}>
          <Icon name="user" size={24} />
        </Link>
        <MiniCart />
        <PhoneMenu menu={menu} />
      </div>
    </header>
  );
}

function useGoingDown(): boolean {
  const { hide_on_scroll, hide_on_scroll_debounce } = useSettings();
  const [goingDown, setGoingDown] = useState(false);
  useEffect(() => {
    if (!hide_on_scroll) return;
    let last = scrollY;
    let timer = 0;
    const look = () => {
      if (scrollY !== last) setGoingDown(scrollY > last);
      last = scrollY;
      timer = 0;
    };
    const onScroll = () => {
      timer ||= window.setTimeout(look, hide_on_scroll_debounce);
    };
    addEventListener('scroll', onScroll, { passive: true });
    return () => {
      removeEventListener('scroll', onScroll);
      clearTimeout(timer);
    };
  }, [hide_on_scroll, hide_on_scroll_debounce]);
  return goingDown;
}

/** The search form, which narrow screens keep behind a button. */
function Search(): ReactElement {
  const say = useText(siteText);
  const { key } = useLocation();
  const [openAt, setOpenAt] = useState<string | null>(null);
  // Results that come late do not close it on someone who has typed on.
  if (openAt && openAt !== key) setOpenAt(document.activeElement?.matches('[data-edited]') ? key : null);
  const open = openAt === key;
  const button = useRef<HTMLButtonElement>(null);
  const form = useRef<HTMLDivElement>(null);

  const close = () => {
    setOpenAt(null);
    button.current?.focus({ preventScroll: true });
  };
  useCloseOnBack(open, close);

  const toggle = () => {
    // Phones raise their keyboard only for focus that is given during the tap.
    flushSync(() => setOpenAt(open ? null : key));
    form.current?.querySelector('input')?.focus({ preventScroll: true });
  };
  return (
    <>
      <button
        ref={button}
        type="button"
        className={`needs-script ${styles.tool} ${styles.searchButton}`}
        aria-label={say('openSearch')}
        aria-expanded={open}
        onClick={toggle}
      >
        <Icon name={open ? 'close' : 'search'} size={24} />
      </button>
      <div
        ref={form}
        className={styles.search}
        data-open-row={open || undefined}
        onKeyDownCapture={({ key: pressed, target }) => {
          if (open && pressed === 'Escape' && (target as Element).ariaExpanded !== 'true') close();
        }}
      >
        <QuickSearch />
      </div>
    </>
  );
}
