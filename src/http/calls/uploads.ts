import * as v from 'valibot';
import { takesFiles } from '~/core/fields/model';
import { may } from '~/core/office/permissions';
import { uploadText } from '~/core/text/uploads';
import { translator } from '~/core/text/wording';
import { fieldOfInput } from '~/protocol/custom-fields';
import { fileDetails } from '~/protocol/custom-fields-schema';
import {
  KEEP_FILES,
  ORDER_KEY_PARAM,
  UPLOAD_ACTION,
  UPLOAD_INPUTS,
  UPLOADS_PATH,
  type UploadAnswer,
  uploadUrl,
} from '~/protocol/uploads';
import { identityOf } from '~/server/areas/accounts';
import { productByItemId } from '~/server/areas/catalog';
import { formFor } from '~/server/areas/fields';
import { keepForDraft, readUpload, receiveUpload } from '~/server/areas/uploads';
import { Refusal } from '~/server/platform/refusal';
import { isAskedInOpenStore } from '~/server/views/club-pages/asked-files';
import { checkArtwork } from '~/server/workflows/checkout/check-artwork';
import type { Call } from '../call';
import { clientAddress, type Exchange } from '../env';

async function receive(c: Exchange): Promise<UploadAnswer> {
  const { shop, session, form, url } = c.var;
  const say = translator(uploadText, shop.settings);
  const details = v.safeParse(fileDetails, form.get(UPLOAD_INPUTS.details));
  const product = details.success ? await productByItemId(shop, Number(details.output.product_id)) : null;
  const field =
    details.success && product ? fieldOfInput(await formFor(shop, product), details.output.name)?.field : null;
  if (!field || !takesFiles(field)) throw new Refusal(say('noField'));
  const file = form.get(UPLOAD_INPUTS.file);
  if (!(file instanceof File)) throw new Refusal(say('noFile'));

  const isOfClub = !!product && (await isAskedInOpenStore(shop, product.id, field.id));
  const sender = { visitorId: session.start().id, address: clientAddress(c), isOfClub };
  const upload = await receiveUpload(shop, sender, field, file);
  const stored = { file: upload.id, file_name: upload.name, url: new URL(uploadUrl(upload), url).href };
  return { status: true, message: '', file: stored, view: upload };
}

async function send(c: Exchange, rendition: 'original' | 'preview'): Promise<Response> {
  const { shop, session, url } = c.var;
  const visitorId = session.known()?.id ?? null;
  const identity = visitorId === null ? null : await identityOf(shop, visitorId);
  const orderKey = url.searchParams.get(ORDER_KEY_PARAM);
  const staff = identity !== null && may(identity.role, 'production');
  const viewer = { visitorId, orderKey, accountId: identity?.id ?? null, staff };
  const id = c.req.param('id') ?? '';
  const file = await readUpload(shop, viewer, id, rendition);
  if (!file) {
    await checkArtwork(shop, [id]);
    return c.text(translator(uploadText, shop.settings)('missing'), 404);
  }
  if (rendition === 'preview') return c.body(new Uint8Array(file.bytes), 200, { 'content-type': 'image/png' });

  // An original may hold scripts, so the browser is never let to open it as a page of this shop.
  const name = encodeURIComponent(file.name).replace(/[()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return c.body(new Uint8Array(file.bytes), 200, {
    'content-type': 'application/octet-stream',
    'content-disposition': `attachment; filename*=UTF-8''${name}`,
    'content-security-policy': "default-src 'none'; sandbox",
  });
}

export const calls: Call[] = [
  {
    action: UPLOAD_ACTION,
    methods: ['POST'],
    async answer(c) {
      try {
        return c.json(await receive(c));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return c.json({ status: false, message: error.message } satisfies UploadAnswer);
      }
    },
  },
  {
    endpoint: KEEP_FILES.call,
    methods: ['POST'],
    async answer(c) {
      const { shop, session, form } = c.var;
      const ids = String(form.get(KEEP_FILES.input) ?? '').match(/\w+/g) ?? [];
      // Starting the session also renews a guest's cookie, without which the files would be nobody's.
      return c.json({ gone: await keepForDraft(shop, session.start().id, ids) });
    },
  },
  { path: `${UPLOADS_PATH}:id`, methods: ['GET'], answer: (c) => send(c, 'original') },
  { path: `${UPLOADS_PATH}:id/preview.png`, methods: ['GET'], answer: (c) => send(c, 'preview') },
];
