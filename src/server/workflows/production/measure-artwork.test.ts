import { expect, it } from 'vitest';
import { viewCart } from '../../areas/cart';
import { unmeasuredUploads } from '../../areas/uploads';
import { fileKey, storeUpload } from '../../areas/uploads/store';
import { emptyShop } from '../../shop.fixture';
import { jobOf } from '../../views/production/job';
import { letteredShirt, png } from './lettered.fixture';
import { measureArtwork } from './measure-artwork';

it('warns of coarse artwork that was stored without its size, on an order and in a cart', async () => {
  const shop = await emptyShop();
  const { print, add, place } = await letteredShirt(shop);
  await print({ fieldId: 'crest', kind: 'artwork', widthMm: 90, heightMm: 90 });
  const store = (name, bytes) => storeUpload(shop, 'buyer', { name, bytes, preview: null });
  const [crest, lost] = [await store('hawks.PNG', await png(40)), await store('lost.png', await png(40))];
  await store('logo.pdf', Buffer.from('%PDF-1.4'));
  await store('cut-off.bmp', Buffer.from('BM'));
  await shop.files.remove(fileKey(lost.id, 'original'));
  await shop.db.updateTable('uploads').set({ width: null, height: null }).execute();
  await add({ crest: { files: [crest] } });
  const id = await place();
  await add({ crest: { files: [crest] } });
  const told = async () => [
    ...(await jobOf(shop, id)).work.groups[0].printFaults,
    ...((await viewCart(shop, 'buyer')).groups[0].warnings ?? []),
  ];
  expect(await told()).toEqual([]);

  await measureArtwork(shop, new AbortController().signal);
  expect(await told()).toEqual([
    expect.stringContaining('“hawks.PNG” is 40 pixels wide, and needs 532'),
    expect.stringContaining('“hawks.PNG” is only 40 pixels wide'),
  ]);
  // Its file may yet be restored.
  expect(await unmeasuredUploads(shop)).toEqual([lost]);
});
