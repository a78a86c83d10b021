import { lazy, type ReactElement, type ReactNode, useEffect, useRef, useSyncExternalStore } from 'react';
import type { ShownAnswer } from '~/core/pricing/model';
import { cartEditText } from '~/core/text/cart-edit';
import type { CartValue } from '~/protocol/custom-fields';
import { Icon } from '~/ui/icon';
import { Chunk } from '../layout/chunk';
import { useText } from '../shop-settings';
import styles from './cart-edit.module.css';
import { valueName } from './value-name';

const ValueEditor = lazy(() => import('./value-editor'));

/** The one value on the page whose editor is open. */
let openValue: string | null = null;
const listeners = new Set<() => void>();

function setOpenValue(value: string | null): void {
  openValue = value;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

interface EditableValueProps {
  place: CartValue;
  /** Its text is empty where there is no answer yet. */
  answer: Pick<ShownAnswer, 'label' | 'text'>;
  /** Whether the line has several units, which its buttons' names must then tell apart. */
  numbered: boolean;
  children: ReactNode;
}

/** A cart value that opens into its own field, on a double-click or by its Edit button. */
export function EditableValue({ place, answer, numbered, children }: EditableValueProps): ReactElement {
  const say = useText(cartEditText);
  // A blank that is filled in becomes another value, which must not find itself open.
  const own = `${valueName(place)} ${answer.text === ''}`;
  const current = useSyncExternalStore(
    subscribe,
    () => openValue,
    () => null,
  );
  const isOpen = current === own;
  const button = useRef<HTMLButtonElement>(null);
  const returnsFocus = useRef(false);

  useEffect(() => {
    if (isOpen) return () => setOpenValue(null);
    if (returnsFocus.current) button.current?.focus();
    returnsFocus.current = false;
  }, [isOpen]);

  const open = () => {
    if (current === null) setOpenValue(own);
  };
  const close = () => {
    if (openValue !== own) return;
    returnsFocus.current = true;
    setOpenValue(null);
  };

  if (isOpen) {
    return (
      <div className={styles.open} data-editing>
        <Chunk id="value-editor" fallback={<div className={styles.waiting} />}>
          <ValueEditor place={place} shown={answer} onClose={close} />
        </Chunk>
      </div>
    );
  }
  const name = { label: answer.label, number: place.unit ?? '' };
  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the button beside it does the same */}
      <span onDoubleClick={open}>{children}</span>
      <button
        ref={button}
        type="button"
        className={`needs-script ${styles.edit}`}
        data-value={valueName(place)}
        title={say('edit')}
        aria-label={say(numbered && place.unit !== null ? 'editUnitValue' : 'editValue', name)}
        disabled={current !== null}
        onClick={open}
      >
        <Icon name="edit" size={14} />
      </button>
    </>
  );
}
