export { playerByLink } from '../../areas/club-players';
export { storeBySlug } from '../../areas/clubs';
export { listedStores } from '../../views/club-pages/listed-stores';
export { storeFront, storeSign } from '../../views/club-pages/store-front';
export { isSoldOut, itemOffer, itemTile, productsShown } from '../../views/club-pages/store-items';
export { holdsPass, isPreviewKey, passOf, tryPasscode } from './admit';
