import { type ReactElement, useDeferredValue, useMemo } from 'react';
import type { ClubStore } from '~/core/clubs/club';
import { type Goods, type ItemEntries, STORE_LIMITS } from '~/core/clubs/entries';
import { itemSides } from '~/core/clubs/item-sides';
import { SIZE, traitsOf } from '~/core/kits/traits';
import { knownChoices } from '~/core/variations/choose';
import { Proof } from '~/storefront/lettering/proof';
import { useSettings } from '~/storefront/shop-settings';
import { Button } from '~/ui/button';
import { FieldError } from '~/ui/field';
import type { Bound } from '../forms/bound';
import { MoneyField, SelectField, TextField } from '../forms/controls';
import { Stack } from '../shell/layout';
import styles from './clubs.module.css';
import { PrintFields } from './print-fields';
import { ShareFields } from './share-fields';

interface ItemFieldsProps {
  bind: Bound<ItemEntries>;
  /** Missing when its product is no longer on sale. */
  goods: Goods | undefined;
  place: ClubStore;
  onCopy: (() => void) | undefined;
}

export function ItemFields({ bind, goods, place, onCopy }: ItemFieldsProps): ReactElement {
  if (!goods) {
    return <FieldError>{bind.value.name} is not on sale. Publish its product again, or remove the item.</FieldError>;
  }
  const problem = bind.at('productId').error ?? bind.at('choices').error;
  return (
    <div className={styles.item}>
      <ItemPicture item={bind.value} goods={goods} place={place} />
      <Stack>
        <div className={styles.pair}>
          <TextField label="Item name" maxLength={STORE_LIMITS.itemName} bind={bind.at('name')} />
          <ChoiceFields bind={bind.at('choices')} goods={goods} />
        </div>
        {problem && <FieldError>{problem}</FieldError>}
        <div className={styles.figures}>
          <MoneyField label="Price" bind={bind.at('price')} />
          <ShareFields bind={bind.at('share')} price={bind.value.price} />
        </div>
        <PrintFields bind={bind} goods={goods} club={place.club} />
        {onCopy && Object.keys(bind.value.choices).length > 0 && (
          <div>
            <Button tone="link" onClick={onCopy}>
              Offer it in another colour too
            </Button>
          </div>
        )}
      </Stack>
    </div>
  );
}

function ItemPicture({ item, goods, place }: { item: ItemEntries; goods: Goods; place: ClubStore }): ReactElement {
  const settings = useSettings();
  const shown = useDeferredValue(item);
  const garments = useMemo(() => itemSides(goods, shown, place, settings), [goods, shown, place, settings]);
  return (
    <div className={styles.sides}>
      {garments
        .flatMap((sides) => sides.filter(({ prints }, at) => at === 0 || prints.length > 0))
        .map((side) => (
          <Proof key={side.name} side={side} sizes="10rem" />
        ))}
    </div>
  );
}

/** Every attribute but the size, which is always the parent's to choose. */
function ChoiceFields({
  bind,
  goods: { product },
}: {
  bind: Bound<ItemEntries['choices']>;
  goods: Goods;
}): ReactElement[] {
  const attributes = [...traitsOf(product)].flatMap(([trait, attribute]) => (trait === SIZE ? [] : attribute));
  return attributes.map(({ key, name, terms }) => {
    const value = bind.value[key] ?? '';
    const isGone = value !== '' && !terms.some((term) => term.value === value);
    return (
      <SelectField
        key={key}
        label={name}
        options={[
          ...(isGone ? [[value, `${value} (no longer made)`] as const] : []),
          ...terms.map((term) => [term.value, term.name] as const),
          ['', 'The parent chooses'],
        ]}
        bind={{
          value,
          set: (next) => bind.set(knownChoices(product, { ...bind.value, [key]: next })),
          error: undefined,
        }}
      />
    );
  });
}
