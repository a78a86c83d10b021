export { listsOf } from '../../areas/team-lists';
export { addTeam, type TeamRequest } from './add-team';
export { rosterTerms } from './check-roster';
export { changeTeamList, startTeamList, viewAsCoach } from './coach';
export { openRoster, reopenableTeams } from './open-roster';
export { OutdatedForm, saveEntry, viewAsPlayer, withdrawEntry } from './player';
export { saveReview } from './review-list';
