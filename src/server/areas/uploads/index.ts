export { readUpload, uploadsById, uploadsOf } from './access';
export { changedUploads, lostUploads, recordLoss, uploadsInCart, uploadsToWatch } from './lost';
export { holdersOf, measured, recordPixels, unmeasuredUploads } from './measure';
export { receiveUpload } from './receive';
export {
  eraseOrderUploads,
  eraseUnused,
  eraseUploads,
  keepForDraft,
  keepForGroup,
  keepForOrder,
  keepForTeamList,
  moveUploads,
} from './store';
