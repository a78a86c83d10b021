import { type ReactElement, useState } from 'react';
import type { RegisterRow } from '~/core/clubs/organiser';
import { nameKeyOf } from '~/core/clubs/players';
import type { OrganiserFile } from '~/server/views/organiser/organiser-file';
import { Button } from '~/ui/button';
import { Field, Input } from '~/ui/field';
import { SelectField, TextField } from '../forms/controls';
import { DialogForm } from '../forms/form';
import { Action } from '../shell/action';
import { Buttons, Card, Quiet, Row } from '../shell/layout';
import { type Column, Table } from '../tables/table';
import { organiser } from './operations';

const SHOWN = 12;

export function RegisterCard({ file: { storeId, squads, register } }: { file: OrganiserFile }): ReactElement {
  const [search, setSearch] = useState('');
  const [editedId, setEditedId] = useState<number | null>(null);
  const edited = register.find(({ id }) => id === editedId);
  const wanted = nameKeyOf(search);
  const found = register.filter(({ name, number }) => nameKeyOf(name).includes(wanted) || number === wanted);
  const columns: Column<RegisterRow>[] = [
    { title: 'Player', cell: ({ name }) => <bdi>{name}</bdi> },
    { title: 'Squad', kind: 'minor', cell: ({ squad }) => squads.find(({ key }) => key === squad)?.name ?? squad },
    { title: 'Number', kind: 'figure', cell: ({ number }) => number },
    { title: 'Size', kind: 'minor', cell: ({ size }) => size },
    {
      title: 'Actions',
      kind: 'actions',
      cell: ({ id, name }) => (
        <Buttons>
          <Button tone="link" aria-label={`Edit ${name}`} onClick={() => setEditedId(id)}>
            Edit
          </Button>
          <Action
            tone="link"
            label={`Remove ${name}`}
            run={() => organiser.removePlayer({ storeId, id })}
            confirm={`This erases ${name} from the register, frees their number and ends their link. Orders stay as they are.`}
            done="The player is off the register."
          >
            Remove
          </Action>
        </Buttons>
      ),
    },
  ];
  return (
    <Card
      title="Register"
      about="The club’s players, from their orders and the organiser’s roster. It carries over to the next store."
    >
      {(register.length > SHOWN || search !== '') && (
        <Field label="Find a player">
          {(control) => (
            <Input {...control} type="search" value={search} onChange={(event) => setSearch(event.target.value)} />
          )}
        </Field>
      )}
      {found.length > 0 && <Table label="Register" columns={columns} rows={found.slice(0, SHOWN)} />}
      {found.length === 0 && <Quiet>{search ? 'No player has that name or number.' : 'Nobody is on it yet.'}</Quiet>}
      {found.length > SHOWN && (
        <Quiet>There are {found.length - SHOWN} more. The organiser’s page lists them all.</Quiet>
      )}
      {edited && (
        <DialogForm
          title="Edit player"
          initial={edited}
          save={(row, { version }) => organiser.savePlayer({ ...row, storeId, version })}
          onClose={() => setEditedId(null)}
        >
          {(form) => (
            <>
              <TextField label="Name" bind={form.at('name')} />
              {squads.length > 0 && (
                <SelectField
                  label="Squad"
                  options={squads.map(({ key, name }) => [key, name] as const)}
                  bind={form.at('squad')}
                />
              )}
              <Row>
                <TextField label="Number" hint="Empty it to free it." bind={form.at('number')} />
                <TextField label="Size" bind={form.at('size')} />
              </Row>
            </>
          )}
        </DialogForm>
      )}
    </Card>
  );
}
