import * as v from 'valibot';
import { isCorrection } from '~/core/changes/is-correction';
import { LIMITS } from '~/core/fields/limits';
import type { OrderEdit } from '~/core/orders/change';
import { changeByKey, requireOrder } from '../../areas/orders';
import { amount, filled, listOf, text, whole } from '../../platform/inputs';
import { changeForm, contactForm, regionsToChoose } from '../../views/orders/change-form';
import { originalOrder } from '../../views/orders/original-order';
import { changeOrder } from '../../workflows/changes/change-order';
import { correctContact } from '../../workflows/changes/correct-contact';
import { planChange } from '../../workflows/changes/plan-change';
import { previewOf } from '../../workflows/changes/preview-change';
import { previewRemake, remakeGarments } from '../../workflows/changes/remake-garments';
import { storedKey } from '../../workflows/changes/save-change';
import { addressInput, editInput } from '../edit-input';
import { editorOf } from '../editor-of';
import { read, write } from '../operation';
import { orderNumber, shownVersion } from '../order-inputs';

const needs = 'sales';
const anOrder = { id: orderNumber };
const once = { revision: whole('The revision', 1, 1e9), key: filled('The key', 200) };
/** A new colour for a whole team changes every proof, and a few show it as well as all. */
const PROOFS_SHOWN = 4;

export const form = read({ needs, input: v.object(anOrder), run: ({ shop }, { id }) => changeForm(shop, id) });

export const original = read({ needs, input: v.object(anOrder), run: ({ shop }, { id }) => originalOrder(shop, id) });

export const regions = read({
  needs,
  input: v.object({ country: text('The country', 2) }),
  run: ({ shop }, { country }) => regionsToChoose(shop, country),
});

const edited = { ...anOrder, edit: editInput, keepsPrice: v.optional(v.boolean(), false) };
const ONLY_ANSWERS = 'The price can be kept only when nothing but answers is changed.';

function mayKeepPrice({ edit, keepsPrice }: { edit: OrderEdit; keepsPrice: boolean }): boolean {
  return !keepsPrice || isCorrection(edit);
}

export const preview = read({
  needs,
  input: v.pipe(
    v.object({ ...edited, key: v.optional(once.key) }),
    v.check((given) => mayKeepPrice(given), ONLY_ANSWERS),
  ),
  async run(request, { id, key, ...asked }) {
    const { shop } = request;
    const order = await requireOrder(shop, id);
    const { proofs, ...seen } = previewOf(shop, await planChange(shop, order, { ...asked, editor: editorOf(request) }));
    // A save whose reply was lost may have gone through.
    const isSaved = key !== undefined && (await changeByKey(shop, id, storedKey(key))) !== null;
    return { ...seen, proofs: proofs.slice(0, PROOFS_SHOWN), revision: order.revision, isSaved };
  },
});

export const save = write({
  needs,
  input: v.pipe(
    v.object({
      ...edited,
      ...once,
      agreed: v.object({ difference: v.pipe(v.number(), v.safeInteger()), spoiled: whole('The number made', 0, 1e9) }),
      settle: v.optional(v.picklist(['ask', 'waive', 'refund', 'owe'])),
      reason: v.optional(text('The reason', 500), ''),
      mail: v.optional(v.boolean(), true),
    }),
    v.check((given) => mayKeepPrice(given), ONLY_ANSWERS),
  ),
  async run(request, { id, ...asked }) {
    const { change, refundProblem } = await changeOrder(request.shop, id, { ...asked, editor: editorOf(request) });
    return { revision: change.revision, settlement: change.settlement, refundProblem };
  },
  audit: ({ id }, { revision, settlement }) =>
    `Changed order ${id} to revision ${revision}${settlement ? SETTLED[settlement] : ''}`,
});

const SETTLED = {
  ask: ', and asked for the difference',
  waive: ', and waived the difference',
  refund: ', and refunded the difference',
  owe: ', and left the difference owed',
};

const remade = {
  ...anOrder,
  units: v.pipe(
    listOf(v.object({ key: text('An item', 40), count: whole('The number', 1, LIMITS.unitsInLine) }), 20_000, 'items'),
    v.minLength(1, 'Tick what is to be made again.'),
  ),
  charge: v.optional(amount('The charge')),
  restock: v.optional(v.boolean(), false),
};

export const quoteRemake = read({
  needs,
  input: v.object(remade),
  async run({ shop }, { id, ...asked }) {
    const { problems, difference } = await previewRemake(shop, id, asked);
    return { problems, difference };
  },
});

export const remake = write({
  needs,
  input: v.object({ ...remade, ...once, reason: filled('The reason', 500), mail: v.optional(v.boolean()) }),
  async run({ shop, account }, { id, ...asked }) {
    await remakeGarments(shop, id, { ...asked, actor: account.email });
  },
  audit: ({ id, charge }) => `Ordered a ${charge ? 'charged' : 'free'} remake on order ${id}`,
});

export const contact = read({ needs, input: v.object(anOrder), run: ({ shop }, { id }) => contactForm(shop, id) });

export const saveContact = write({
  needs,
  input: v.object({ ...anOrder, version: shownVersion, email: v.string(), phone: v.string(), billing: addressInput }),
  run: ({ shop, account }, { id, version, ...typed }) =>
    correctContact(shop, id, typed, { actor: account.email, version }),
  audit: ({ id }) => `Corrected the customer’s details on order ${id}`,
});
