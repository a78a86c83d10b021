import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { ItemOffer } from '~/core/clubs/store-front';
import type { Money } from '~/core/money/money';
import type { Notice } from '~/core/notices/notice';
import { clubPageText } from '~/core/text/club-pages';
import { Alert } from '~/ui/alert';
import { Icon } from '~/ui/icon';
import { RichText } from '~/ui/rich-text';
import { Previewing } from '../fields/previewing';
import { PageTitle } from '../page-title';
import { quoteWithAvailability } from '../purchase/kit-quote';
import { KitSwatches } from '../purchase/kit-swatches';
import { Quoter } from '../purchase/use-quote';
import { useMoney, useText } from '../shop-settings';
import club from './club.module.css';
import { Crest, clubStyle } from './crest';
import { Facts } from './facts';
import styles from './item.module.css';
import { ItemForm } from './item-form';
import { ItemPictures } from './item-pictures';
import { LinkNote } from './link-note';
import type { StoreVisit } from './load-store';
import { Panel, Standing } from './standing';
import { useItemForm } from './use-item-form';

export interface ItemPageData {
  visit: StoreVisit;
  item: ItemOffer;
  price: Money;
  isSoldOut: boolean;
}

type ItemPageProps = ItemPageData & {
  /** What the form opens with: a refusal, a cart line to edit, or a player who is known. */
  notice: Notice | null;
};

export function ItemPage(props: ItemPageProps): ReactElement {
  const say = useText(clubPageText);
  const { front, query, isPreview } = props.visit;
  const { offer } = props.item;
  return (
    <div style={clubStyle(front)}>
      <PageTitle
        title={`${offer.product.name} · ${front.title}`}
        description={say('about', { club: front.clubName })}
      />
      <div className={club.cloth}>
        <div className={`page ${club.band}`}>
          <Crest sign={front} size={48} />
          <b>{front.title}</b>
          <Link to={front.path + query}>
            <Icon name="previous" size={18} />
            {say('back')}
          </Link>
        </div>
      </div>
      <Previewing value={isPreview}>
        <Quoter value={quoteWithAvailability}>
          <KitSwatches offer={offer}>
            <Item {...props} />
          </KitSwatches>
        </Quoter>
      </Previewing>
    </div>
  );
}

function Item({ visit, item, price, isSoldOut, notice }: ItemPageProps): ReactElement {
  const say = useText(clubPageText);
  const money = useMoney();
  const state = useItemForm(item, notice);
  const { product } = item.offer;
  const isOpen = visit.isPreview || visit.front.state === 'open';
  const hasForm = isOpen && !isSoldOut;
  return (
    <div className={`page ${styles.item}`}>
      <ItemPictures offer={item.offer} quote={state.quote} />
      <div className={styles.about}>
        <div className={styles.name}>
          <h1>{product.name}</h1>
          <p>{money(price)}</p>
        </div>
        {item.included.length > 0 && (
          <ul aria-label={say('included')} className={styles.included}>
            {item.included.map(({ name, value }) => (
              <li key={name}>
                <Icon name="check" size={16} />
                <span>
                  {name}: <b>{value}</b>
                </span>
              </li>
            ))}
          </ul>
        )}
        {!hasForm && notice?.tone === 'error' && <Alert tone="error">{notice.message}</Alert>}
        <Standing visit={visit} />
        {isOpen && isSoldOut && <Panel icon="tag" title={say('soldOutTitle')} text={say('soldOutText')} />}
        {hasForm && visit.hasLostLink && <LinkNote visit={visit} />}
        {hasForm && <ItemForm {...{ visit, item, notice, state }} />}
        <Facts front={visit.front} />
        {product.summary && <RichText html={product.summary} className={styles.summary} />}
      </div>
    </div>
  );
}
