export { dropClub, dropStore } from './drop-stores';
export { clubById, lockStore, storeById, storeBySlug, storeFromRow, storeOfItem, type WholeStore } from './find-stores';
export { renewOrganiserKey, storesByOrganiserKey } from './organiser-key';
export { rescaleStoreItems } from './rescale-items';
export { addRound, roundsOf, setOutcome } from './rounds';
export { STORE_EDITS, saveClub, saveStore, saveStoreItems } from './save-stores';
