import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { ProductRow } from '~/server/areas/catalog';
import type { ProductList as Listed } from '~/server/office/operations/products';
import { useMoney } from '~/storefront/shop-settings';
import { buttonClass } from '~/ui/button';
import { Thumb } from '../library/thumb';
import { Badge, Page, Quiet } from '../shell/layout';
import { List } from '../tables/list';
import { BulkActions } from './bulk-actions';
import styles from './catalog.module.css';
import { counted, indented, nameIn, STATUSES, TYPES } from './wording';

export function ProductList({ data }: { data: Listed }): ReactElement {
  const add = (
    <Link to="/products/new" className={buttonClass()}>
      Add product
    </Link>
  );
  return (
    <Page title="Products" actions={add}>
      <List
        label="Products"
        paged={data}
        search="Name or SKU"
        filters={[
          {
            name: 'category',
            label: 'Category',
            options: [['', 'All categories'], ...data.categories.map((each) => [each.path, indented(each)] as const)],
          },
          { name: 'status', label: 'Status', options: [['', 'Any status'], ...STATUSES, ['featured', 'Featured']] },
          { name: 'type', label: 'Type', options: [['', 'Any type'], ...TYPES, ['kit', 'Kit of other products']] },
          {
            name: 'stock',
            label: 'Stock',
            options: [
              ['', 'Any stock'],
              ['low', '5 or fewer'],
              ['out', 'Sold out'],
            ],
          },
          {
            name: 'sort',
            label: 'Order',
            options: [
              ['', 'Newest'],
              ['changed', 'Last changed'],
              ['name', 'By name'],
              ['price', 'By price'],
            ],
          },
        ]}
        columns={[
          { title: 'Product', cell: (row) => <Name row={row} /> },
          { title: 'Stock', kind: 'minor', cell: (row) => <Stock row={row} /> },
          { title: 'Price', kind: 'figure', cell: (row) => <Price row={row} /> },
        ]}
        bulk={{ nameOf: ({ name }) => name, actions: (ids) => <BulkActions ids={ids} /> }}
        empty={{
          icon: 'shirt',
          title: 'No products yet',
          text: 'A name, a picture and a price are enough to start selling.',
          action: add,
        }}
      />
    </Page>
  );
}

function Name({ row }: { row: ProductRow }): ReactElement {
  const kind =
    row.type === 'variable' ? counted(row.variations, 'variation') : row.type !== 'simple' && nameIn(TYPES, row.type);
  return (
    <div className={styles.named}>
      <Thumb pictureKey={row.pictureKey} icon="shirt" />
      <div>
        <div className={styles.title}>
          <Link to={`/products/${row.id}`}>{row.name}</Link>
          {row.status !== 'published' && <Badge tone="waiting">{nameIn(STATUSES, row.status)}</Badge>}
          {row.featured && <Badge>Featured</Badge>}
        </div>
        <Quiet>{[row.sku, row.isKit && 'Kit', kind, row.categories.join(', ')].filter(Boolean).join(' · ')}</Quiet>
      </div>
    </div>
  );
}

function Stock({ row: { type, units, soldOut, variations } }: { row: ProductRow }): ReactElement | null {
  if (type === 'grouped' || type === 'external') return null;
  if (soldOut > 0 && soldOut >= variations) return <Badge tone="bad">Sold out</Badge>;
  return (
    <div className={styles.unbroken}>
      {units === null ? 'In stock' : units > 0 ? `${units.toLocaleString('en')} in stock` : 'On backorder'}
      {soldOut > 0 && <Quiet>{counted(soldOut, 'variation')} sold out</Quiet>}
    </div>
  );
}

function Price({ row: { price, type } }: { row: ProductRow }): ReactElement | null {
  const money = useMoney();
  if (!price) return type === 'grouped' ? null : <Badge tone="waiting">No price</Badge>;
  return (
    <>
      {money(price.min)}
      {price.max > price.min && <Quiet>to {money(price.max)}</Quiet>}
      {price.before !== null && <Quiet>was {money(price.before)}</Quiet>}
    </>
  );
}
