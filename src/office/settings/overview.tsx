import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import { SETTINGS_PAGES, type SettingsPage } from '~/core/settings/pages';
import type { SettingView } from '~/server/views/settings/settings-form';
import { EmptyState } from '~/ui/empty-state';
import { Input } from '~/ui/field';
import { Icon, type IconName } from '~/ui/icon';
import { Page, Quiet } from '../shell/layout';
import styles from './settings.module.css';

interface Door {
  to: string;
  icon: IconName;
  title: string;
  about: string;
}

const ICONS: Record<SettingsPage, IconName> = {
  shop: 'home',
  payments: 'card',
  shipping: 'truck',
  tax: 'file',
  mail: 'mail',
  checkout: 'bag',
  appearance: 'eye',
  site: 'sliders',
  listing: 'grid',
  product: 'shirt',
  reviews: 'star',
  marketing: 'chart',
  'search-engines': 'search',
};

const DOORS: Door[] = [
  ...(Object.keys(SETTINGS_PAGES) as SettingsPage[]).map((page) => ({
    ...SETTINGS_PAGES[page],
    to: `/settings/${page}`,
    icon: ICONS[page],
  })),
  { to: '/settings/wording', icon: 'edit', title: 'Wording', about: 'Reword or translate any text that shoppers see.' },
  {
    to: '/settings/backups',
    icon: 'download',
    title: 'Backups',
    about: 'The nightly copies, and making or downloading one.',
  },
  {
    to: '/settings/start',
    icon: 'check',
    title: 'Getting started',
    about: 'The checklist, and removing the demo data.',
  },
];

function doorTo({ key, page, label, help }: SettingView): Door {
  const path = page === 'tax' ? 'tax/options' : page;
  return { to: `/settings/${path}#${key}`, icon: ICONS[page], title: label, about: help };
}

export function Overview({ data: settings }: { data: SettingView[] }): ReactElement {
  const [search, setSearch] = useState('');
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const matches = (...texts: string[]) => words.every((word) => texts.join(' ').toLowerCase().includes(word));
  const doors = [
    ...DOORS.filter(({ title, about }) => matches(title, about)),
    ...settings.filter(({ key, label, help }) => words.length > 0 && matches(key, label, help)).map(doorTo),
  ];
  return (
    <Page title="Settings">
      <search className={styles.search}>
        <Input
          type="search"
          aria-label="Find a setting"
          placeholder="Find a setting"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      </search>
      <p className="visually-hidden" aria-live="polite">
        {words.length > 0 && `${doors.length} found`}
      </p>
      {doors.length === 0 && <EmptyState icon="search" title="Nothing matches" text="Try another word." />}
      <ul className={styles.doors}>
        {doors.map(({ to, icon, title, about }) => (
          <li key={to}>
            <Icon name={icon} />
            <div>
              <Link to={to}>{title}</Link>
              <Quiet>{about}</Quiet>
            </div>
          </li>
        ))}
      </ul>
    </Page>
  );
}
