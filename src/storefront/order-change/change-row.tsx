import { type ReactElement, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { useSearchParams } from 'react-router';
import type { Field as ProductField } from '~/core/fields/model';
import type { AskedItem, RowReview, ShownRow } from '~/core/orders/shopper-change';
import { letteringText } from '~/core/text/lettering';
import { shopperChangeText } from '~/core/text/shopper-changes';
import { changeRowInput, choiceInput, readValues } from '~/protocol/order-change';
import { readProductForm } from '~/protocol/product-form';
import { ORDER_KEY_PARAM } from '~/protocol/uploads';
import { classes } from '~/ui/classes';
import { Field, FieldError, Select } from '~/ui/field';
import { Icon } from '~/ui/icon';
import { FieldInput } from '../fields/field-input';
import { CloseUp } from '../lettering/close-up';
import { Proof } from '../lettering/proof';
import { hasChangedInputs } from '../purchase/draft';
import { useText } from '../shop-settings';
import styles from './change-row.module.css';

export interface RowEvents {
  onChange(): void;
  onBusy(change: 1 | -1): void;
}

interface ChangeRowProps extends RowEvents {
  item: AskedItem;
  row: ShownRow;
  /** In the form, from 1. */
  place: number;
  review: RowReview | undefined;
  /** Whether the shop has turned the form down. Until then, a size that is still to come is no mistake. */
  isRefused: boolean;
  anchor: string | undefined;
}

/** One garment or player: its fields while it can be changed, and its proof. */
export function ChangeRow(props: ChangeRowProps): ReactElement {
  const say = useText(shopperChangeText);
  const { label, lock } = props.row;
  if (!lock) return <OpenRow {...props} />;
  return (
    <p className={styles.locked}>
      <bdi>{label}</bdi>
      <span>
        <Icon name="lock" size={16} />
        {say(`${lock}Mark`)}
      </span>
    </p>
  );
}

function OpenRow({ item, row, place, review, isRefused, anchor, onChange, onBusy }: ChangeRowProps): ReactElement {
  const say = useText(shopperChangeText);
  const sayLettering = useText(letteringText);
  const orderKey = useSearchParams()[0].get(ORDER_KEY_PARAM);
  const element = useRef<HTMLFieldSetElement>(null);
  const [answers, setAnswers] = useState(row.answers);
  const [choices, setChoices] = useState(row.choices);
  const { visible, errors = {}, warning, proof = [], isChanged } = review ?? {};

  const takeEarlyTyping = useEffectEvent(() => {
    const form = element.current?.form;
    if (!form || !hasChangedInputs(form)) return;
    const typed = readValues(item, place, readProductForm(new FormData(form)).posted);
    setAnswers((earlier) => ({ ...earlier, ...typed.answers }));
    setChoices((earlier) => ({ ...earlier, ...typed.choices }));
  });
  useLayoutEffect(() => takeEarlyTyping(), []);

  const input = (field: ProductField) => {
    const shown = visible?.find(({ id }) => id === field.id);
    if (visible ? !shown : field.condition || field.variationIds) return null;
    return (
      <div key={field.id} className={classes(field.id === item.numberId && styles.narrow)}>
        <FieldInput
          {...{ field, onBusy }}
          label={shown?.label}
          unit={place}
          answer={answers[field.id]}
          productId={item.productId}
          error={errors[field.id]}
          onChange={(answer) => {
            setAnswers((earlier) => ({ ...earlier, [field.id]: answer }));
            onChange();
          }}
        />
      </div>
    );
  };

  return (
    <fieldset ref={element} id={anchor} className={styles.row} data-changed={isChanged || undefined}>
      <legend>
        <bdi>{row.label}</bdi>
      </legend>
      <input type="hidden" name={changeRowInput('row', place)} value={`${row.position}.${row.number ?? 'new'}`} />
      <input type="hidden" name={changeRowInput('seen', place)} value={JSON.stringify(row.seen)} />
      <div className={styles.fields}>
        {item.fields.filter(({ part }) => !part).map(input)}
        {item.choices.map(({ key, name, terms }) => (
          <Field
            key={key}
            label={name}
            {...(choices[key] || isRefused ? { error: errors[key] } : { hint: errors[key] })}
            className={styles.size}
          >
            {(ties) => (
              <Select
                {...ties}
                name={choiceInput(key, place)}
                defaultValue={row.choices[key]}
                onChange={({ target }) => setChoices((earlier) => ({ ...earlier, [key]: target.value }))}
              >
                {!row.seen[`:${key}`] && <option value="">–</option>}
                {terms.map((term) => (
                  <option key={term.value} value={term.value}>
                    {term.name}
                  </option>
                ))}
              </Select>
            )}
          </Field>
        ))}
        {/* A kit's other garments default to “Same size”, so they are asked after the size. */}
        {item.fields.filter(({ part }) => part).map(input)}
      </div>
      {errors[''] && <FieldError>{errors['']}</FieldError>}
      <p aria-live="polite" className={styles.warning}>
        {warning}
      </p>
      {proof.length > 0 && (
        <figure className={styles.proof}>
          <figcaption className="eyebrow">{isChanged ? say('newProof') : sayLettering('proof')}</figcaption>
          {proof.map((side, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a kit's garments have sides of one name, and they never move
            <CloseUp key={index} side={side}>
              <Proof {...{ side, orderKey }} sizes="280px" />
            </CloseUp>
          ))}
        </figure>
      )}
    </fieldset>
  );
}
