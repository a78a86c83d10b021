export { entriesOf, type ListedPlayer, ownerOf, removeEntries, replaceWaiting, storeEntries } from './entries';
export {
  followCart,
  followReplacement,
  groupInCart,
  markListsOrdered,
  placeInCart,
  returnListsToCart,
} from './in-cart';
export { lastOrderOfList, listLatePlayers, waitingPlayers } from './late-players';
export {
  deleteList,
  findList,
  insertList,
  type ListKey,
  lockList,
  markInCart,
  setOpen,
  storeDesign,
  type TeamList,
} from './lists';
export { followCorrection, placeOnOrder } from './on-order';
export { giveList, listsOf, moveTeams } from './people';
