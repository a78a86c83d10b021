import { useEffect, useRef, useState } from 'react';
import { type Picks, type Reading, UnreadableRoster } from '~/core/roster/reader';
import type { Layout } from '~/core/roster/roster';
import { type Report, settledUses, type Taken, takeAgain, takeIn, takeInstead } from '~/core/roster/take-in';
import { rosterText } from '~/core/text/roster';
import { useText } from '../shop-settings';
import { type ChangeSheet, type Row, rowsAfter, type Sheet } from './use-roster';

export interface IntakeState {
  report: Report | null;
  /** Goes up with each paste, file and sheet. */
  serial: number;
  /** Fetches the reader, whose lists of words are too heavy for those who only type. */
  prepare(): void;
  readPaste(): void;
  /** In the browser, so that a workbook never costs the shop anything. */
  readFile(file: File): void;
  pickColumns(uses: string[]): void;
  pickSheet(name: string): void;
}

/** What was last brought in, kept so that it can be read in another way. */
interface Source {
  read(picks: Picks): Reading | Promise<Reading>;
  picks: Picks;
}

const loadReader = () => import('~/core/roster/read-roster');

export function useIntake(layout: Layout, sheet: Sheet, change: ChangeSheet, first: Report | null): IntakeState {
  const say = useText(rosterText);
  const [{ report, serial }, setShown] = useState({ report: first, serial: 0 });
  const textReader = (text: string) => async (picks: Picks) =>
    (await loadReader()).readRosterText(layout, text, say, picks);
  const source = useRef<Source | null>(
    first?.pasted ? { read: textReader(first.pasted.text), picks: { uses: first.pasted.uses } } : null,
  );
  const isPasting = useRef(false);
  // Reading takes several renders, and its players join the rows that are there by then.
  const rows = useRef(sheet.players);
  useEffect(() => {
    rows.current = sheet.players;
  });

  const take = async (next: Source, join: (reading: Reading) => Taken<Row>, failure: string, pasted = '') => {
    const isSame = next.read === source.current?.read;
    try {
      const taken = join(await next.read(next.picks));
      const players = [...taken.kept, ...rowsAfter(rows.current, taken.added)];
      source.current = next;
      rows.current = players;
      change(({ paste }) => ({ players, paste: paste.startsWith(pasted) ? paste.slice(pasted.length) : paste }));
      setShown((shown) => ({ report: taken.report, serial: shown.serial + Number(taken.added.length > 0) }));
    } catch (error) {
      const lines = [error instanceof UnreadableRoster ? error.message : failure];
      // A sheet with nobody on it must leave the way back to the others.
      setShown((shown) => ({ ...shown, report: { ...(isSame && shown.report), failed: true, lines } }));
    }
  };
  const append = (reading: Reading) => takeIn(layout, rows.current, reading, say);

  return {
    report,
    serial,
    prepare: () => void loadReader().catch(() => {}),
    async readPaste() {
      // A second press while the reader is on its way would add everyone twice.
      if (isPasting.current) return;
      isPasting.current = true;
      await take({ read: textReader(sheet.paste), picks: {} }, append, say('readerFailed'), sheet.paste);
      isPasting.current = false;
    },
    readFile(file) {
      const opened = import('~/core/roster/read-file').then(({ openRosterFile }) => openRosterFile(layout, file, say));
      take({ read: async (picks) => (await opened)(picks), picks: {} }, append, say('fileFailed'));
    },
    async pickColumns(chosen) {
      if (!source.current) return;
      const { read, picks } = source.current;
      const uses = settledUses(layout, report?.columns?.map(({ use }) => use) ?? [], chosen);
      const before = await Promise.resolve(read(picks)).catch(() => null);
      take(
        { read, picks: { ...picks, uses } },
        (now) => takeAgain(layout, rows.current, before ?? now, now, say),
        say('readerFailed'),
      );
    },
    pickSheet(name) {
      if (!source.current) return;
      take(
        { ...source.current, picks: { sheet: name } },
        (now) => takeInstead(layout, rows.current, now, say),
        say('fileFailed'),
      );
    },
  };
}
