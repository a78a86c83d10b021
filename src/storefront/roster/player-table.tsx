import { type ReactElement, useMemo } from 'react';
import type { Offer } from '~/core/catalog/offer';
import { inputName } from '~/core/fields/answers';
import { isAlwaysAsked } from '~/core/fields/model';
import type { Review } from '~/core/roster/review';
import { layoutOf } from '~/core/roster/roster';
import type { PrintNotes } from './garment';
import { PlayerRow, type RowHost, type Standing } from './player-row';
import { RosterTable } from './roster-table';
import type { ChangeSheet, Row } from './use-roster';

interface PlayerTableProps {
  offer: Offer;
  rows: Row[];
  review: Review;
  change: ChangeSheet;
  /** Whether to point out what has not been filled in. */
  strict: boolean;
  refused: Record<string, string>;
  unprintable: Map<number | null, PrintNotes>;
  onBusy(change: 1 | -1): void;
  onFocusRow(index: number): void;
  /** Enter was pressed in this row. */
  onNextRow(index: number): void;
}

export function PlayerTable(props: PlayerTableProps): ReactElement {
  const { offer, rows, review, change, strict, refused, unprintable, onBusy, onFocusRow, onNextRow } = props;
  const host = useMemo<RowHost>(
    () => ({
      productId: offer.product.id,
      layout: layoutOf(offer.product, offer.form),
      edit: (key, edited) =>
        change(({ players }) => ({
          players: players.map((row) => (row.key === key ? { ...row, ...edited(row) } : row)),
        })),
      onBusy,
    }),
    [offer, change, onBusy],
  );
  const { size, fields } = host.layout;
  const always = fields.filter(isAlwaysAsked).map(({ id }) => ({ id }));

  const standingOf = (row: Row, index: number): Standing => {
    const unit = review.units.get(index);
    const found = review.errors.players.get(index);
    const printed = unit && unprintable.get(unit.number);
    const errors = fields.flatMap(({ id, part }) => {
      // A part follows the player's size, so it can be wrong with no answer of its own.
      const own = strict || row.answers[id] || (part && row.size) ? found?.fields[id] : undefined;
      const error = refused[inputName(id, index + 1)] ?? own ?? printed?.errors[id];
      return error ? [[id, error]] : [];
    });
    const sizeError = found?.size && (strict || row.size || row.doubts) ? { size: found.size } : {};
    const warnings = [review.repeats.get(index), ...(printed?.advice ?? [])];
    return {
      visible: unit?.visible ?? always,
      errors: { ...sizeError, fields: Object.fromEntries(errors) },
      warnings: warnings.filter((warning) => warning !== undefined),
      sizes: Object.fromEntries(
        (size?.terms ?? []).map(({ value }) => [value, review.availabilityOf({ size: value, answers: row.answers })]),
      ),
    };
  };

  return (
    <RosterTable layout={host.layout} {...{ onFocusRow, onNextRow }}>
      {rows.map((row, index) => (
        <PlayerRow key={row.key} row={row} number={index + 1} standing={standingOf(row, index)} host={host} />
      ))}
    </RosterTable>
  );
}
