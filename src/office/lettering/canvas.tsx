import { type KeyboardEvent, type PointerEvent, type ReactElement, useId, useRef } from 'react';
import type { Picture } from '~/core/catalog/product';
import { drawableArea, movedArea, type Pull, resizedArea } from '~/core/lettering/dragging';
import { pictured } from '~/core/lettering/editing';
import type { SidePicture } from '~/core/lettering/model';
import { onSale } from '~/core/lettering/on-sale';
import { proofOf } from '~/core/lettering/proof';
import { coarsenessOf } from '~/core/lettering/resolution';
import type { AreaInput, LetteringInput } from '~/core/lettering/schema';
import { LiveProof, useLetteringWarnings } from '~/storefront/lettering/live-proof';
import { placed, shaped } from '~/storefront/lettering/place';
import { useSettings } from '~/storefront/shop-settings';
import { Alert } from '~/ui/alert';
import { Icon } from '~/ui/icon';
import { type Bound, itemsOf } from '../forms/bound';
import { useRecords } from '../library/library';
import { Quiet } from '../shell/layout';
import type { Bench, SideEntries } from './bench';
import styles from './editor.module.css';

interface CanvasProps {
  entries: LetteringInput;
  side: Bound<SideEntries>;
  bench: Bench;
  chosen: number;
  onChoose(index: number): void;
}

const NO_PICTURE: SidePicture = { id: 0, key: '', width: 4, height: 5 };
const SNAP = 1;
const ARROWS: Record<string, Pull> = {
  ArrowLeft: [-0.5, 0],
  ArrowRight: [0.5, 0],
  ArrowUp: [0, -0.5],
  ArrowDown: [0, 0.5],
};

/** A side as shoppers will see it, with its samples, and a handle on each print area. */
export function Canvas({ entries, side, bench: { garment, product }, chosen, onChoose }: CanvasProps): ReactElement {
  const helpId = useId();
  const { language } = useSettings();
  const ids = [side.value, ...side.value.variants].map(({ pictureId }) => pictureId).filter(Boolean);
  const { known } = useRecords<Picture>(
    [...ids, ...side.value.areas.flatMap(({ pictureId }) => pictureId ?? [])],
    'pictures',
  );
  const areas = side.value.areas.map(drawableArea);
  // Two areas that print one field may have different samples.
  const sampled = areas.map((area, index) => ({
    ...area,
    fieldId: area.fieldId && `sample ${index}`,
    fixedText: area.fixedText || area.label,
    pictureId: known.has(area.pictureId ?? 0) ? area.pictureId : null,
  }));
  const answers = [
    ...sampled.map(({ fieldId, sample, label }) => ({ fieldId, text: sample || label })),
    { fieldId: entries.designFieldId ?? '', text: garment.design ?? '' },
  ].map((answer) => ({ ...answer, color: null, uploads: [] }));
  const alone = { ...entries, sides: [{ ...side.value, areas: sampled }] };
  const sides = proofOf(
    onSale(
      pictured(alone, (id) => known.get(id) ?? NO_PICTURE),
      product,
      language,
    ),
    garment,
    answers,
  );
  const warnings = useLetteringWarnings(sides);
  const [proof] = sides;
  const [coarse] = proof?.prints.flatMap((print) => coarsenessOf(print) ?? []) ?? [];

  return (
    <>
      <div className={styles.ground}>
        {proof?.picture.key ? (
          <div className={styles.canvas} style={shaped(proof.picture)}>
            <LiveProof side={proof} sizes="640px" />
            {itemsOf(side.at('areas')).map((area, index) => (
              <Handle
                // biome-ignore lint/suspicious/noArrayIndexKey: an area has no id, and a handle holds only a drag
                key={index}
                area={drawableArea(area.value)}
                picture={proof.picture}
                chosen={index === chosen}
                helpId={helpId}
                onChoose={() => onChoose(index)}
                onChange={area.set}
              />
            ))}
          </div>
        ) : (
          ids.length === 0 && <Quiet>Give this side a picture.</Quiet>
        )}
      </div>
      {coarse && (
        <Alert tone="info">
          {coarse.name} is only {coarse.pixels} pixels wide, and needs {coarse.needed} to print sharply at {coarse.mm}{' '}
          mm.
        </Alert>
      )}
      <div id={helpId}>
        <Quiet>
          {warnings[0] ?? 'Drag an area, or its corner. Arrow keys move it, and with Shift they resize it.'}
        </Quiet>
      </div>
    </>
  );
}

interface HandleProps {
  area: AreaInput;
  picture: SidePicture;
  chosen: boolean;
  helpId: string;
  onChoose(): void;
  onChange(area: AreaInput): void;
}

function Handle({ area, picture, chosen, helpId, onChoose, onChange }: HandleProps): ReactElement {
  const drag = useRef<{ from: AreaInput; x: number; y: number; byCorner: boolean } | null>(null);

  const grab = ({ currentTarget, target, pointerId, clientX, clientY, button }: PointerEvent) => {
    if (button !== 0) return;
    currentTarget.setPointerCapture(pointerId);
    drag.current = { from: area, x: clientX, y: clientY, byCorner: (target as Element).matches(`.${styles.corner}`) };
    onChoose();
  };
  const pull = ({ currentTarget, clientX, clientY }: PointerEvent) => {
    if (!drag.current) return;
    const { from, x, y, byCorner } = drag.current;
    const percent = (currentTarget.parentElement?.clientWidth ?? 1) / 100;
    const by: Pull = [(clientX - x) / percent, (clientY - y) / percent];
    onChange(byCorner ? resizedArea(from, by) : movedArea(from, by, picture, SNAP));
  };
  const nudge = (event: KeyboardEvent) => {
    const by = ARROWS[event.key];
    if (!by) return;
    event.preventDefault();
    onChange(event.shiftKey ? resizedArea(area, by) : movedArea(area, by, picture));
  };

  return (
    <button
      type="button"
      className={styles.handle}
      style={placed(area, { width: area.widthMm, height: area.heightMm })}
      aria-label={`Place ${area.label}`}
      aria-describedby={helpId}
      data-chosen={chosen || undefined}
      onFocus={onChoose}
      onKeyDown={nudge}
      onPointerDown={grab}
      onPointerMove={pull}
      onLostPointerCapture={() => {
        drag.current = null;
      }}
    >
      {area.kind === 'artwork' && !area.pictureId && <Icon name="star" />}
      <span className={styles.size}>
        {area.widthMm} × {area.heightMm} mm
      </span>
      <span className={styles.corner} />
    </button>
  );
}
