import { data, redirect } from 'react-router';
import type { Store } from '~/core/clubs/club';
import { PLAYER_LINK_PARAM, STORES_PATH } from '~/core/clubs/store-front';
import type { Notice } from '~/core/notices/notice';
import { clubPageText } from '~/core/text/club-pages';
import { translator } from '~/core/text/wording';
import { DAY } from '~/core/time/zone';
import { textEntries } from '~/protocol/cart';
import { PASSCODE_INPUT, passCookie } from '~/protocol/club-pages';
import type { PageScope, WithStatus } from '../scope';
import type { Entry } from './enter-store';

const PASS_SECONDS = (90 * DAY) / 1000;

/** The headers of an answer that admits its browser to a store. */
export function admitting({ server }: PageScope, store: Store, request: Request): Record<string, string> {
  if (!store.passcode) return {};
  const cookie = `${passCookie(store.id)}=${server.clubPages.passOf(store)}`;
  const secure = request.url.startsWith('https:') ? '; Secure' : '';
  return { 'set-cookie': `${cookie}; Max-Age=${PASS_SECONDS}; Path=${STORES_PATH}; HttpOnly; SameSite=Lax${secure}` };
}

/** Answers the gate's form, and an item's form that came without admission, whose entries wait behind the gate. */
export async function submitPasscode(
  scope: PageScope,
  { store, isAdmitted }: Entry,
  request: Request,
): Promise<Response | WithStatus<Notice>> {
  const { shop, server, session, form, clientAddress } = scope;
  const say = translator(clubPageText, shop.settings);
  const typed = String(form.get(PASSCODE_INPUT) ?? '');
  const entries = textEntries(form).filter(([name]) => name !== PASSCODE_INPUT);
  const refuse = (message: string, status: number) =>
    data<Notice>({ tone: 'error', message, entries: [...entries, [PASSCODE_INPUT, typed]] }, status);
  const visitorId = session.start().id;

  if (!isAdmitted) {
    if (typed.trim() === '') return refuse(say('noPasscode'), 403);
    const outcome = await server.clubPages.tryPasscode(shop, store, typed, { visitorId, address: clientAddress });
    if (outcome === 'tooMany') return refuse(say('tooManyTries'), 429);
    if (outcome === 'wrong') return refuse(say('wrongPasscode'), 403);
  }
  const url = new URL(request.url);
  if (!isAdmitted) url.searchParams.delete(PLAYER_LINK_PARAM);
  const page = url.pathname + url.search;
  const kept: Notice = { tone: 'info', place: 'purchase', message: '', entries };
  const next = entries.length > 0 ? await server.notices.withNotice(shop, visitorId, page, kept) : page;
  return redirect(next, { status: 303, headers: isAdmitted ? {} : admitting(scope, store, request) });
}
