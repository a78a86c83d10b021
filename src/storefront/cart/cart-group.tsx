import { type MouseEvent, type ReactElement, useState } from 'react';
import { flushSync } from 'react-dom';
import { Link } from 'react-router';
import { type CartGroupView, type CartLineView, itemName } from '~/core/cart/view';
import { rosterPath } from '~/core/roster/offered';
import { cartText } from '~/core/text/cart';
import { cartEditText } from '~/core/text/cart-edit';
import { CART_CALLS, editLink, LINE_KEY_INPUT, lineQuantityInput, removeLink } from '~/protocol/cart';
import { PRODUCT_INPUTS } from '~/protocol/product-form';
import { sourceQuery } from '~/protocol/roster-source';
import { Button, buttonClass } from '~/ui/button';
import { FieldError } from '~/ui/field';
import editStyles from '../cart-edit/cart-edit.module.css';
import { editableBlanks, editableValues } from '../cart-edit/editable-values';
import { Proofs } from '../lettering/proofs';
import { useText } from '../shop-settings';
import { BlankNote } from './blank-note';
import { callCart, removeFromCart } from './calls';
import styles from './cart-page.module.css';
import { GroupSummary } from './group-summary';
import { QuantityStepper } from './quantity-stepper';

export const CART_FORM_ID = 'cart-form';

export interface RemovedLine {
  key: string;
  name: string;
}

interface CartGroupProps {
  group: CartGroupView;
  /** Quantities of a refused form, by input name. */
  typed: Record<string, string>;
  onRemoved: (line: RemovedLine) => void;
}

interface Trouble {
  message: string;
  retry?: () => void;
}

export function CartGroup({ group, typed, onRemoved }: CartGroupProps): ReactElement {
  const say = useText(cartText);
  const sayEdit = useText(cartEditText);
  const [drafts, setDrafts] = useState(typed);
  const [removing, setRemoving] = useState(false);
  const [trouble, setTrouble] = useState<Trouble | null>(null);

  const remove = async (line: CartLineView, event?: MouseEvent) => {
    event?.preventDefault();
    const pressed = document.activeElement;
    setRemoving(true);
    const isGone = await removeFromCart(line.key);
    if (isGone) onRemoved({ key: line.key, name: group.name });
    flushSync(() => setRemoving(false));
    // Blocking the line took the focus from it.
    if (!isGone && pressed instanceof HTMLElement) pressed.focus();
  };

  const send = async (line: CartLineView, quantity: string) => {
    setTrouble(null);
    const body = new URLSearchParams({ [LINE_KEY_INPUT]: line.key, [PRODUCT_INPUTS.quantity]: quantity });
    const answer = await callCart(CART_CALLS.setQuantity, body);
    if (!answer) return setTrouble({ message: say('failed'), retry: () => send(line, quantity) });
    if (answer.error) return setTrouble({ message: answer.view.message });
    setTrouble(null);
    // A newer draft is still on its way, and must not jump back.
    const input = lineQuantityInput(line.key);
    setDrafts((all) =>
      Object.fromEntries(Object.entries(all).filter(([name, draft]) => name !== input || draft !== quantity)),
    );
  };

  const stepper = (line: CartLineView) => {
    const input = lineQuantityInput(line.key);
    const draft = drafts[input];
    const change = (quantity: string, settled: boolean) => {
      if (draft === undefined && quantity === String(line.quantity)) return;
      setDrafts((all) => ({ ...all, [input]: quantity }));
      if (settled) send(line, quantity);
    };
    return (
      <QuantityStepper
        name={input}
        form={CART_FORM_ID}
        label={say('quantityOf', { name: itemName(group.name, line.choices) })}
        value={draft ?? String(line.quantity)}
        min={1}
        max={line.maxQuantity}
        readOnly={line.maxQuantity === null}
        onChange={change}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          if (Number(draft || Number.NaN) === 0) remove(line);
          else if (draft !== undefined) send(line, draft);
        }}
      />
    );
  };

  const message = trouble?.message ?? group.problem;
  return (
    <li className={styles.group} inert={removing}>
      <GroupSummary
        roomy
        group={group}
        quantity={stepper}
        renderValue={editableValues(group, group.editable)}
        renderUnanswered={editableBlanks(group, group.editable)}
        action={(line) => (
          <div className={editStyles.actions}>
            {group.hasRoster && group.path && (
              <Link
                to={rosterPath(group.path) + sourceQuery({ kind: 'cart', groupId: group.id })}
                className={buttonClass({ tone: 'link' })}
                aria-label={say(group.ofPlayers ? 'editPlayersOf' : 'editListOf', {
                  name: itemName(group.name, line.choices),
                })}
              >
                {say(group.ofPlayers ? 'editPlayers' : 'editList')}
              </Link>
            )}
            {group.reopens && (
              <a
                href={editLink(line.key)}
                data-edit-options
                rel="nofollow"
                className={buttonClass({ tone: 'link' })}
                aria-label={sayEdit('editOptionsOf', { name: itemName(group.name, line.choices) })}
              >
                {sayEdit('editOptions')}
              </a>
            )}
            <a
              href={removeLink(line.key)}
              rel="nofollow"
              className={buttonClass({ tone: 'link' })}
              aria-label={say('removeItem', { name: itemName(group.name, line.choices) })}
              onClick={(event) => remove(line, event)}
            >
              {say('remove')}
            </a>
          </div>
        )}
      />
      <BlankNote group={group} />
      {(group.lettered ?? [group]).map((each, _, all) => (
        <Proofs key={each.lines[0]?.key} group={each} warnings={each.warnings} named={all.length > 1} />
      ))}
      {message && (
        <div role="alert" className={styles.trouble}>
          <FieldError>{message}</FieldError>
          {trouble?.retry && (
            <Button
              tone="link"
              onClick={({ currentTarget }) => {
                // This button goes with the message.
                currentTarget.closest('li')?.querySelector<HTMLElement>('input[type="number"]')?.focus();
                trouble.retry?.();
              }}
            >
              {say('retry')}
            </Button>
          )}
        </div>
      )}
    </li>
  );
}
