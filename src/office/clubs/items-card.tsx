import { type ReactElement, useRef, useState } from 'react';
import type { ClubStore } from '~/core/clubs/club';
import { type Goods, type ItemEntries, STORE_LIMITS } from '~/core/clubs/entries';
import { OfficeError } from '../api';
import type { Bound } from '../forms/bound';
import { ListField } from '../forms/list-field';
import { Card, Quiet } from '../shell/layout';
import { toast } from '../shell/toasts';
import { ItemFields } from './item-fields';
import { stores } from './operations';
import { ProductTicker } from './product-ticker';

interface ItemsCardProps {
  bind: Bound<ItemEntries[]>;
  place: ClubStore;
  /** The products of the items that were loaded. */
  stored: Goods[];
}

export function ItemsCard({ bind, place, stored }: ItemsCardProps): ReactElement {
  const [fetched, setFetched] = useState<Goods[]>([]);
  const [awaited, setAwaited] = useState<number[]>([]);
  // A proposal comes after the render that asked for it, and two may come before the next.
  const items = useRef(bind.value);
  items.current = bind.value;
  const setItems = (next: ItemEntries[]) => {
    items.current = next;
    bind.set(next);
  };
  // A tick that is taken off by a slip must not cost the item its price and prints.
  const unticked = useRef(new Map<number, ItemEntries[]>());

  const tick = async (productId: number) => {
    const earlier = unticked.current.get(productId);
    unticked.current.delete(productId);
    if (earlier?.length) return setItems([...items.current, ...earlier]);
    setAwaited((ids) => [...ids, productId]);
    try {
      const { goods, item } = await stores.propose({ clubId: place.club.id, productId });
      setFetched((all) => [goods, ...all]);
      const isWanted = !unticked.current.has(productId) && !items.current.some((each) => each.productId === productId);
      if (isWanted) setItems([...items.current, item]);
    } catch (error) {
      if (!(error instanceof OfficeError)) throw error;
      toast(error.message, true);
    } finally {
      setAwaited((ids) => ids.filter((id) => id !== productId));
    }
  };
  const untick = (productId: number) => {
    unticked.current.set(
      productId,
      items.current.filter((item) => item.productId === productId),
    );
    setAwaited((ids) => ids.filter((id) => id !== productId));
    setItems(items.current.filter((item) => item.productId !== productId));
  };

  const isFull = bind.value.length + awaited.length >= STORE_LIMITS.items;
  const copy = (item: ItemEntries, at: number) => setItems(items.current.toSpliced(at + 1, 0, { ...item, id: null }));
  return (
    <Card
      title="Items"
      about="Tick what the club wants. Each shares its product’s stock, and has one price in every size."
    >
      <ProductTicker
        ticked={[...bind.value.map(({ productId }) => productId), ...awaited]}
        isFull={isFull}
        isBusy={awaited.length > 0}
        onTick={(id, isOn) => (isOn ? tick(id) : untick(id))}
      />
      {isFull && <Quiet>A store can have at most {STORE_LIMITS.items} items.</Quiet>}
      <ListField noun="item" bind={bind} ordered>
        {(item, at) => (
          <ItemFields
            bind={item}
            place={place}
            goods={[...fetched, ...stored].find(({ product }) => product.id === item.value.productId)}
            onCopy={isFull ? undefined : () => copy(item.value, at)}
          />
        )}
      </ListField>
    </Card>
  );
}
