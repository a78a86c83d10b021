import type { ReactElement } from 'react';
import { STORE_LIMITS } from '~/core/clubs/entries';
import type { StoreForm } from '~/server/views/clubs/store-form';
import { LongTextField, TextField, Toggle } from '../forms/controls';
import { Form } from '../forms/form';
import { Card, Page } from '../shell/layout';
import { ItemsCard } from './items-card';
import { stores } from './operations';
import { TimesCard } from './times-card';

export function StoreEditor({ data }: { data: StoreForm }): ReactElement {
  const { entries, place } = data;
  const { id } = entries;
  const back = id === null ? { to: '/stores', label: 'Club stores' } : { to: `/stores/${id}`, label: entries.title };
  return (
    <Page title={id === null ? `New store for ${place.club.name}` : 'Edit store'} back={back} width="narrow">
      <Form
        initial={entries}
        save={(value, { version }) => stores.save({ ...value, id, version })}
        submit={id === null ? 'Save as a draft' : 'Save'}
        next={(saved, editedSince) => (id === null ? `/stores/${saved}${editedSince ? '/edit' : ''}` : undefined)}
      >
        {(form) => (
          <>
            <ItemsCard bind={form.at('items')} place={place} stored={data.goods} />
            <TimesCard form={form} stored={entries} />
            <Card title="The store’s page">
              <TextField label="Title" maxLength={STORE_LIMITS.title} bind={form.at('title')} />
              <LongTextField
                label="Welcome"
                hint="A few words for the parents, on the page and on the flyer."
                bind={form.at('welcome')}
              />
              <TextField
                label="Web address"
                hint={`It follows /club/.${id === null ? '' : ' If you change it, the old one still leads here.'}`}
                maxLength={STORE_LIMITS.slug}
                autoCapitalize="none"
                bind={form.at('slug')}
              />
              <TextField
                label="Passcode"
                hint="Leave it empty to let in anyone who has the link. It is printed on the flyer, so a new one needs new flyers."
                maxLength={STORE_LIMITS.passcode}
                autoComplete="off"
                autoCapitalize="none"
                bind={form.at('passcode')}
              />
              <Toggle label="Keep numbers unique within a squad" bind={form.at('hasUniqueNumbers')} />
              <Toggle
                label="Offer home delivery"
                hint="At your usual rates. Delivery to the club is always free."
                bind={form.at('allowsHome')}
              />
              <Toggle
                label="List the store publicly"
                hint="Lets your shop and search engines lead to it. Players are often children, so ask the club first."
                bind={form.at('isListed')}
              />
            </Card>
          </>
        )}
      </Form>
    </Page>
  );
}
