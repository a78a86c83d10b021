import { data, redirect } from 'react-router';
import type { Offer } from '~/core/catalog/offer';
import { CART_PATH } from '~/core/catalog/paths';
import type { Seen } from '~/core/roster/merge';
import { UnreadableRoster } from '~/core/roster/reader';
import { blankPlayer, layoutOf, MAX_PLAYERS, type Roster } from '~/core/roster/roster';
import type { Report } from '~/core/roster/take-in';
import { coachPath } from '~/core/roster/team-list';
import { wordedFor } from '~/core/roster/wording';
import { rosterText } from '~/core/text/roster';
import { teamListText } from '~/core/text/team-list';
import { translator } from '~/core/text/wording';
import { ROSTER_INPUTS, readRosterForm } from '~/protocol/roster';
import { readSource } from '~/protocol/roster-source';
import { readSeen, SEEN_INPUT } from '~/protocol/team-list';
import { withFilesStored } from '../cart-edit/submit-product-form';
import type { PageScope, WithStatus } from '../scope';
import { postedIntake } from './posted-intake';

/** Why the shop turned a roster down, with messages by input name. */
export interface Setback {
  message: string;
  errors: Record<string, string>;
}

/** A roster form that came back, changed or refused. */
export interface Returned {
  roster: Roster;
  paste: string;
  source: string;
  /** For a team list: what it holds, and what others changed meanwhile. */
  seen: Seen;
  news?: string[];
  unsaved?: number;
  report?: Report;
  setback?: Setback;
}

/** Answers the roster as a plain form. */
export async function submitRoster(scope: PageScope, offer: Offer): Promise<Response | WithStatus<Returned>> {
  const { shop, server, session, form, clientAddress, attempt } = scope;
  const wording = wordedFor(offer.form, shop.settings);
  const say = translator(rosterText, wording);
  const sayLink = translator(teamListText, wording);
  const visitorId = session.start().id;
  const { entries, errors } = await withFilesStored(scope, visitorId);
  const roster = readRosterForm(entries, offer.form);
  if (!roster) throw data(say('tooMany', { count: MAX_PLAYERS }), 413);
  const posted = (name: string) => String(form.get(name) ?? '');
  const back: Returned = {
    roster,
    paste: posted(ROSTER_INPUTS.paste),
    source: posted(ROSTER_INPUTS.source),
    seen: readSeen(posted(SEEN_INPUT)),
  };
  const source = readSource(back.source);
  const intent = posted(ROSTER_INPUTS.intent);
  /** A team list is saved at every press, so that no correction is only on this page. */
  const saved = async (changed: Returned): Promise<Returned> =>
    source?.kind === 'list'
      ? { ...changed, ...(await server.teams.saveReview(shop, visitorId, { ...changed, terms: offer, source })) }
      : changed;
  const onTo = async (path: string, message: string) =>
    redirect(await server.notices.withNotice(shop, visitorId, path, { tone: 'success', message }), 303);

  try {
    const [refusedFile] = Object.values(errors);
    if (refusedFile) throw new server.Refusal(refusedFile, errors);
    // A new paste would move the rows that these two buttons count.
    const editsRows = form.has(ROSTER_INPUTS.remove) || intent === 'row';
    const layout = layoutOf(offer.product, offer.form);
    const intake = await postedIntake(form, editsRows ? '' : back.paste, layout, roster.players, say);
    if (intake) {
      roster.players = intake.players;
      Object.assign(back, { paste: editsRows ? back.paste : '', report: intake.report });
    }
    const { players } = roster;
    if (form.has(ROSTER_INPUTS.remove)) {
      roster.players = players.filter((_, index) => String(index + 1) !== posted(ROSTER_INPUTS.remove));
    } else if (intent === 'row') {
      roster.players = [...players, blankPlayer(offer.form)].slice(0, MAX_PLAYERS);
    } else if (intake?.hasChanged) {
      // Whichever button was pressed, players who were just read are shown in the table before anything is ordered.
      return data(await saved(back));
    } else if (intent === 'share') {
      const request = { terms: offer, roster, source, attempt };
      const key = await server.teams.startTeamList(shop, { visitorId, address: clientAddress }, request);
      return await onTo(coachPath(key), sayLink('created'));
    } else if (intent === 'add' || intent === 'list') {
      Object.assign(back, await saved(back));
      if (back.news?.length) throw new server.Refusal(sayLink('changed'));
      if (intent === 'list' && source?.kind === 'list') {
        if (back.unsaved) throw new server.Refusal(sayLink('reviewPartly', { count: back.unsaved }));
        return await onTo(coachPath(source.key), sayLink('reviewSaved'));
      }
      const { message } = await server.teams.addTeam(shop, visitorId, { ...back, terms: offer, source, attempt });
      return await onTo(CART_PATH, message);
    }
    return data(await saved(back));
  } catch (error) {
    if (error instanceof UnreadableRoster)
      return data({ ...back, report: { failed: true, lines: [error.message] } }, 422);
    if (!(error instanceof server.Refusal)) throw error;
    return data({ ...back, setback: { message: error.message, errors: error.fields } }, 422);
  }
}
