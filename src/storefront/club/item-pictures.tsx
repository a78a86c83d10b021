import { type ReactElement, useState } from 'react';
import type { Offer } from '~/core/catalog/offer';
import { garmentSides } from '~/core/clubs/garment-sides';
import type { Quote } from '~/core/pricing/model';
import { kitText } from '~/core/text/kits';
import { useHydrated } from '~/ui/use-hydrated';
import { shaped } from '../lettering/place';
import { Preview } from '../lettering/preview';
import { Proof } from '../lettering/proof';
import { Photo } from '../media/photo';
import { chosenPicture } from '../purchase/chosen-picture';
import { useText } from '../shop-settings';
import styles from './item.module.css';
import { FORM_ID } from './item-form';

const SIZES = '(min-width: 850px) 560px, 90vw';

/** The garment with the club's prints. With scripts it follows what is typed; without, what was last posted. */
export function ItemPictures({ offer, quote }: { offer: Offer; quote: Quote }): ReactElement {
  const { product, form, lettering } = offer;
  const say = useText(kitText);
  const isLive = useHydrated() && lettering !== null;
  const answers = quote.shownAnswers.filter(({ unit }) => (unit ?? 1) === 1);
  const [first, ...others] = garmentSides(offer, quote.lines[0]?.choices ?? {}, answers, say).flat();
  // It only holds the place until the preview's own picture has come, so it need not follow the form.
  const [still] = useState(first);
  return (
    <div className={styles.pictures}>
      <div className={styles.stage}>
        <div className={styles.still} aria-hidden={isLive || undefined}>
          {still ? (
            <div style={shaped(still.picture)}>
              <Proof side={still} sizes={SIZES} eager />
            </div>
          ) : (
            <Photo picture={chosenPicture(product, form, quote) ?? product.pictures[0]} sizes={SIZES} eager />
          )}
        </div>
        {isLive && <Preview {...{ lettering, form, quote }} formId={FORM_ID} open onOpen={stayOpen} />}
      </div>
      {!isLive && others.length > 0 && (
        <div className={`${lettering ? 'without-script ' : ''}${styles.others}`}>
          {others.map((side) => (
            <Proof key={side.name} side={side} sizes="33vw" />
          ))}
        </div>
      )}
    </div>
  );
}

function stayOpen(): void {}
