export { dropClub, dropStore } from './drop-stores';
export { clubById, lockStore, storeById, storeBySlug, storeOfItem, type WholeStore } from './find-stores';
export { saveClub, saveStore, saveStoreItems } from './save-stores';
