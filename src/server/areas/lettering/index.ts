export { readFont } from './font-files';
export { listFont, ownFonts, productIdsUsing, unlistFont } from './own-fonts';
export { printDrawer } from './print-drawer';
export {
  copyLettering,
  fontProblems,
  letteredProductIds,
  letteringOf,
  letteringsOf,
  letteringsOnSale,
  saveLettering,
} from './store';
export { traceUpload } from './trace-upload';
export { typefaceOf, typefacePage } from './typefaces';
export { unprintableErrors } from './unprintable';
export { letteringWarnings, printFaults, unprintableWarnings } from './warnings';
