import {
  type DOMAttributes,
  type MouseEvent,
  type ReactElement,
  type UIEvent,
  useEffect,
  useRef,
  useState,
} from 'react';
import { pictureUrl } from '~/core/catalog/picture';
import type { Picture } from '~/core/catalog/product';
import { productText } from '~/core/text/product';
import { Alert } from '~/ui/alert';
import { IconButton } from '~/ui/button';
import { classes } from '~/ui/classes';
import { Photo } from '../media/photo';
import { useSettings, useText } from '../shop-settings';
import styles from './gallery.module.css';
import { Zoom } from './zoom';

interface GalleryProps {
  pictures: Picture[];
  /** A variation's or option's picture, which takes the first one's place. */
  swapped?: Picture | null | undefined;
  /** For quick view: always a slider, as there is no room for more. */
  compact?: boolean;
  /** Handlers for the element that slides. */
  dragging?: DOMAttributes<HTMLElement>;
}

export function Gallery({ pictures: own, swapped, compact, dragging }: GalleryProps): ReactElement {
  const say = useText(productText);
  const { gallery_slider, gallery_zoom, gallery_lightbox, gallery_thumbnail_crop } = useSettings();
  const track = useRef<HTMLDivElement>(null);
  const [current, setCurrent] = useState(0);
  const [offline, setOffline] = useState(false);
  const pictures = swapped ? [swapped, ...own.slice(1)] : own;
  const total = pictures.length;
  const sliding = (gallery_slider || compact) && total > 1;

  const slideTo = (index: number) => {
    const element = track.current;
    element?.scrollTo({ left: index * element.clientWidth * (element.matches(':dir(rtl)') ? -1 : 1) });
  };
  const followSlide = ({ currentTarget }: UIEvent) =>
    setCurrent(Math.round(Math.abs(currentTarget.scrollLeft) / currentTarget.clientWidth));

  const swappedId = swapped?.id;
  useEffect(() => {
    if (swappedId) track.current?.scrollTo({ left: 0 });
  }, [swappedId]);

  useEffect(() => {
    // A browser never asks again for a picture that failed, such as that of a colour chosen offline.
    const askAgain = () => {
      setOffline(false);
      for (const image of document.images)
        if (image.complete && image.naturalWidth === 0) image.setAttribute('src', image.src);
    };
    addEventListener('online', askAgain);
    return () => removeEventListener('online', askAgain);
  }, []);

  /** Without the lightbox, or when its script cannot be had, the link opens the picture itself, unless offline. */
  const open = (index: number) => (event: MouseEvent) => {
    const picture = pictures[index];
    if (!gallery_lightbox || !picture) return;
    event.preventDefault();
    import('../media/lightbox').then(
      ({ openLightbox }) => openLightbox(pictures, index, say),
      () => (navigator.onLine ? location.assign(pictureUrl(picture, picture.width)) : setOffline(true)),
    );
  };

  const link = (picture: Picture, index: number, content: ReactElement) => (
    <a key={index} href={pictureUrl(picture, picture.width)} onClick={open(index)}>
      <span className="visually-hidden">{say('openPicture', { number: index + 1, total })}: </span>
      {content}
    </a>
  );
  const sizes = compact ? '(min-width: 850px) 480px, 100vw' : '(min-width: 850px) min(46vw, 640px), 92vw';

  return (
    <div className={classes(styles.gallery, gallery_thumbnail_crop && styles.cropped)}>
      <div className={styles.stage}>
        <div ref={track} className={styles.track} onScroll={followSlide} {...dragging}>
          {total === 0 && <Photo picture={null} sizes={sizes} />}
          {pictures.slice(0, sliding ? total : 1).map((picture, index) =>
            link(
              picture,
              index,
              <>
                <Photo picture={picture} sizes={sizes} eager={index === 0} />
                {gallery_zoom && <Zoom key={picture.id} picture={picture} />}
              </>,
            ),
          )}
        </div>
        {offline && (
          <Alert tone="error" className={styles.failure}>
            {say('pictureFailed')}
          </Alert>
        )}
        {sliding && (
          <div className={`needs-script ${styles.arrows}`}>
            <IconButton
              icon="previous"
              label={say('previousPicture')}
              onClick={() => slideTo((current + total - 1) % total)}
            />
            <IconButton icon="next" label={say('nextPicture')} onClick={() => slideTo((current + 1) % total)} />
          </div>
        )}
        {gallery_zoom && gallery_lightbox && total > 0 && (
          <IconButton
            icon="zoom"
            label={say('magnify')}
            className={`needs-script ${styles.magnifier}`}
            onClick={open(current)}
          />
        )}
      </div>
      {total > 1 && (
        <div className={classes(styles.thumbnails, sliding && 'needs-script')}>
          {pictures.map((picture, index) => {
            if (!sliding) return index > 0 && link(picture, index, <Photo picture={picture} sizes="120px" />);
            const label = say('showPicture', { number: index + 1, total });
            return (
              <button
                key={label}
                type="button"
                aria-label={label}
                aria-current={index === current}
                onClick={() => slideTo(index)}
              >
                <Photo picture={picture} sizes="120px" alt="" />
              </button>
            );
          })}
        </div>
      )}
    </div>
  );
}
