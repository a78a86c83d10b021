import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { FieldForm } from '~/core/fields/model';
import { shownGarments } from '~/core/kits/preview';
import type { Lettering } from '~/core/lettering/model';
import { previewOf } from '~/core/lettering/preview';
import { textPrints } from '~/core/lettering/proof';
import type { Quote } from '~/core/pricing/model';
import { kitText } from '~/core/text/kits';
import { letteringText } from '~/core/text/lettering';
import { fieldOfInput } from '~/protocol/custom-fields';
import { IconButton } from '~/ui/button';
import { useText } from '../shop-settings';
import { CapitalsChoice } from './capitals-choice';
import { CloseUp } from './close-up';
import { Dock, useDockable } from './dock';
import { LiveProof, useLetteringWarnings } from './live-proof';
import { shaped } from './place';
import styles from './preview.module.css';

export interface PreviewProps {
  lettering: Lettering;
  form: FieldForm;
  quote: Quote;
  /** The purchase form's element, whose focus says which unit and side to show. */
  formId: string;
  open: boolean;
  onOpen(open: boolean): void;
}

/** The same everywhere, so that one picture is fetched for each side. */
const SIZES = '(min-width: 850px) 560px, 90vw';

/** The garment as it is being typed, in the gallery's place and, on a phone, at the top of the screen. */
export function Preview({ lettering, form, quote, formId, open, onOpen }: PreviewProps): ReactElement | null {
  const say = useText(letteringText);
  const [stage, setStage] = useState<HTMLElement | null>(null);
  const [editedId, setEditedId] = useState<string | null>(null);
  const [wantedUnit, setUnit] = useState(1);
  const [following, setFollowing] = useState(false);
  const total = quote.lines[0]?.units.length ?? 1;
  const unit = Math.min(wantedUnit, total);
  const sayKit = useText(kitText);
  const { choices = {}, units = [] } = quote.lines[0] ?? {};
  const garments = form.kit
    ? shownGarments(form.kit, choices, units[unit - 1]?.pieces ?? [], sayKit)
    : [{ lettering, choices }];
  const previews = garments.map((garment) => previewOf(garment.lettering, quote, unit, editedId, garment.choices));
  const sides = previews.flatMap((preview) => preview.sides);
  const samples = previews.flatMap((preview) => preview.samples);
  const typedSide = sides.findIndex(({ prints }) =>
    prints.some(({ area }) => area.fieldId && !samples.includes(area.fieldId)),
  );
  const [wantedSide, setSideAt] = useState(Math.max(typedSide, 0));
  const sideAt = wantedSide < sides.length ? wantedSide : 0;
  const warnings = useLetteringWarnings(sides);
  const docked = useDockable(stage, formId) && following;

  const follow = useEffectEvent((element: Element | null) => {
    const input = fieldOfInput(form, element?.closest<HTMLElement>('[data-field]')?.dataset.field ?? '');
    const id = input?.field.id ?? null;
    setEditedId(id);
    if (input?.unit) setUnit(input.unit);
    const showing = garments.flatMap(({ lettering: { sides, designFieldId } }) =>
      sides.map(
        ({ areas }) =>
          id !== null && (id === designFieldId || areas.some((area) => [area.fieldId, area.inkFieldId].includes(id))),
      ),
    );
    if (!showing.includes(true)) return;
    if (!showing[sideAt]) setSideAt(showing.indexOf(true));
    setFollowing(true);
    onOpen(true);
  });
  const typedEarlier = useRef(typedSide >= 0);

  useEffect(() => {
    const element = document.getElementById(formId);
    const listening = new AbortController();
    const on = (type: string, act: (event: Event) => void) => element?.addEventListener(type, act, listening);
    // Safari gives no focus to a radio button that is tapped.
    for (const type of ['focusin', 'change']) on(type, ({ target }) => follow(target as Element));
    on('focusout', () => setEditedId(null));
    on('submit', () => setFollowing(false));
    if (element?.contains(document.activeElement)) follow(document.activeElement);
    if (typedEarlier.current) onOpen(true);
    return () => listening.abort();
  }, [formId, onOpen]);

  const side = sides[sideAt];
  if (!open || !side) return null;
  const twofold = textPrints(sides).filter(({ otherwise, area }) => otherwise && !samples.includes(area.fieldId));
  const notes = (
    <div role="status" className={styles.warnings}>
      {warnings.map((warning) => (
        <p key={warning}>{warning}</p>
      ))}
      {[...new Map(twofold.map((print) => [print.area.fieldId, print]))].map(([fieldId, print]) => (
        <CapitalsChoice key={fieldId} {...{ print, unit, formId }} />
      ))}
    </div>
  );
  const place = total > 1 && say('unitOf', { number: unit, total });
  const ownSides = previews[0]?.sides.length ?? 0;
  const buttons = sides.map((each, index) => (
    <button
      key={each.name}
      type="button"
      className={styles.side}
      aria-pressed={index === sideAt}
      onClick={() => setSideAt(index)}
    >
      <span aria-hidden>
        <CloseUp side={each}>
          <LiveProof side={each} samples={samples} sizes={SIZES} />
        </CloseUp>
      </span>
      {each.name}
    </button>
  ));

  return (
    <section ref={setStage} aria-label={say('preview')} className={styles.preview}>
      <div className={styles.garment} style={shaped(side.picture)}>
        <LiveProof key={sideAt} side={side} samples={samples} sizes={SIZES} />
      </div>
      {sides.length > 1 && <div className={styles.sides}>{buttons.slice(0, ownSides)}</div>}
      {sides.length > ownSides && <div className={styles.parts}>{buttons.slice(ownSides)}</div>}
      <div className={styles.foot}>
        {!docked && notes}
        {place ? (
          <div className={styles.units}>
            <IconButton icon="previous" label={say('previousUnit')} onClick={() => setUnit(unit - 1 || total)} />
            <p>{place}</p>
            <IconButton icon="next" label={say('nextUnit')} onClick={() => setUnit((unit % total) + 1)} />
          </div>
        ) : (
          samples.length > 0 && <p className={styles.hint}>{say('sample')}</p>
        )}
      </div>
      {docked && (
        <Dock onClose={() => setFollowing(false)}>
          <div className={styles.closeUps}>
            {sides.slice(Math.max(sideAt - 1, 0), Math.max(sideAt + 1, 2)).map((each) => (
              <CloseUp key={each.name} side={each}>
                <LiveProof side={each} samples={samples} sizes={SIZES} />
              </CloseUp>
            ))}
            {place && <p>{place}</p>}
          </div>
          {notes}
        </Dock>
      )}
    </section>
  );
}
