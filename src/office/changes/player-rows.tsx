import { type MouseEvent, memo, type ReactElement, useMemo, useRef } from 'react';
import { flushSync } from 'react-dom';
import type { Attribute } from '~/core/catalog/product';
import { groupBy } from '~/core/lists/group-by';
import type { ChangeableItem } from '~/core/orders/change';
import type { VisibleField } from '~/core/pricing/model';
import { type Layout, textOf } from '~/core/roster/roster';
import { rosterText } from '~/core/text/roster';
import { ROSTER_INPUTS } from '~/protocol/roster';
import { PlayerRow, type RowHost } from '~/storefront/roster/player-row';
import { RosterTable } from '~/storefront/roster/roster-table';
import { useText } from '~/storefront/shop-settings';
import { FieldError } from '~/ui/field';
import { same } from '../forms/parts';
import styles from './changes.module.css';
import { type DraftRow, type RowValues, valuesOf } from './draft';
import { type Messages, unplaced } from './problems';
import { type EditRow, notesOn, Removed, RowControls } from './row-controls';

export type NumberedRow = DraftRow & { number: number };

interface PlayerRowsProps {
  productId: number;
  layout: Layout;
  /** Chosen row by row, besides the size. */
  attributes: Attribute[];
  texts: ChangeableItem['texts'];
  rows: NumberedRow[];
  isFound(row: NumberedRow): boolean;
  visible: Map<number, VisibleField[]>;
  problems: Map<number, Messages>;
  edit: EditRow;
  onBusy(change: 1 | -1): void;
}

type Host = RowHost & Pick<PlayerRowsProps, 'attributes' | 'texts'> & { editRow: EditRow };

/** An order's players, in the table that shoppers use. */
export function PlayerRows(props: PlayerRowsProps): ReactElement {
  const { productId, layout, attributes, texts, rows, isFound, visible, problems, edit, onBusy } = props;
  const say = useText(rosterText);
  const whole = useRef<HTMLDivElement>(null);
  const host = useMemo<Host>(
    () => ({
      ...{ productId, layout, attributes, texts, onBusy, editRow: edit },
      edit: (key, change) =>
        edit(key, (values) => {
          const player = playerOf(layout, values);
          const { size, answers } = { ...player, ...change(player) };
          return { answers, choices: layout.size ? { ...values.choices, [layout.size.key]: size } : values.choices };
        }),
    }),
    [productId, layout, attributes, texts, edit, onBusy],
  );

  const shirtOf = (row: DraftRow) => (row.patch?.quantity === 0 ? '' : textOf(valuesOf(row), layout.number));
  const wearers = groupBy(rows, shirtOf);
  const repeatIn = (row: DraftRow) => {
    const [number, count] = [shirtOf(row), wearers.get(shirtOf(row))?.length ?? 0];
    return number && count > 1 && (!row.stored || row.patch?.answers[layout.number?.id ?? ''])
      ? say('repeated', { number, count })
      : '';
  };

  const rowAt = (number: number) => whole.current?.querySelector(`[data-row="${number}"]`);
  const onClick = ({ target }: MouseEvent) => {
    const button = (target as Element).closest('button');
    const row = button?.name === ROSTER_INPUTS.remove && rows.find(({ number }) => `${number}` === button.value);
    if (!row) return;
    flushSync(() => edit(row.key, () => ({ quantity: 0 })));
    (rowAt(row.number) ?? rowAt(row.number - 1))?.querySelector('button')?.focus();
  };

  return (
    <div ref={whole} onClickCapture={onClick}>
      <RosterTable
        layout={layout}
        onNextRow={(index) =>
          rowAt(index + 1)
            ?.nextElementSibling?.querySelector<HTMLElement>('input, select')
            ?.focus()
        }
      >
        {rows.filter(isFound).map((row) => (
          <OrderedPlayer
            key={row.key}
            {...{ row, host }}
            seen={{ visible: visible.get(row.key), messages: problems.get(row.key) ?? {}, repeat: repeatIn(row) }}
          />
        ))}
      </RosterTable>
    </div>
  );
}

function playerOf({ size }: Layout, { choices, answers }: RowValues) {
  return { size: choices[size?.key ?? ''] ?? '', answers };
}

interface OrderedPlayerProps {
  row: NumberedRow;
  host: Host;
  seen: { visible: VisibleField[] | undefined; messages: Messages; repeat: string };
}

// A key press redraws its own row, and not the other 499.
const OrderedPlayer = memo(
  DrawnPlayer,
  (a, b) =>
    a.row.stored === b.row.stored &&
    a.row.patch === b.row.patch &&
    a.row.number === b.row.number &&
    a.host === b.host &&
    same(a.seen, b.seen),
);

function DrawnPlayer({ row, host, seen: { messages, repeat, ...seen } }: OrderedPlayerProps): ReactElement {
  const say = useText(rosterText);
  const { key, number, stored, patch } = row;
  const { layout, attributes, texts, editRow } = host;
  if (stored && patch?.quantity === 0) {
    return (
      <tr data-row={number} data-invalid={Object.keys(messages).length > 0 || undefined}>
        <th scope="row">{number}</th>
        <td className={styles.across}>
          <Removed row={stored} edit={editRow} />
          {unplaced(messages, []).map((message) => (
            <FieldError key={message}>{message}</FieldError>
          ))}
        </td>
      </tr>
    );
  }

  const values = valuesOf(row);
  const visible = seen.visible ?? layout.fields.filter(({ condition }) => !condition).map(({ id }) => ({ id }));
  const placed = [
    ...layout.fields.flatMap(({ id }) => (visible.some((each) => each.id === id) ? id : [])),
    ...attributes.map((attribute) => attribute.key),
    ...texts.map(({ fieldId }) => fieldId),
  ];
  // The row shows the size's error beneath it, which also suits one that is about the whole garment.
  const wrong = unplaced(messages, placed).join(' ');
  const player = playerOf(layout, values);
  const size =
    wrong && layout.size && !player.size ? say('choose', { attribute: layout.size.name.toLowerCase() }) : wrong;
  const standing = {
    visible,
    errors: { fields: messages, ...(size && { size }) },
    warnings: [...notesOn(stored, patch !== undefined), ...(repeat ? [repeat] : [])],
    // The order's own garments count as stock here, so only the server's review can say that a size is lacking.
    sizes: {},
  };
  return (
    <PlayerRow row={{ key, ...player }} {...{ number, standing, host }}>
      {attributes.length + texts.length > 0 && (
        <div className={styles.controls}>
          <RowControls {...{ number, attributes, texts, values, messages }} edit={(change) => editRow(key, change)} />
        </div>
      )}
    </PlayerRow>
  );
}
