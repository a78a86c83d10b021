import type { ReactElement } from 'react';
import styles from './icon.module.css';
import sprite from './icons.svg?url';

/** Strokes on a 24-unit square. These are the icons of the header and the product form, which must not arrive late. */
const PATHS = {
  alert: 'M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18ZM12 7.5v5.5M12 16.5v.01',
  'arrow-next': 'M4 12h16M14 6l6 6-6 6',
  'arrow-up': 'M12 20V4M6 10l6-6 6 6',
  bag: 'M5 8h14l1 13H4L5 8ZM8.5 11V6.5a3.5 3.5 0 0 1 7 0V11',
  camera: 'M3 7.5h4.5L9 5h6l1.5 2.5H21V19H3V7.5ZM12 16.5a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7Z',
  check: 'm5 12.5 4.5 4.5L19 7.5',
  close: 'M6 6l12 12M18 6 6 18',
  down: 'm6 9.5 6 6 6-6',
  info: 'M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18ZM12 11v5.5M12 7.5v.01',
  menu: 'M3 7h18M3 12h18M3 17h18',
  minus: 'M5 12h14',
  next: 'm9.5 6 6 6-6 6',
  plus: 'M5 12h14M12 5v14',
  previous: 'm14.5 6-6 6 6 6',
  ruler: 'M2.5 8h19v8h-19V8ZM7 8v3M12 8v4.5M17 8v3',
  search: 'M10.5 17.5a7 7 0 1 0 0-14 7 7 0 0 0 0 14ZM15.5 15.5l5 5',
  shirt: 'M8.5 3.5 2.5 7l2 4.5 2.5-1v10h10v-10l2.5 1 2-4.5-6-3.5a3.5 3 0 0 1-7 0Z',
  team: 'M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7ZM2.5 20a6.5 6 0 0 1 13 0M15.5 4.3a3.5 3.5 0 0 1 0 6.4M18 14.7a6.5 6 0 0 1 3.5 5.3',
  user: 'M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8ZM4.5 20.5a7.5 6 0 0 1 15 0',
  zoom: 'M10.5 17.5a7 7 0 1 0 0-14 7 7 0 0 0 0 14ZM15.5 15.5l5 5M7.5 10.5h6M10.5 7.5v6',
};

/** The ids in `icons.svg`, which only a page that shows one of them fetches. */
type SpriteName =
  | 'calendar'
  | 'card'
  | 'chart'
  | 'clock'
  | 'copy'
  | 'download'
  | 'edit'
  | 'external'
  | 'eye'
  | 'eye-off'
  | 'file'
  | 'filter'
  | 'folder'
  | 'grid'
  | 'home'
  | 'lock'
  | 'mail'
  | 'pause'
  | 'play'
  | 'printer'
  | 'sliders'
  | 'star'
  | 'tag'
  | 'thumb-down'
  | 'thumb-up'
  | 'trash'
  | 'truck'
  | 'upload';

export type IconName = keyof typeof PATHS | SpriteName;

const FOLLOWS_READING: IconName[] = ['arrow-next', 'next', 'previous'];

/** Decoration only: the control around it carries the name. */
export function Icon({ name, size = 20 }: { name: IconName; size?: number }): ReactElement {
  const className = FOLLOWS_READING.includes(name) ? styles.directional : styles.icon;
  const path = (PATHS as Partial<Record<IconName, string>>)[name];
  return (
    <svg className={className} width={size} height={size} viewBox="0 0 24 24" aria-hidden="true">
      {path ? <path d={path} /> : <use href={`${sprite}#${name}`} />}
    </svg>
  );
}
