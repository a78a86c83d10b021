import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { Address } from '~/core/address/address';
import { CLUB_LIMITS } from '~/core/clubs/entries';
import type { ClubForm } from '~/server/views/clubs/club-form';
import { Alert } from '~/ui/alert';
import { buttonClass } from '~/ui/button';
import { AddressFields } from '../changes/address-card';
import type { Bound } from '../forms/bound';
import { TextField } from '../forms/controls';
import { Form } from '../forms/form';
import { ListField } from '../forms/list-field';
import { PictureField } from '../library/picture-field';
import { ColorField } from '../settings/small-fields';
import { Action } from '../shell/action';
import { Card, Page, Row } from '../shell/layout';
import { clubs } from './operations';

export function ClubEditor({ data }: { data: ClubForm }): ReactElement {
  const { id, name } = data.entries;
  const actions = id !== null && (
    <>
      {data.stores === 0 && (
        <Action
          run={() => clubs.remove({ id })}
          confirm={`Delete ${name}?`}
          next={() => '/stores/clubs'}
          done="The club is deleted."
        >
          Delete
        </Action>
      )}
      <Link to={`/stores/clubs/${id}/new-store`} className={buttonClass({ tone: 'outline' })}>
        New store
      </Link>
    </>
  );
  return (
    <Page title={name || 'New club'} back={{ to: '/stores/clubs', label: 'Clubs' }} actions={actions} width="narrow">
      <Form
        initial={data.entries}
        save={(value, { version }) => clubs.save({ ...value, id, version })}
        submit={id === null ? 'Save and choose the kit' : 'Save'}
        next={(saved, editedSince) =>
          id === null ? `/stores/clubs/${saved}${editedSince ? '' : '/new-store'}` : undefined
        }
      >
        {(form) => (
          <>
            <Card title="The club" about="Its stores wear its crest and colours.">
              <TextField label="Club name" maxLength={CLUB_LIMITS.name} autoComplete="off" bind={form.at('name')} />
              <PictureField
                label="Crest"
                hint="It is printed on the kit, so use a large one with a clear background."
                bind={form.at('crestId')}
              />
              <Row>
                <ColorField label="Main colour" bind={form.at('colors').at('main')} />
                <ColorField label="Second colour" bind={form.at('colors').at('second')} />
              </Row>
            </Card>
            <Card title="Squads" about="Parents choose one for each player. A club with one team needs none.">
              <ListField noun="squad" bind={form.at('squads')} blank={() => ({ key: '', name: '' })} ordered plain>
                {(squad, at) => (
                  <TextField
                    label={`Name of squad ${at + 1}`}
                    bare
                    placeholder="Under 12"
                    maxLength={CLUB_LIMITS.squadName}
                    bind={squad.at('name')}
                  />
                )}
              </ListField>
            </Card>
            <Card title="Contacts" about="Whom you deal with at the club.">
              <ListField noun="contact" bind={form.at('contacts')} blank={() => ({ name: '', email: '', phone: '' })}>
                {(contact) => (
                  <Row>
                    <TextField label="Name" autoComplete="off" bind={contact.at('name')} />
                    <TextField label="E-mail address" type="email" autoComplete="off" bind={contact.at('email')} />
                    <TextField label="Phone" type="tel" autoComplete="off" bind={contact.at('phone')} />
                  </Row>
                )}
              </ListField>
            </Card>
            <DeliveryCard address={form.at('address')} data={data} />
          </>
        )}
      </Form>
    </Page>
  );
}

function DeliveryCard({
  address,
  data: { countries, unsent, entries },
}: {
  address: Bound<Address>;
  data: ClubForm;
}): ReactElement {
  const parts = Object.keys(entries.address) as (keyof Address)[];
  const isChanged = parts.some((part) => address.value[part] !== entries.address[part]);
  return (
    <Card title="Delivery address" about="Where the club’s box goes, and where its orders are taxed.">
      <AddressFields
        address={address.value}
        countries={countries}
        messages={Object.fromEntries(parts.map((part) => [`address.${part}`, address.at(part).error ?? '']))}
        onChange={(changed) => address.set({ ...address.value, ...changed })}
      />
      {isChanged && unsent > 0 && (
        <Alert tone="info">
          {unsent === 1 ? 'One order has' : `${unsent} orders have`} still to be sent to the club. Saving sends what is
          left to the new address. If more tax is due there, you bear it.
        </Alert>
      )}
    </Card>
  );
}
