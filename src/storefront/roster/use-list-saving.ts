import { type RefObject, useEffect, useEffectEvent, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Offer } from '~/core/catalog/offer';
import { mergeRoster, seenEither, seenOf } from '~/core/roster/merge';
import type { SavedReview } from '~/core/roster/team-list';
import { teamListText } from '~/core/text/team-list';
import { type CartRefusal, textEntries } from '~/protocol/cart';
import { wcAjax } from '~/protocol/endpoints';
import { TEAM_LIST_CALLS } from '~/protocol/team-list';
import { useText } from '../shop-settings';
import { post, refreshVisitor, serialized } from '../visitor';
import type { RosterState } from './use-roster';

const PAUSE_MS = 600;
const RETRY_MS = 10_000;

interface ListSaving {
  /** How far the list has the coach's changes. */
  status: string;
  hasFailed: boolean;
  /** Saves at once, and brings in what others changed. False when the shop could not be reached. */
  save(): Promise<boolean>;
  isBehind: boolean;
}

/** Saves the review of a team list to that list as it is typed. The draft goes once the list has all of it. */
export function useListSaving(
  offer: Offer,
  isList: boolean,
  roster: RosterState,
  formRef: RefObject<HTMLFormElement | null>,
): ListSaving {
  const say = useText(teamListText);
  const [outcome, setOutcome] = useState({ edits: 0, status: '', hasFailed: false });
  const latest = useRef(roster);
  // A save that waits its turn may start after the page has been left.
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    latest.current = roster;
    form.current = formRef.current;
  });

  const send = async (): Promise<boolean> => {
    const { sheet, seen, edits, hear, forget } = latest.current;
    const body = new URLSearchParams(textEntries(new FormData(form.current ?? undefined)));
    const sent = seenOf(offer, sheet);
    flushSync(() => hear({ seen: seenEither(seen, sent), news: [] }));
    const answer = await post<{ error?: undefined; view: SavedReview } | CartRefusal>(
      wcAjax(TEAM_LIST_CALLS.save),
      body,
    ).catch(() => null);
    if (!answer || answer.error) {
      setOutcome({ edits, status: answer?.view.message ?? say('reviewOffline'), hasFailed: true });
      return answer !== null;
    }
    const { roster: theirs, unsaved } = answer.view;
    if (latest.current.edits === edits && unsaved === 0 && !sheet.paste.trim()) forget();
    flushSync(() => {
      hear(answer.view, (mine) => mergeRoster(offer, sent, mine, theirs, say).merged);
      const status = unsaved > 0 ? say('reviewPartly', { count: unsaved }) : say('reviewSaved');
      setOutcome({ edits, status, hasFailed: false });
    });
    // The list may be in the cart.
    refreshVisitor();
    return true;
  };
  const save = () => serialized(send);

  const isWaiting = isList && roster.edits !== outcome.edits;
  const isBehind = isWaiting || outcome.hasFailed;
  const catchUp = useEffectEvent(() => void (isBehind && save()));
  // biome-ignore lint/correctness/useExhaustiveDependencies: each change and each outcome starts the wait anew.
  useEffect(() => {
    const timer = setTimeout(catchUp, isWaiting ? PAUSE_MS : RETRY_MS);
    return () => clearTimeout(timer);
  }, [roster.edits, outcome]);
  useEffect(() => {
    const stop = new AbortController();
    addEventListener('online', () => catchUp(), stop);
    document.addEventListener('visibilitychange', () => catchUp(), stop);
    return () => {
      stop.abort();
      catchUp();
    };
  }, []);

  const status = isWaiting && !outcome.hasFailed ? say('reviewSaving') : outcome.status;
  return { status, hasFailed: outcome.hasFailed, save, isBehind };
}
