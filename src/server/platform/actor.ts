/** Who causes a change: a member of staff by e-mail address, or one of those below. */
export type Actor = string;

/** Jobs, a provider's webhook and the storefront. */
export const SHOP: Actor = 'shop';
export const COMMAND_LINE: Actor = 'command line';
/** Stands in for a former member of staff who has been erased. */
export const ERASED: Actor = 'erased person';
