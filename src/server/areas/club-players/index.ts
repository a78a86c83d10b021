export { followPlayers } from './follow-players';
export { holdersIn, holdNumbers, type NumberClaim, takenNumbers } from './numbers';
export { lockRegister, playerByLink, registerOf, removePlayer, savePlayer } from './register';
