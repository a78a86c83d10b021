import type { DoubtedEntry, PlayerEntry } from '~/core/clubs/organiser';

/** What a posted form comes back with, so that nothing typed is lost. */
export type Outcome =
  | { kind: 'edit'; id: number; typed: PlayerEntry; message: string; errors: Record<string, string> }
  | { kind: 'paste'; roster: string; squad: string; message: string }
  | { kind: 'added'; count: number; doubted: DoubtedEntry[]; notes: string[]; message?: string };

export function textIn(form: FormData, name: string): string {
  const value = form.get(name);
  return typeof value === 'string' ? value : '';
}

/** Each row of a form has the same four inputs. */
export function entriesIn(form: FormData): PlayerEntry[] {
  const [names = [], squads, numbers, sizes] = ['name', 'squad', 'number', 'size'].map((name) =>
    form.getAll(name).map(String),
  );
  return names.map((name, at) => ({
    name,
    squad: squads?.[at] ?? '',
    number: numbers?.[at] ?? '',
    size: sizes?.[at] ?? '',
  }));
}
