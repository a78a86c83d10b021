export { organisedStore, viewOrganiser, viewStatement } from '../../views/organiser/organiser-page';
export { addPlayers, dropPlayer, editPlayer, pasteRoster } from './edit-register';
