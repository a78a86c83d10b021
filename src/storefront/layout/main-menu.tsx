import { type MouseEvent, type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { useLocation } from 'react-router';
import { pictureUrl } from '~/core/catalog/picture';
import type { RowEntry } from '~/core/content/menu-row';
import { siteText } from '~/core/text/site';
import { classes } from '~/ui/classes';
import { Icon } from '~/ui/icon';
import { useDismiss } from '~/ui/use-dismiss';
import { useText } from '../shop-settings';
import styles from './main-menu.module.css';
import { SiteLink } from './site-link';
import { useHoverIntent } from './use-hover-intent';

export function MainMenu({ menu }: { menu: RowEntry[] }): ReactElement {
  const say = useText(siteText);
  const { pathname } = useLocation();
  const [opened, setOpened] = useState<RowEntry | null>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it closes on each new page
  useEffect(() => setOpened(null), [pathname]);

  return (
    <nav className={styles.menu} aria-label={say('mainMenu')}>
      <ul>
        {menu.map((entry) => (
          <Item
            key={`${entry.label} ${entry.href}`}
            entry={entry}
            current={!!entry.href && entry.href !== '/' && pathname.startsWith(entry.href)}
            open={opened === entry}
            setOpen={(open) => setOpened((before) => (open ? entry : before === entry ? null : before))}
          />
        ))}
      </ul>
    </nav>
  );
}

interface ItemProps {
  entry: RowEntry;
  current: boolean;
  open: boolean;
  setOpen: (open: boolean) => void;
}

function Item({ entry, current, open, setOpen }: ItemProps): ReactElement {
  const say = useText(siteText);
  const { label, href, children } = entry;
  const item = useRef<HTMLLIElement>(null);
  const toggle = useRef<HTMLButtonElement>(null);
  const pressedWith = useRef('');
  const hover = useHoverIntent((resting) => children && setOpen(resting));

  useDismiss(open, item, (byEscape) => {
    if (byEscape && item.current?.contains(document.activeElement)) toggle.current?.focus();
    setOpen(false);
  });

  /** A click made by the keyboard counts no presses. */
  const madeWith = ({ detail }: MouseEvent) => (detail > 0 ? pressedWith.current : 'keyboard');
  // A finger cannot hover, so its first tap opens the dropdown and its second follows the link.
  const onLinkClick = (event: MouseEvent) => {
    const opens = !!children && !open && madeWith(event) === 'touch';
    if (opens) event.preventDefault();
    setOpen(opens);
  };

  return (
    <li
      ref={item}
      className={classes(styles.item, entry.isMore && styles.more)}
      style={{ inlineSize: entry.width }}
      data-needs={entry.needs}
      data-current={current || undefined}
      data-shown={open || undefined}
      onPointerDown={({ pointerType }) => {
        pressedWith.current = pointerType;
      }}
      {...hover}
    >
      {href && (
        <SiteLink href={href} className={styles.label} onClick={onLinkClick}>
          {label}
        </SiteLink>
      )}
      {children && (
        <>
          <button
            ref={toggle}
            type="button"
            className={styles.toggle}
            aria-label={href && say('submenu', { name: label })}
            aria-expanded={open}
            // Hovering has opened it already, and the click that follows should not undo that.
            onClick={(event) => setOpen(!open || madeWith(event) === 'mouse')}
          >
            {!href && <span className={styles.label}>{label}</span>}
            <Icon name="down" size={14} />
          </button>
          <Dropdown entry={entry} links={children} open={open} onFollow={() => setOpen(false)} />
        </>
      )}
    </li>
  );
}

interface DropdownProps {
  entry: RowEntry;
  links: RowEntry[];
  open: boolean;
  onFollow: () => void;
}

/** Links without pictures get a list, which is moved to stay within the header. */
function Dropdown({ entry, links, open, onFollow }: DropdownProps): ReactElement {
  const say = useText(siteText);
  const panel = useRef<HTMLDivElement>(null);
  const { pictured } = entry;

  useLayoutEffect(() => {
    const list = panel.current;
    if (!open || pictured || !list) return;
    const place = () => {
      list.style.translate = '';
      const own = list.getBoundingClientRect();
      const bar = list.closest('.page')?.getBoundingClientRect() ?? own;
      list.style.translate = `${Math.max(0, bar.left - own.left) + Math.min(0, bar.right - own.right)}px`;
    };
    place();
    addEventListener('resize', place);
    return () => removeEventListener('resize', place);
  }, [open, pictured]);

  return (
    <div ref={panel} className={classes(styles.dropdown, pictured ? styles.wide : styles.narrow)}>
      <div className={pictured ? 'page' : undefined}>
        {pictured && (
          <div className={styles.about}>
            <strong>{entry.label}</strong>
            {entry.text && <p>{entry.text}</p>}
            {entry.href && (
              <SiteLink href={entry.href} onClick={onFollow}>
                {say('allOf', { name: entry.label })}
                <Icon name="arrow-next" size={18} />
              </SiteLink>
            )}
          </div>
        )}
        <ul>
          {links.map(({ label, href, pictureKey, needs, nested }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a link may be listed twice, and the order never changes
            <li key={index} data-needs={needs} data-nested={nested}>
              {href ? (
                <SiteLink href={href} onClick={onFollow}>
                  {pictured && pictureKey && (
                    <img src={pictureUrl({ key: pictureKey }, 480)} alt="" loading="lazy" width={240} height={240} />
                  )}
                  {label}
                </SiteLink>
              ) : (
                <b>{label}</b>
              )}
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
