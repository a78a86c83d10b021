import * as v from 'valibot';
import { idInput, listInput } from '../../platform/inputs';
import { tickableProducts } from '../../views/clubs/goods';
import { listStores } from '../../views/clubs/list-stores';
import { storeFile } from '../../views/clubs/store-file';
import { copiedStoreForm, newStoreForm, proposal, storeForm } from '../../views/clubs/store-form';
import { editStore } from '../../workflows/clubs/edit-store';
import { closeStore, deleteStore, extendStore, publishStore, unpublishStore } from '../../workflows/clubs/run-store';
import { instantInput, storeInput } from '../club-inputs';
import { read, write } from '../operation';
import { choiceOf } from '../order-inputs';

const one = v.object({ id: idInput });

export const list = read({
  needs: 'sales',
  input: v.object({ ...listInput, state: choiceOf(['draft', 'upcoming', 'open', 'closed']) }),
  run: ({ shop }, query) => listStores(shop, query),
});

export const show = read({
  needs: 'sales',
  input: one,
  run: ({ shop, origin }, { id }) => storeFile(shop, id, origin),
});

export const form = read({ needs: 'sales', input: one, run: ({ shop }, { id }) => storeForm(shop, id) });

export const copy = read({ needs: 'sales', input: one, run: ({ shop }, { id }) => copiedStoreForm(shop, id) });

export const blank = read({
  needs: 'sales',
  input: v.object({ clubId: idInput }),
  run: ({ shop }, { clubId }) => newStoreForm(shop, clubId),
});

export const products = read({
  needs: 'sales',
  input: v.object(listInput),
  run: ({ shop }, { search, page }) => tickableProducts(shop, search, page),
});

export const propose = read({
  needs: 'sales',
  input: v.object({ clubId: idInput, productId: idInput }),
  run: ({ shop }, { clubId, productId }) => proposal(shop, clubId, productId),
});

export const save = write({
  needs: 'sales',
  input: storeInput,
  run: ({ shop }, entries) => editStore(shop, entries),
  audit: ({ id, title }) => `${id ? 'Changed' : 'Added'} the store “${title}”`,
});

export const publish = write({
  needs: 'sales',
  input: one,
  run: ({ shop }, { id }) => publishStore(shop, id),
  audit: (_, title) => `Published the store “${title}”`,
});

export const unpublish = write({
  needs: 'sales',
  input: one,
  run: ({ shop }, { id }) => unpublishStore(shop, id),
  audit: (_, title) => `Made the store “${title}” a draft again`,
});

export const extend = write({
  needs: 'sales',
  input: v.object({ id: idInput, closesAt: instantInput, shown: instantInput }),
  run: ({ shop }, { id, closesAt, shown }) => extendStore(shop, id, closesAt, shown),
  audit: (_, title) => `Extended the store “${title}”`,
});

export const close = write({
  needs: 'sales',
  input: one,
  run: ({ shop }, { id }) => closeStore(shop, id),
  audit: (_, title) => `Closed the store “${title}”`,
});

export const remove = write({
  needs: 'sales',
  input: one,
  run: ({ shop }, { id }) => deleteStore(shop, id),
  audit: (_, title) => `Deleted the store “${title}”`,
});
