import type { Offer } from '~/core/catalog/offer';
import type { Choices } from '~/core/catalog/product';
import { layoutOf } from '~/core/roster/roster';
import { knownChoices } from '~/core/variations/choose';
import { attributeInput, readProductForm } from '~/protocol/product-form';

/** The team's choices that an address such as `?attribute_pa_color=navy` names. */
export function choicesInAddress({ product, form }: Offer, search: string): Choices {
  const { choices } = readProductForm(new URLSearchParams(search));
  return knownChoices({ attributes: layoutOf(product, form).shared }, choices);
}

/** The address wins over a draft, so a reload would otherwise bring back the colour that the page was opened with. */
export function keepAddressInStep(offer: Offer, choices: Choices): void {
  const url = new URL(location.href);
  for (const [key, value] of Object.entries(choicesInAddress(offer, url.search))) {
    if (choices[key] !== value) url.searchParams.delete(attributeInput(key));
  }
  if (url.href !== location.href) history.replaceState(history.state, '', url);
}
