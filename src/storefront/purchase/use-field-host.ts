import { useMemo, useState } from 'react';
import type { Offer } from '~/core/catalog/offer';
import { inputName } from '~/core/fields/answers';
import type { FieldForm } from '~/core/fields/model';
import { withAnswer } from './draft';
import type { FieldHost } from './field-area';
import type { useChecks } from './use-checks';
import type { useDraft } from './use-draft';

/** Ties a form's fields to its draft and its checks, and counts their uploads that are under way. */
export function useFieldHost(
  { product: { id: productId }, booking }: Offer,
  form: FieldForm,
  setDraft: ReturnType<typeof useDraft>['setDraft'],
  note: ReturnType<typeof useChecks>['note'],
): [host: FieldHost, uploads: number] {
  const [uploads, setUploads] = useState(0);
  const host = useMemo<FieldHost>(
    () => ({
      productId,
      booking,
      answer: (field, unit, answer) => {
        setDraft((earlier) => withAnswer(form, earlier, field.id, unit, answer));
        note('changed', inputName(field.id, unit));
      },
      leave: (name) => note('left', name),
      onBusy: (change) => setUploads((count) => count + change),
    }),
    [productId, booking, form, setDraft, note],
  );
  return [host, uploads];
}
