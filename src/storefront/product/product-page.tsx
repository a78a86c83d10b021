import { memo, type ReactElement, useRef, useState } from 'react';
import { Link } from 'react-router';
import type { Offer } from '~/core/catalog/offer';
import { categoryPath } from '~/core/catalog/paths';
import type { CategoryLink, Product } from '~/core/catalog/product';
import type { Tile } from '~/core/catalog/tile';
import type { Notice } from '~/core/notices/notice';
import { productText } from '~/core/text/product';
import { RichText } from '~/ui/rich-text';
import { Stars } from '~/ui/stars';
import { Breadcrumbs } from '../layout/breadcrumbs';
import { whenNear } from '../layout/when-near';
import { PreviewSwitch } from '../lettering/preview-switch';
import type { PurchaseFormProps, Selection } from '../purchase/purchase-form';
import type { ProductReviewsData } from '../reviews/load';
import { useSettings, useText } from '../shop-settings';
import { BuyBox } from './buy-box';
import { Gallery } from './gallery';
import { Information } from './information';
import styles from './product-page.module.css';
import { SizeChartLink } from './size-chart-link';
import { StickyBar } from './sticky-bar';
import { type Tab, Tabs } from './tabs';
import { useLinkedTo } from './use-linked-to';

const ProductReviews = whenNear(
  'product-reviews',
  async () => (await import('../reviews/product-reviews')).ProductReviews,
);
const ProductGrid = whenNear('grid', async () => (await import('../listing/grid')).ProductGrid);

const FORM_ID = 'purchase';

export interface ProductPageData {
  offer: Offer;
  trail: CategoryLink[];
  related: Tile[];
  reviews: ProductReviewsData;
}

export function ProductPage({ data, refusal }: { data: ProductPageData; refusal: Notice | null }): ReactElement {
  const say = useText(productText);
  const { sticky_add_to_cart } = useSettings();
  const [selection, setSelection] = useState<Selection | null>(null);
  const buyArea = useRef<HTMLDivElement>(null);
  const linkedToReviews = useLinkedTo('#reviews');
  const { offer, trail, related, reviews } = data;
  const { product } = offer;
  const item = product.variations.find(({ id }) => id === selection?.variationId) ?? product;
  const category = trail.at(-1);

  const tabs: Tab[] = [
    {
      id: 'description',
      title: say('description'),
      content: product.description ? (
        <RichText html={product.description} className={styles.description} />
      ) : (
        <p>{say('noDescription')}</p>
      ),
    },
    {
      id: 'reviews',
      title: say('reviews', { count: product.rating.count }),
      content: <ProductReviews product={product} data={reviews} linked={linkedToReviews} />,
    },
    { id: 'additional_information', title: say('information'), content: <Information product={product} item={item} /> },
  ];

  return (
    <div className={`page ${styles.product}`}>
      <div>
        <Breadcrumbs trail={trail} current={product.name} />
        <div className={styles.top}>
          <div className={styles.gallery}>
            <Gallery pictures={product.pictures} swapped={selection?.picture} />
            {offer.lettering && (
              <PreviewSwitch lettering={offer.lettering} form={offer.form} quote={selection?.quote} formId={FORM_ID} />
            )}
          </div>
          <div className={styles.about}>
            <h1>{product.name}</h1>
            <div className={styles.byline}>
              {category && (
                <Link to={categoryPath(category)} className={`eyebrow ${styles.category}`}>
                  {category.name}
                </Link>
              )}
              <RatingLink rating={product.rating} />
            </div>
            <div ref={buyArea} className={styles.buy}>
              <PageBuyBox offer={offer} refusal={refusal} onSelection={setSelection} />
            </div>
            {product.summary && <RichText html={product.summary} className={styles.summary} />}
          </div>
        </div>
      </div>
      <Tabs tabs={tabs.filter(({ id }) => id !== 'reviews' || product.reviewsAllowed || product.rating.count > 0)} />
      {related.length > 0 && (
        <section aria-labelledby="related" className={styles.related}>
          <h2 id="related">{say('related')}</h2>
          <ProductGrid tiles={related} columns={4} />
        </section>
      )}
      {sticky_add_to_cart && product.type !== 'external' && (
        <StickyBar product={product} selection={selection} area={buyArea} formId={FORM_ID} />
      )}
    </div>
  );
}

/** The page redraws at each selection that the form reports, which must not draw the form a second time. */
const PageBuyBox = memo((props: Pick<PurchaseFormProps, 'offer' | 'refusal' | 'onSelection'>): ReactElement => {
  const comesInSizes = props.offer.product.attributes.some(({ key }) => key.includes('size'));
  return <BuyBox {...props} place="page" id={FORM_ID} sizeChart={comesInSizes ? <SizeChartLink /> : null} />;
});

function RatingLink({ rating: { hundredths, count } }: Pick<Product, 'rating'>): ReactElement | null {
  const say = useText(productText);
  if (count === 0) return null;
  return (
    <Link to="#reviews" className={styles.rating}>
      <Stars value={hundredths / 100} label={say('rated', { rating: Math.round(hundredths / 10) / 10 })} />
      <span>{say('reviewCount', { count })}</span>
    </Link>
  );
}
