import { data, redirect } from 'react-router';
import { addedNotice } from '~/core/cart/added';
import { CART_PATH } from '~/core/catalog/paths';
import { inputName } from '~/core/fields/answers';
import { LIMITS } from '~/core/fields/limits';
import { type FieldForm, takesFiles } from '~/core/fields/model';
import type { Notice } from '~/core/notices/notice';
import { uploadText } from '~/core/text/uploads';
import { translator } from '~/core/text/wording';
import { readAddRequest, textEntries, UPDATE_FORM_INPUT } from '~/protocol/cart';
import { fieldOfInput } from '~/protocol/custom-fields';
import { fieldInputs, readAnswer, uploadsValue } from '~/protocol/field-inputs';
import { readProductForm } from '~/protocol/product-form';
import type { PageScope, WithStatus } from '../scope';

/** Answers a product form that was posted without scripts. */
export async function submitProductForm(scope: PageScope): Promise<Response | WithStatus<Notice>> {
  const { shop, server, session, form } = scope;
  const { id } = session.start();
  const { entries, errors } = await withFilesStored(scope, id);
  const [refusedFile] = Object.values(errors);
  if (refusedFile) return data<Notice>({ tone: 'error', message: refusedFile, errors, entries }, 422);
  if (form.has(UPDATE_FORM_INPUT)) return data<Notice>({ tone: 'info', message: '', entries });

  const result = await server.addToCart(shop, id, readAddRequest(entries), scope.attempt);
  if (!result.cart)
    return data<Notice>({ tone: 'error', message: result.message, errors: result.errors, entries }, 422);
  const next = shop.settings.cart_redirect_after_add || result.replaced ? CART_PATH : result.path;
  return redirect(await server.notices.withNotice(shop, id, next, addedNotice(shop.settings, result.message)), 303);
}

/** A browser cannot be given back a file that it posted, so each becomes an upload, which a refused form does keep. */
export async function withFilesStored(
  { shop, server, form, clientAddress }: PageScope,
  visitorId: string,
  ofStore?: FieldForm,
): Promise<{ entries: [string, string][]; errors: Record<string, string> }> {
  let entries = textEntries(form);
  const errors: Record<string, string> = {};
  const files = [...form].flatMap(([input, file]) => (typeof file === 'string' ? [] : [{ input, file }]));
  const { productId } = readProductForm(entries);
  const product = files.length > 0 && productId !== null && (await server.catalog.productByItemId(shop, productId));
  const fields = ofStore ?? (product && (await server.offerProduct(shop, product)).form);
  if (!fields) return { entries, errors };

  const sender = { visitorId, address: clientAddress, isOfClub: !!ofStore };
  for (const { input, file } of files.slice(0, LIMITS.personalisedUnits)) {
    const { field, unit = null } = fieldOfInput(fields, input) ?? {};
    if (!field || !takesFiles(field)) continue;
    try {
      const upload = await server.receiveUpload(shop, sender, field, file);
      const { name } = fieldInputs(field, unit);
      const earlier = field.multiple ? (readAnswer(field, unit, readProductForm(entries).posted)?.files ?? []) : [];
      entries = [...entries.filter(([other]) => other !== name), [name, uploadsValue(field, [...earlier, upload])]];
    } catch (error) {
      if (!(error instanceof server.Refusal)) throw error;
      const say = translator(uploadText, shop.settings);
      errors[inputName(field.id, unit)] = say('failed', { name: file.name, reason: error.message });
    }
  }
  return { entries, errors };
}
