import { data, redirect } from 'react-router';
import { CART_PATH } from '~/core/catalog/paths';
import { PLAYER_FIELD_ID, storePath } from '~/core/clubs/club';
import type { Notice } from '~/core/notices/notice';
import { clubPageText } from '~/core/text/club-pages';
import { purchaseText } from '~/core/text/purchase';
import { translator } from '~/core/text/wording';
import { readAddRequest, UPDATE_FORM_INPUT } from '~/protocol/cart';
import { ADDED_PLACE } from '~/protocol/club-pages';
import { readProductForm } from '~/protocol/product-form';
import type { StoreTerms } from '~/server/areas/cart';
import { withFilesStored } from '../cart-edit/submit-product-form';
import { unchosenErrors } from '../purchase/unchosen-errors';
import type { PageScope, WithStatus } from '../scope';
import type { Entry } from './enter-store';
import { admitting } from './submit-passcode';

/** Answers an item's form, for a visitor who is admitted to its store. */
export async function submitItem(
  scope: PageScope,
  entry: Entry,
  terms: StoreTerms,
  request: Request,
): Promise<Response | WithStatus<Notice>> {
  const { shop, server, session, form, attempt } = scope;
  const say = translator(clubPageText, shop.settings);
  const { id } = session.start();
  const { entries, errors } = await withFilesStored(scope, id, terms.form);
  const refuse = (message: string, at: Record<string, string>) =>
    data<Notice>({ tone: 'error', message, errors: at, entries }, 422);
  const [refusedFile] = Object.values(errors);
  if (refusedFile) return refuse(refusedFile, errors);
  if (form.has(UPDATE_FORM_INPUT)) return data<Notice>({ tone: 'info', message: '', entries });
  if (entry.isPreview) return refuse(say('previewText'), {});

  const { item } = terms.sale;
  const result = await server.addStoreItem(
    shop,
    id,
    item.id,
    readAddRequest([...entries, ...settledParts(terms)]),
    attempt,
  );
  if (!result.cart) {
    // The cart names a missing size only in its message.
    const choices = { ...item.choices, ...readProductForm(entries).choices };
    const unchosen = unchosenErrors(terms.product, choices, translator(purchaseText, shop.settings));
    return refuse(result.message, { ...unchosen, ...result.errors });
  }

  const name = String(form.get(PLAYER_FIELD_ID)).trim();
  // After an item for a brother or sister, the next one is theirs too, and not the private link's player's.
  const query = name === entry.linked?.name ? entry.query : '';
  const [page, notice]: [string, Notice] = result.replaced
    ? [CART_PATH, { tone: 'success', message: result.message }]
    : [
        storePath(entry.store) + query,
        { tone: 'success', place: ADDED_PLACE, message: say('added', { item: item.name, name }) },
      ];
  // The cart's links lead back to the store without the private link's key.
  const headers = entry.linked ? admitting(scope, entry.store, request) : {};
  return redirect(await server.notices.withNotice(shop, id, page, notice), { status: 303, headers });
}

/** The answers that a store has fixed for a kit's parts, such as the colour of its socks. */
function settledParts({ form, sale }: StoreTerms): [string, string][] {
  return form.fields.flatMap(({ id, part, options: [only] }) =>
    part && only && Object.hasOwn(sale.item.fixed, id) ? [[id, only.value]] : [],
  );
}
