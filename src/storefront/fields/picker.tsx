import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import { widgetText } from '~/core/text/widgets';
import { Button } from '~/ui/button';
import { classes } from '~/ui/classes';
import { useDismiss } from '~/ui/use-dismiss';
import { Chunk } from '../layout/chunk';
import { OfflineNote } from '../layout/offline-note';
import { useText } from '../shop-settings';
import styles from './widgets.module.css';

interface PickerProps {
  /** The input that can also be typed in. */
  input: ReactElement;
  label: string;
  /** The id of the field's own label. */
  describedBy: string;
  face: ReactNode;
  onClear: () => void;
  onClose?: () => void;
  /** Drawn, and so loaded, only once the picker is open. */
  children: (close: () => void) => ReactNode;
}

/** An input with a button that opens a panel under it. */
export function Picker({ input, label, describedBy, face, onClear, onClose, children }: PickerProps): ReactElement {
  const say = useText(widgetText);
  const [open, setOpen] = useState(false);
  const whole = useRef<HTMLDivElement>(null);
  const opener = useRef<HTMLButtonElement>(null);
  const close = (refocus = true) => {
    setOpen(false);
    onClose?.();
    if (refocus) opener.current?.focus();
  };
  useDismiss(open, whole, close);

  return (
    <div ref={whole} className={styles.picker}>
      {input}
      <button
        ref={opener}
        type="button"
        className={classes('needs-script', styles.opener)}
        aria-label={label}
        aria-describedby={describedBy}
        aria-expanded={open}
        onClick={() => (open ? close() : setOpen(true))}
      >
        {face}
      </button>
      {open && (
        <Chunk id="picker" fallback={<OfflineNote label={say('picker')} className={styles.offline} />}>
          <div ref={reveal} className={styles.panel}>
            {children(close)}
            <div className={styles.actions}>
              <Button tone="link" onClick={onClear}>
                {say('clear')}
              </Button>
              <Button size="small" onClick={() => close()}>
                {say('done')}
              </Button>
            </div>
          </div>
        </Chunk>
      )}
    </div>
  );
}

/** At each change of size, since a calendar is drawn some time after its panel. */
function reveal(panel: HTMLDivElement): () => void {
  const growing = new ResizeObserver(() => panel.scrollIntoView({ block: 'nearest' }));
  growing.observe(panel);
  return () => growing.disconnect();
}
