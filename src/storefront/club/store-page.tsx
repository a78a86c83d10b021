import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { ItemTile } from '~/core/clubs/store-front';
import { clubPageText } from '~/core/text/club-pages';
import { EmptyState } from '~/ui/empty-state';
import { shaped } from '../lettering/place';
import { Proof } from '../lettering/proof';
import { Photo } from '../media/photo';
import { PageTitle } from '../page-title';
import { useMoney, useText } from '../shop-settings';
import styles from './club.module.css';
import { Crest, clubStyle } from './crest';
import { Facts } from './facts';
import { LinkNote } from './link-note';
import type { StoreVisit } from './load-store';
import { OrderBar } from './order-bar';
import { Panel, Standing } from './standing';

const SIZES = '(min-width: 850px) 30vw, 46vw';

export function StorePage({ visit, tiles }: { visit: StoreVisit; tiles: ItemTile[] }): ReactElement {
  const say = useText(clubPageText);
  const { front, query } = visit;
  const isAllGone = front.state === 'open' && tiles.length > 0 && tiles.every(({ isSoldOut }) => isSoldOut);
  return (
    <div style={clubStyle(front)}>
      <PageTitle title={front.title} description={say('about', { club: front.clubName })} />
      <div className={styles.cloth}>
        <div className={`page ${styles.hero}`}>
          <Crest sign={front} size={180} />
          <div>
            <p className={styles.kicker}>{say('official')}</p>
            <h1>{front.title}</h1>
          </div>
          {front.welcome && <p className={styles.welcome}>{front.welcome}</p>}
        </div>
      </div>
      <div className={`page ${styles.store}`}>
        <Standing visit={visit} />
        {isAllGone && (
          <Panel icon="tag" title={say('soldOutTitle')} text={say('allSoldOutText', { club: front.clubName })} />
        )}
        <LinkNote visit={visit} />
        <Facts front={front} />
        {tiles.length === 0 ? (
          front.state !== 'closed' && <EmptyState icon="shirt" title={say('emptyTitle')} text={say('emptyText')} />
        ) : (
          <ul aria-label={say('items')} className={styles.tiles}>
            {tiles.map((tile, at) => (
              <Tile key={tile.path} tile={tile} query={query} eager={at < 3} />
            ))}
          </ul>
        )}
      </div>
      <OrderBar visit={visit} />
    </div>
  );
}

function Tile({ tile, query, eager }: { tile: ItemTile; query: string; eager: boolean }): ReactElement {
  const say = useText(clubPageText);
  const money = useMoney();
  const { name, path, price, sides, picture, isSoldOut, printable } = tile;
  return (
    <li className={styles.tile} data-sold-out={isSoldOut || undefined}>
      <div className={styles.garments} aria-hidden>
        {sides.map((side) => (
          <div key={side.name} style={shaped(side.picture)}>
            <Proof side={side} sizes={SIZES} eager={eager} />
          </div>
        ))}
        {sides.length === 0 && <Photo picture={picture} sizes={SIZES} alt="" eager={eager} />}
      </div>
      <h2>
        <Link to={path + query}>{name}</Link>
      </h2>
      <p className={styles.cost}>{money(price)}</p>
      {printable.length > 0 && <p className={styles.extras}>{say('printable', { labels: printable.join(' · ') })}</p>}
      {isSoldOut && <p className={styles.gone}>{say('soldOut')}</p>}
    </li>
  );
}
