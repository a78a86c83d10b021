import * as v from 'valibot';
import { idInput, listInput } from '../../platform/inputs';
import { clubForm } from '../../views/clubs/club-form';
import { listClubs } from '../../views/clubs/list-clubs';
import { deleteClub, editClub } from '../../workflows/clubs/edit-club';
import { followClubAddress } from '../../workflows/store-orders/follow-club-address';
import { clubInput } from '../club-inputs';
import { editorOf } from '../editor-of';
import { read, write } from '../operation';

export const list = read({
  needs: 'sales',
  input: v.object(listInput),
  run: ({ shop }, { search, page }) => listClubs(shop, search, page),
});

export const form = read({
  needs: 'sales',
  input: v.object({ id: v.nullable(idInput) }),
  run: ({ shop }, { id }) => clubForm(shop, id),
});

export const save = write({
  needs: 'sales',
  input: clubInput,
  async run(request, entries) {
    const { shop } = request;
    const id = await shop.transaction((tx) => editClub(tx, entries));
    await followClubAddress(shop, id, editorOf(request));
    return id;
  },
  audit: ({ id, name }) => `${id ? 'Changed' : 'Added'} the club ${name}`,
});

export const remove = write({
  needs: 'sales',
  input: v.object({ id: idInput }),
  run: ({ shop }, { id }) => shop.transaction((tx) => deleteClub(tx, id)),
  audit: (_, name) => `Deleted the club ${name}`,
});
