import { useEffect, useEffectEvent, useState } from 'react';
import type { Answers } from '~/core/fields/answers';
import { type Roster, uploadsIn } from '~/core/roster/roster';
import { DAY } from '~/core/time/zone';
import { wcAjax } from '~/protocol/endpoints';
import { KEEP_FILES } from '~/protocol/uploads';
import { post, serialized } from '../visitor';
import type { ChangeSheet, Sheet } from './use-roster';

/**
 * Has the shop keep a draft's files for as long as the draft lasts. One that it no longer has is taken off the roster at
 * once, and its name is given. The files of `opened` are the shop's own to keep.
 */
export function useKeptFiles(sheet: Sheet, opened: Roster, change: ChangeSheet): string[] {
  const [lost, setLost] = useState<string[]>([]);
  const held = uploadsIn(opened);
  const ids = uploadsIn(sheet)
    .filter((id) => !held.includes(id))
    .join();

  const drop = useEffectEvent((gone: string[]) => {
    const all = [sheet, ...sheet.players].flatMap(({ answers }) => Object.values(answers));
    setLost(all.flatMap(({ files = [] }) => files.filter(({ id }) => gone.includes(id)).map(({ name }) => name)));
    const without = (answers: Answers): Answers =>
      Object.fromEntries(
        Object.entries(answers).map(([fieldId, answer]) => [
          fieldId,
          answer.files ? { files: answer.files.filter(({ id }) => !gone.includes(id)) } : answer,
        ]),
      );
    change(({ answers, players }) => ({
      answers: without(answers),
      players: players.map((row) => ({ ...row, answers: without(row.answers) })),
    }));
  });
  const today = Math.floor(Date.now() / DAY);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a page that is left open asks again on each day that it is used.
  useEffect(() => {
    if (!ids) return;
    const keep = () =>
      serialized(() =>
        post<{ gone: string[] }>(wcAjax(KEEP_FILES.call), new URLSearchParams({ [KEEP_FILES.input]: ids })),
      ).then(
        ({ gone }) => (gone.length > 0 ? drop(gone) : setLost([])),
        () => addEventListener('online', keep, { once: true }),
      );
    keep();
    return () => removeEventListener('online', keep);
  }, [ids, today]);
  return lost;
}
