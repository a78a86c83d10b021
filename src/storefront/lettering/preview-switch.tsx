import { lazy, type ReactElement, useEffect, useState } from 'react';
import { productText } from '~/core/text/product';
import { Icon } from '~/ui/icon';
import { Chunk } from '../layout/chunk';
import { OfflineNote } from '../layout/offline-note';
import { whenConnected } from '../layout/when-connected';
import { useText } from '../shop-settings';
import type { PreviewProps } from './preview';
import styles from './preview-switch.module.css';

const Preview = lazy(async () => ({ default: (await whenConnected(() => import('./preview'))).Preview }));

type SwitchProps = Omit<PreviewProps, 'open' | 'onOpen' | 'quote'> & { quote: PreviewProps['quote'] | undefined };

/** Lies over the gallery. The preview itself is fetched once it is asked for, or the form is touched or has a text. */
export function PreviewSwitch({ quote, ...props }: SwitchProps): ReactElement {
  const say = useText(productText);
  const [open, setOpen] = useState(false);
  const [wanted, setWanted] = useState(false);
  const printed = (id: string) =>
    props.lettering.sides.some(({ areas }) => areas.some(({ fieldId }) => fieldId === id));
  if (!wanted && (open || quote?.shownAnswers.some(({ fieldId }) => printed(fieldId)))) setWanted(true);

  useEffect(() => {
    const form = document.getElementById(props.formId);
    const want = () => setWanted(true);
    form?.addEventListener('focusin', want);
    return () => form?.removeEventListener('focusin', want);
  }, [props.formId]);

  return (
    <>
      {wanted && quote && (
        <Chunk
          id="preview"
          floating
          fallback={open && <OfflineNote label={say('showPreview')} className={styles.note} />}
        >
          <Preview {...props} quote={quote} open={open} onOpen={setOpen} />
        </Chunk>
      )}
      <button type="button" className={`needs-script ${styles.switch}`} onClick={() => setOpen(!open)}>
        <Icon name={open ? 'camera' : 'shirt'} size={18} />
        {say(open ? 'showPhotos' : 'showPreview')}
      </button>
    </>
  );
}
