import { withAvailability } from '~/core/kits/availability';
import { quoteKit } from '~/core/kits/quote-kit';

/** Prices a kit or any other product, and says which sizes and colours of a kit's parts can be had. */
export const quoteWithAvailability: typeof quoteKit = (product, form, group, context) =>
  withAvailability(product, form, quoteKit(product, form, group, context));
