import { type ReactElement, useMemo } from 'react';
import { PLAYER_COLOR_ID } from '~/core/kits/field-ids';
import { quoteWithAvailability } from '../purchase/kit-quote';
import { KitSwatches } from '../purchase/kit-swatches';
import { PurchaseForm, type PurchaseFormProps } from '../purchase/purchase-form';
import { Quoter } from '../purchase/use-quote';

/** The purchase form with a kit's own rules, which no other product's page has to load. */
export function KitForm({ offer: whole, ...props }: PurchaseFormProps): ReactElement {
  // The swatches ask the colour here. Only a roster has a team's colour to differ from.
  const offer = useMemo(() => {
    const fields = whole.form.fields.filter(({ id }) => id !== PLAYER_COLOR_ID);
    return { ...whole, form: { ...whole.form, fields } };
  }, [whole]);
  return (
    <Quoter value={quoteWithAvailability}>
      <KitSwatches offer={offer}>
        <PurchaseForm {...props} offer={offer} />
      </KitSwatches>
    </Quoter>
  );
}
