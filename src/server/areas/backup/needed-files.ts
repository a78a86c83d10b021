import type { Piece, PieceOf } from './piece';

export interface NeededFile {
  key: string;
  /** What it is, for a person. */
  label: string;
}

function recordsOf({ columns, rows }: PieceOf<'rows'>): Record<string, unknown>[] {
  return rows.map((row) => Object.fromEntries(columns.map((column, index) => [column, row[index]])));
}

/**
 * Finds the files that a shop's rows point at, from its pieces as they pass. An upload or a review's file that nothing
 * holds yet does not count, as its row is written before its file.
 */
export class NeededFiles {
  readonly #labels = new Map<string, string>();
  readonly #uploadNames = new Map<unknown, unknown>();
  readonly #uploadHolders = new Map<unknown, string>();
  readonly #accepted = new Set<unknown>();
  readonly #present = new Set<string>();

  readonly #readers = new Map<string, (row: Record<string, unknown>) => unknown>([
    ['pictures', ({ id, key, alt }) => this.#labels.set(`pictures/${key}`, `picture ${alt ? `“${alt}”` : id}`)],
    [
      'review_media',
      ({ key, kind, review_id }) =>
        review_id !== null &&
        (kind === 'photo'
          ? this.#labels.set(`pictures/${key}`, `a photo of review ${review_id}`)
          : this.#labels.set(`videos/${key}.${kind}`, `a video of review ${review_id}`)),
    ],
    ['page_fonts', ({ key, name }) => this.#labels.set(`typefaces/${key}`, `the font “${name}”`)],
    ['uploads', ({ id, name }) => this.#uploadNames.set(id, name)],
    ['order_uploads', ({ upload_id, order_id }) => this.#uploadHolders.set(upload_id, `order ${order_id}`)],
    ['cart_uploads', ({ upload_id }) => this.#holdUnlessOrdered(upload_id, 'a cart')],
    ['team_uploads', ({ upload_id }) => this.#holdUnlessOrdered(upload_id, 'a team list')],
    ['accepted_missing_files', ({ key }) => this.#accepted.add(key)],
  ]);

  see(piece: Piece): void {
    if (piece.kind === 'file') this.#present.add(piece.key);
    const read = piece.kind === 'rows' && this.#readers.get(piece.table);
    if (read) for (const record of recordsOf(piece)) read(record);
  }

  all(): NeededFile[] {
    const artwork = [...this.#uploadHolders].map(([id, holder]) => ({
      key: `uploads/${id}.original`,
      label: `artwork “${this.#uploadNames.get(id)}” of ${holder}`,
    }));
    return [...artwork, ...[...this.#labels].map(([key, label]) => ({ key, label }))];
  }

  /** Needed, not among the pieces, and not given up. */
  missing(): NeededFile[] {
    return this.all().filter(({ key }) => !this.#present.has(key) && !this.#accepted.has(key));
  }

  #holdUnlessOrdered(id: unknown, holder: string): void {
    if (!this.#uploadHolders.has(id)) this.#uploadHolders.set(id, holder);
  }
}
