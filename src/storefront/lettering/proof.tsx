import type { ReactElement, ReactNode, Ref } from 'react';
import { pictureSrcSet, pictureUrl } from '~/core/catalog/picture';
import { frameOf } from '~/core/lettering/frame';
import type { ArtworkPrint, ProofSide, TextPrint } from '~/core/lettering/proof';
import { letteringText } from '~/core/text/lettering';
import { artworkPictureUrl } from '~/protocol/lettering';
import { ORDER_KEY_PARAM } from '~/protocol/uploads';
import { classes } from '~/ui/classes';
import { useText } from '../shop-settings';
import { placed, shaped } from './place';
import styles from './proof.module.css';
import { StillLetters } from './still-letters';

export interface ProofProps {
  side: ProofSide;
  /** How wide it is shown. It fills its container. */
  sizes: string;
  className?: string | undefined;
  /** For paper, and for what is in view at once. */
  eager?: boolean;
  /** From an order's private link, which opens its artwork in any browser. */
  orderKey?: string | null | undefined;
  /** The address of an upload's picture, where the visitor has it by another right than their own. */
  artworkUrl?: (print: ArtworkPrint) => string | null;
  /** Draws the letters, for a proof that follows what is being typed. */
  letters?: (print: TextPrint) => ReactNode;
  pictureRef?: Ref<HTMLImageElement>;
  /** Why the garment's picture is not there. The prints wait for it. */
  lacking?: 'awaited' | 'failed' | undefined;
}

/** One side of a garment with its prints. It is plain pictures, so it needs no script and no font. */
export function Proof(props: ProofProps): ReactElement {
  const { side, sizes, className, eager, orderKey, artworkUrl, letters, pictureRef, lacking } = props;
  const say = useText(letteringText);
  const { name, picture, plain, prints } = side;
  const loading = eager ? 'eager' : 'lazy';
  const printed = prints
    .map((print) =>
      print.kind === 'text' ? print.text : print.kind === 'artwork' ? print.upload.name : print.area.label,
    )
    .join(', ');

  const artwork = (print: ArtworkPrint) => {
    const query = orderKey ? `?${new URLSearchParams({ [ORDER_KEY_PARAM]: orderKey })}` : '';
    const url = artworkUrl ? artworkUrl(print) : artworkPictureUrl(print.upload)?.concat(query);
    if (url) return <img src={url} alt="" loading={loading} />;
    return <span className={styles.file}>{print.upload.name.split('.').at(-1)}</span>;
  };

  return (
    <span
      role="img"
      aria-label={say(printed ? 'side' : 'blankSide', { side: name, prints: printed })}
      className={classes(styles.proof, className)}
      data-lacking={lacking}
    >
      {plain ? (
        <span className={styles.plain} style={{ ...shaped(picture), background: plain }} />
      ) : (
        <img
          ref={pictureRef}
          alt=""
          loading={loading}
          width={picture.width}
          height={picture.height}
          sizes={sizes}
          srcSet={pictureSrcSet(picture)}
          src={pictureUrl(picture, 640)}
        />
      )}
      {lacking === 'failed' && <span className={styles.failed}>{say('noPicture')}</span>}
      {prints.map((print) => {
        const { area } = print;
        const box = print.kind === 'text' ? frameOf(area) : { width: area.widthMm, height: area.heightMm };
        return (
          <span
            key={`${area.fieldId || area.label} ${area.x} ${area.y}`}
            className={styles.print}
            style={placed(area, box)}
          >
            {print.kind === 'artwork' && artwork(print)}
            {print.kind === 'picture' && <img src={pictureUrl(print.picture, 480)} alt="" loading={loading} />}
            {print.kind === 'text' &&
              (letters ? letters(print) : <StillLetters key={JSON.stringify(print)} print={print} />)}
          </span>
        );
      })}
    </span>
  );
}
