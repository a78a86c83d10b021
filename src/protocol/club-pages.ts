/** The gate's input. */
export const PASSCODE_INPUT = 'store_passcode';
/** Without scripts, it chooses one of the cart's players by their place, or none by any other value. */
export const FOR_PARAM = 'for';
/** The notice that says what was added. */
export const ADDED_PLACE = 'club';

export function passCookie(storeId: number): string {
  return `kitroom_store_${storeId}`;
}
