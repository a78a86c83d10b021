import type { Choices, Product } from '~/core/catalog/product';
import type { Say } from '~/core/text/wording';
import { choosableAttributes } from '~/core/variations/choose';
import { attributeInput } from '~/protocol/product-form';

/** What to say at each attribute that is still to be chosen, by input name. */
export function unchosenErrors(product: Product, choices: Choices, say: Say<'choose'>): Record<string, string> {
  return Object.fromEntries(
    choosableAttributes(product)
      .filter(({ key }) => !choices[key])
      .map(({ key, name }) => [attributeInput(key), say('choose', { attribute: name.toLowerCase() })]),
  );
}
