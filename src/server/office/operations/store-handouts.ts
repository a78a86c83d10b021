import * as v from 'valibot';
import { renderFlyer } from '../../areas/papers';
import { idInput } from '../../platform/inputs';
import { flyerOf, qrPicture } from '../../views/clubs/handouts';
import { storeFile } from '../../views/clubs/store-file';
import { download } from '../operation';

export const flyer = download({
  needs: 'sales',
  input: v.object({ id: idInput, size: v.picklist(['a4', 'letter']) }),
  async run({ shop, origin }, { id, size }) {
    const file = await storeFile(shop, id, origin);
    const body = await renderFlyer(shop, flyerOf(shop, file), size);
    return { name: `${file.store.slug}-flyer-${size}.pdf`, type: 'application/pdf', body };
  },
  audit: ({ id }) => `Downloaded the flyer of store ${id}`,
});

export const qr = download({
  needs: 'sales',
  input: v.object({ id: idInput }),
  async run({ shop, origin }, { id }) {
    const file = await storeFile(shop, id, origin);
    return { name: `${file.store.slug}-qr-code.png`, type: 'image/png', body: await qrPicture(file.qr) };
  },
  audit: ({ id }) => `Downloaded the QR code of store ${id}`,
});
