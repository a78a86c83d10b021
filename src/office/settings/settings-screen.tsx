import type { ReactElement, ReactNode } from 'react';
import { useLocation } from 'react-router';
import { groupBy } from '~/core/lists/group-by';
import { OWN_FONTS_SECTION } from '~/core/settings/appearance';
import { followersOf } from '~/core/settings/currency';
import { SETTINGS_PAGES } from '~/core/settings/pages';
import type { SettingsForm } from '~/server/views/settings/settings-form';
import appearanceStyles from '../appearance/appearance.module.css';
import { Preview } from '../appearance/preview';
import type { Bound } from '../forms/bound';
import { Form } from '../forms/form';
import { Card, Page, Stack } from '../shell/layout';
import { Advanced } from './advanced';
import { BACK_TO_SETTINGS, TAX_TABS } from './links';
import { type MailState, MailStatus } from './mail-status';
import { settings as operations } from './operations';
import { ProviderState, providerOf, Webhook } from './providers';
import { SearchAddresses } from './search-addresses';
import { SettingControl } from './setting-control';
import styles from './settings.module.css';

const ABOUT_FONTS = 'WOFF2, WOFF, TTF or OTF files of up to 1 MB, whose licence lets you use them on a website.';

/** Shows what a currency brings along before it is saved. */
function settingIn(values: Bound<Record<string, unknown>>, key: string): Bound<unknown> {
  const setting = values.at(key);
  if (key !== 'currency') return setting;
  const set = (code: unknown) => {
    const followers = followersOf(String(code), String(setting.value));
    setting.set(code);
    for (const [follower, value] of Object.entries(followers)) values.at(follower).set(value);
  };
  return { ...setting, set };
}

type Values = Bound<Record<string, unknown>>;
type Loaded = SettingsForm & { origin: string; mail?: MailState };

/** Any page of settings. All that it shows comes from the schema. */
export function SettingsScreen({ data }: { data: Loaded }): ReactElement {
  const { page, entries, origin, mail } = data;
  return (
    <Page
      title={SETTINGS_PAGES[page].title}
      back={BACK_TO_SETTINGS}
      {...(page !== 'appearance' && { width: 'narrow' })}
      {...(page === 'tax' && { tabs: TAX_TABS })}
    >
      {mail && <MailStatus loaded={mail} />}
      {page === 'search-engines' && <SearchAddresses origin={origin} />}
      <Form initial={entries} save={(edited) => operations.save({ page, ...edited })}>
        {(form) => {
          const sections = <Sections data={data} values={form.at('values')} />;
          if (page !== 'appearance') return sections;
          return (
            <div className={appearanceStyles.beside}>
              <Preview values={form.value.values} />
              <Stack>{sections}</Stack>
            </div>
          );
        }}
      </Form>
    </Page>
  );
}

function Sections({ data: { settings, savedSecrets, origin }, values }: { data: Loaded; values: Values }): ReactNode {
  const { hash } = useLocation();
  const controls = (shown: Loaded['settings']) => (
    <div className={styles.settings}>
      {shown.map((setting) => (
        <div key={setting.key} id={setting.key} data-kind={setting.control.kind}>
          <SettingControl
            setting={setting}
            bind={settingIn(values, setting.key)}
            saved={savedSecrets.includes(setting.key)}
          />
        </div>
      ))}
    </div>
  );
  return [...groupBy(settings, ({ section }) => section)].map(([title, own]) => {
    const secrets = own.filter(({ control }) => control.kind === 'secret').map(({ key }) => key);
    const provider = providerOf(secrets);
    const saved = secrets.map((key) => savedSecrets.includes(key));
    const folded = own.filter(({ advanced }) => advanced);
    return (
      <Card
        key={title}
        title={title}
        about={title === OWN_FONTS_SECTION && ABOUT_FONTS}
        actions={provider && <ProviderState saved={saved} />}
      >
        {provider && <Webhook provider={provider} origin={origin} />}
        {folded.length < own.length && controls(own.filter(({ advanced }) => !advanced))}
        {folded.length > 0 && (
          <Advanced
            linked={folded.some(({ key }) => hash === `#${key}`)}
            atFault={folded.some(({ key }) => values.at(key).errorWithin())}
          >
            {controls(folded)}
          </Advanced>
        )}
      </Card>
    );
  });
}
