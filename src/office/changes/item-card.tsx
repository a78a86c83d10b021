import { type ReactElement, Suspense, useCallback, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Attribute } from '~/core/catalog/product';
import type { Answer, Answers } from '~/core/fields/answers';
import { initialAnswers } from '~/core/fields/initial-answers';
import type { Field } from '~/core/fields/model';
import { sum } from '~/core/money/money';
import type { ChangeableItem } from '~/core/orders/change';
import { hasWords } from '~/core/production/garments';
import { speaksOfTeam } from '~/core/roster/offered';
import { type Layout, layoutOf } from '~/core/roster/roster';
import { FieldInput } from '~/storefront/fields/field-input';
import { OverriddenPrice } from '~/storefront/fields/use-price-hints';
import { Swatches } from '~/storefront/purchase/swatches';
import { useSettings } from '~/storefront/shop-settings';
import { Button } from '~/ui/button';
import { FieldError, Input, Tick } from '~/ui/field';
import { Icon } from '~/ui/icon';
import { TextField } from '../forms/controls';
import { Card, Quiet } from '../shell/layout';
import { itemsText } from '../shipments/garment-list';
import styles from './changes.module.css';
import { differingAnswers, type ItemDraft, rowsOf, valuesOf, withNewRow, withRows } from './draft';
import { PileRows } from './pile-rows';
import { type NumberedRow, PlayerRows } from './player-rows';
import { type ItemProblems, unplaced } from './problems';
import type { EditRow } from './row-controls';
import { type SoldOffer, useQuestions } from './use-questions';

const SEARCH_FROM = 25;
const NONE: Attribute[] = [];

interface ItemCardProps {
  item: ChangeableItem;
  draft: ItemDraft;
  nextNumber: number;
  problems: ItemProblems;
  update(position: number, change: (draft: ItemDraft) => ItemDraft): void;
  onBusy(change: 1 | -1): void;
}

/** What both kinds of body work on. */
interface Editing extends ItemCardProps {
  rows: NumberedRow[];
  answers: Answers;
  ownTexts: ChangeableItem['texts'];
  edit: EditRow;
  answer(fieldId: string, answer: Answer): void;
}

/** One product of an order, or one kit: what its garments share, and then a row for each. */
export function ItemCard(props: ItemCardProps): ReactElement {
  const { item, draft, nextNumber, update } = props;
  const { position, name, offer } = item;
  const rows = useMemo(() => {
    let next = nextNumber;
    return rowsOf(item, draft).map((row) => ({ ...row, number: row.stored?.number ?? next++ }));
  }, [item, draft, nextNumber]);
  const answers = useMemo(() => ({ ...item.answers, ...draft.answers }), [item.answers, draft.answers]);
  const ownTexts = useMemo(() => item.texts.filter(({ scope }) => scope === 'unit'), [item.texts]);
  const edit = useCallback<EditRow>(
    (key, change) => update(position, (before) => withRows(item, before, (row) => row.key === key, change)),
    [item, position, update],
  );
  const answer = (fieldId: string, given: Answer) =>
    update(position, (before) => ({
      ...before,
      answers: differingAnswers(item.answers, { ...before.answers, [fieldId]: given }),
    }));
  const editing = { ...props, rows, answers, ownTexts, edit, answer };
  const gone = item.rows.filter(({ lock }) => lock);

  return (
    <Card title={name} about={itemsText(sum([...gone, ...rows.map(valuesOf)].map(({ quantity }) => quantity)))}>
      {/* A form of its own keeps its radio buttons apart from another product's. */}
      <form className={styles.item} noValidate onSubmit={(event) => event.preventDefault()}>
        {/* Enter presses a form's first button, which would otherwise remove a row. */}
        <button type="submit" disabled hidden />
        <Suspense>{offer ? <OnSale {...editing} offer={offer} /> : <Discontinued {...editing} />}</Suspense>
      </form>
      {gone.length > 0 && (
        <details className={styles.fold}>
          <summary>{itemsText(sum(gone.map(({ quantity }) => quantity)))} shipped, which cannot be changed</summary>
          <ul>
            {gone.map(({ number, quantity, label }) => (
              <li key={number}>
                {quantity > 1 ? `${quantity} ×` : `Item ${number}:`} <bdi>{label || name}</bdi>
              </li>
            ))}
          </ul>
        </details>
      )}
    </Card>
  );
}

function Discontinued(editing: Editing): ReactElement {
  const { rows, ownTexts, problems, edit } = editing;
  return (
    <>
      <Quiet>This is not in the catalogue. You can change its texts and take items off.</Quiet>
      <SharedTexts {...editing} placed={[]} />
      <PileRows attributes={NONE} texts={ownTexts} problems={problems.rows} {...{ rows, edit }} />
    </>
  );
}

function OnSale({ offer, ...editing }: Editing & { offer: SoldOffer }): ReactElement {
  const { item, rows, answers, ownTexts, problems, update, edit, answer, onBusy } = editing;
  const { product, form } = offer;
  const { position, may } = item;
  const layout = useMemo(() => allowed(layoutOf(product, form), may), [product, form, may]);
  const settings = useSettings();
  const questions = useQuestions(offer, answers, rows);
  const whole = useRef<HTMLDivElement>(null);
  const [search, setSearch] = useState('');
  const [wantsEach, setWantsEach] = useState(false);

  const hasPlayers = layout.fields.length > 0;
  const isPlayer = ({ stored }: NumberedRow) => hasPlayers && (stored?.quantity ?? 1) === 1;
  const [players, piles] = [rows.filter(isPlayer), rows.filter((row) => !isPlayer(row))];
  const kept = rows.map(valuesOf).filter(({ quantity }) => quantity > 0);
  const first = kept[0]?.choices ?? item.rows[0]?.choices ?? {};
  const common = layout.shared.filter(({ key }) => kept.every(({ choices }) => choices[key] === first[key]));
  const hasOwnColors = layout.fields.some(({ part }) => part?.role === 'color');
  const isMixed = common.length < layout.shared.length;
  // By what is stored, so that a row does not vanish while its name is retyped.
  const isFound = ({ key, stored }: NumberedRow) =>
    !stored || problems.rows.has(key) || hasWords([stored.label], search);
  const shared = questions.shared.flatMap(({ id, ...shown }) => {
    const field = form.fields.find((each) => each.id === id);
    return field && may.fields.includes(id) ? { ...shown, field } : [];
  });

  const chooseForAll = (key: string, value: string) =>
    update(position, (before) =>
      withRows(
        item,
        before,
        () => true,
        ({ choices }) => ({ choices: { ...choices, [key]: value } }),
      ),
    );
  const add = () => {
    const choices = { ...first, ...(layout.size && { [layout.size.key]: '' }) };
    const values = { quantity: 1, choices, answers: initialAnswers(form, 'unit') };
    flushSync(() => update(position, (before) => withNewRow(before, values)));
    const added = whole.current?.querySelector(hasPlayers ? 'tbody > tr:last-child' : 'li[data-row]:last-child');
    added?.querySelector<HTMLElement>('input, select, textarea')?.focus();
  };

  return (
    <OverriddenPrice value={questions.overridden}>
      <div ref={whole} className={styles.item}>
        {hasPlayers &&
          layout.shared.map((attribute) => (
            <Swatches
              key={attribute.key}
              {...{ product, attribute }}
              choices={Object.fromEntries(common.map(({ key }) => [key, first[key] ?? '']))}
              onChoose={(value) => value && chooseForAll(attribute.key, value)}
              error={undefined}
              aside={null}
            />
          ))}
        {hasPlayers && layout.shared.length > 0 && rows.length > 1 && !hasOwnColors && (
          <Tick
            type="checkbox"
            checked={wantsEach || isMixed}
            disabled={isMixed}
            onChange={({ target }) => setWantsEach(target.checked)}
          >
            Choose the {layout.shared.map(({ name }) => name.toLowerCase()).join(' and ')} row by row
          </Tick>
        )}
        {shared.map((shown) => (
          <FieldInput
            key={shown.field.id}
            {...shown}
            {...{ productId: product.id, unit: null, onBusy }}
            answer={answers[shown.field.id]}
            error={problems.shared[shown.field.id]}
            onChange={(given) => answer(shown.field.id, given)}
          />
        ))}
        <SharedTexts {...editing} placed={shared.map(({ field }) => field.id)} />
        {item.rows.length >= SEARCH_FROM && (
          <Input
            type="search"
            aria-label="Find a garment"
            placeholder="Find a name, number or size"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
        )}
        {players.length > 0 && (
          <PlayerRows
            {...{ productId: product.id, layout, isFound, edit, onBusy }}
            attributes={wantsEach || isMixed ? layout.shared : NONE}
            texts={ownTexts}
            rows={players}
            visible={questions.rows}
            problems={problems.rows}
          />
        )}
        {piles.length > 0 && (
          <PileRows
            attributes={[...layout.shared, ...(layout.size ? [layout.size] : [])]}
            texts={ownTexts}
            rows={piles.filter(isFound)}
            problems={problems.rows}
            edit={edit}
          />
        )}
        {search && !rows.some(isFound) && <Quiet>None of these matches.</Quiet>}
        {may.add && (hasPlayers || layout.size || layout.shared.length > 0 || rows.length === 0) && (
          <div>
            <Button tone="outline" size="small" onClick={add}>
              <Icon name="plus" size={16} />
              {hasPlayers && speaksOfTeam(form, settings) ? 'Add a player' : 'Add a row'}
            </Button>
          </div>
        )}
      </div>
    </OverriddenPrice>
  );
}

/** Leaves out what cannot be changed once it is sold, such as a booked slot. */
function allowed({ size, shared, fields, name, number }: Layout, may: ChangeableItem['may']): Layout {
  const ifAllowed = (field: Field | null) => (field && may.fields.includes(field.id) ? field : null);
  return {
    size: size && may.choices.includes(size.key) ? size : null,
    shared: shared.filter(({ key }) => may.choices.includes(key)),
    fields: fields.filter(ifAllowed),
    name: ifAllowed(name),
    number: ifAllowed(number),
  };
}

/** The shared answers that the product no longer asks for, and the problems that belong to no control. */
function SharedTexts({ item, answers, problems, answer, placed }: Editing & { placed: string[] }): ReactElement {
  const texts = item.texts.filter(({ scope }) => scope === 'shared');
  return (
    <>
      {texts.map(({ fieldId, label }) => (
        <TextField
          key={fieldId}
          label={label}
          bind={{
            value: answers[fieldId]?.text ?? '',
            error: problems.shared[fieldId],
            set: (text) => answer(fieldId, { text }),
          }}
        />
      ))}
      {unplaced(problems.shared, [...placed, ...texts.map(({ fieldId }) => fieldId)]).map((message) => (
        <div key={message} data-invalid tabIndex={-1}>
          <FieldError>{message}</FieldError>
        </div>
      ))}
    </>
  );
}
