import { type CSSProperties, type ReactElement, useLayoutEffect, useRef } from 'react';
import type { Tile } from '~/core/catalog/tile';
import { classes } from '~/ui/classes';
import { useSettings } from '../shop-settings';
import styles from './grid.module.css';
import { ProductTile } from './tile';

interface ProductGridProps {
  tiles: Tile[];
  /** In a row on wide screens, in place of the shop's setting. */
  columns?: number;
  /** The first row is above the fold. */
  eager?: boolean;
  masonry?: boolean;
  /** Tiles from this place on were just added, and fade in. */
  newFrom?: number;
}

export function ProductGrid({
  tiles,
  columns,
  eager,
  masonry,
  newFrom = tiles.length,
}: ProductGridProps): ReactElement {
  const { columns_large, columns_medium, columns_small, fade_in_duration } = useSettings();
  const grid = useRef<HTMLUListElement>(null);
  const large = columns ?? columns_large;
  const medium = Math.min(large, large === tiles.length && large % 2 === 0 ? 2 : columns_medium);
  const sizes = `(min-width: 850px) ${Math.round(84 / large)}vw, (min-width: 550px) ${Math.round(94 / medium)}vw, ${Math.round(90 / columns_small)}vw`;
  const style = { '--large': large, '--medium': medium, '--small': columns_small, '--fade': `${fade_in_duration}ms` };

  // Before the router puts the scroll position back, which was taken over packed columns.
  useLayoutEffect(() => {
    if (masonry && grid.current && tiles.length > 0) return packColumns(grid.current);
  }, [masonry, tiles]);

  return (
    <ul
      ref={grid}
      className={classes('products', styles.grid, masonry && styles.masonry)}
      style={style as CSSProperties}
    >
      {tiles.map((tile, index) => (
        <li key={tile.id} className={index >= newFrom ? styles.fresh : undefined}>
          <ProductTile tile={tile} sizes={sizes} eager={eager && index < large} natural={masonry} />
        </li>
      ))}
    </ul>
  );
}

const MASONRY_ROW = 4;

/** Lets each item span thin rows by its own height, so that the next one goes into the shortest column. */
function packColumns(grid: HTMLElement): () => void {
  const items = [...grid.querySelectorAll<HTMLElement>(':scope > li')];
  const pack = () => {
    const heights = items.map((item) => item.offsetHeight);
    for (const [index, item] of items.entries()) {
      item.style.gridRowEnd = `span ${Math.ceil((heights[index] ?? 0) / MASONRY_ROW)}`;
    }
    grid.style.gridAutoRows = `${MASONRY_ROW}px`;
  };
  pack();
  const observer = new ResizeObserver(pack);
  for (const item of items) observer.observe(item);
  return () => observer.disconnect();
}
