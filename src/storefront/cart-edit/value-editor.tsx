import { type FormEvent, type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { type Answer, inputName } from '~/core/fields/answers';
import { cleanAnswer } from '~/core/fields/clean';
import type { Field } from '~/core/fields/model';
import { messageFor, problemWith } from '~/core/fields/validate';
import type { ShownAnswer } from '~/core/pricing/model';
import { cartText } from '~/core/text/cart';
import { cartEditText } from '~/core/text/cart-edit';
import {
  type CartValue,
  type EditorAnswer,
  editorRequest,
  type NeededValue,
  type UpdateAnswer,
  updateRequest,
} from '~/protocol/custom-fields';
import { Button, IconButton } from '~/ui/button';
import { FieldError } from '~/ui/field';
import { callCustomFields } from '../fields/custom-field-calls';
import { FieldInput } from '../fields/field-input';
import { useSettings, useText } from '../shop-settings';
import { visitorChanged } from '../visitor';
import styles from './cart-edit.module.css';
import { valueName } from './value-name';

interface ValueEditorProps {
  place: CartValue;
  shown: Pick<ShownAnswer, 'label' | 'text'>;
  onClose: () => void;
}

export default function ValueEditor({ place, shown, onClose }: ValueEditorProps): ReactElement {
  const say = useText(cartEditText);
  const sayCart = useText(cartText);
  const settings = useSettings();
  const form = useRef<HTMLFormElement>(null);
  const lastSent = useRef<object | null>(null);
  const [field, setField] = useState<Field | null>(null);
  const [answer, setAnswer] = useState<Answer>({});
  const [error, setError] = useState<string | null>(null);
  const [others, setOthers] = useState<NeededValue[]>([]);
  const [sending, setSending] = useState(false);
  const [uploads, setUploads] = useState(0);

  const load = () => {
    setError(null);
    callCustomFields<EditorAnswer>('editor', editorRequest(place, shown.text), (result) => {
      if (!result?.status) return setError(result?.message ?? sayCart('failed'));
      setField(result.view.field);
      setAnswer(result.view.answer ?? {});
    });
  };
  const loadOnce = useEffectEvent(load);
  useEffect(() => loadOnce(), []);

  // The button that opened the editor is gone, so focus needs a home even where the widget takes none.
  useEffect(() => {
    if (!field || !form.current?.contains(document.activeElement)) form.current?.focus();
  }, [field]);

  // A picker that is open inside the editor takes its own Escape first.
  const closeOnEscape = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== 'Escape' || form.current?.querySelector('[aria-expanded="true"]')) return;
    // The mini-cart around it stays open.
    event.preventDefault();
    event.stopPropagation();
    onClose();
  });
  useEffect(() => {
    addEventListener('keydown', closeOnEscape, true);
    return () => removeEventListener('keydown', closeOnEscape, true);
  }, []);

  const submit = (event: FormEvent) => {
    event.preventDefault();
    if (!field) return load();
    if (uploads > 0) return;
    const problem = problemWith(field, cleanAnswer(field, answer), null);
    setError(problem && messageFor(field, shown.label, problem, settings));
    if (problem) return;

    const request = updateRequest(place, field, answer, others);
    lastSent.current = request;
    setSending(true);
    callCustomFields<UpdateAnswer>(`edit ${valueName(place)}`, request, (result) => {
      const group = form.current?.closest('li');
      if (result?.status && result.data.status) flushSync(() => visitorChanged({ cart: result.view }));
      // A value that was cleared, or first filled in, has left its place, with its editor and its Edit button.
      if (!form.current) {
        const homes = [`[data-value="${CSS.escape(valueName(place))}"]:enabled`, '[data-edit-options]', 'a'];
        homes.flatMap((home) => group?.querySelector<HTMLElement>(home) ?? [])[0]?.focus();
      }
      if (lastSent.current !== request) return;
      setSending(false);
      if (!result?.status) setError(result?.message ?? sayCart('failed'));
      else if (result.data.status) onClose();
      else if (result.needs) ask(result.needs);
      else setError(result.data.message);
    });
  };

  /** A changed answer can make another one required, as an age of 10 does a guardian. */
  const ask = (needs: NeededValue[]) => {
    const nameOf = (value: NeededValue) => inputName(value.field.id, value.unit);
    flushSync(() =>
      setOthers((typed) => {
        const all = new Map(typed.map((value) => [nameOf(value), { ...value, error: '' }]));
        for (const need of needs)
          all.set(nameOf(need), { ...need, answer: all.get(nameOf(need))?.answer ?? need.answer });
        return [...all.values()];
      }),
    );
    form.current?.querySelector<HTMLElement>(':is([aria-invalid="true"], [data-invalid] input)')?.focus();
  };

  return (
    <form
      ref={form}
      className={styles.editor}
      aria-label={say('editValue', { label: shown.label })}
      tabIndex={-1}
      noValidate
      onSubmit={submit}
    >
      {field ? (
        <FieldInput
          {...{ field, answer, error }}
          unit={place.unit}
          label={shown.label}
          productId={place.productId}
          autoFocus
          onChange={(next) => {
            setAnswer(next);
            setError(null);
          }}
          onBusy={(change) => setUploads((count) => count + change)}
        />
      ) : (
        <div className={styles.waiting}>{error && <FieldError>{error}</FieldError>}</div>
      )}
      {others.map((other, at) => (
        <FieldInput
          key={inputName(other.field.id, other.unit)}
          {...other}
          label={
            other.unit === null || other.unit === place.unit
              ? undefined
              : say('ofUnit', { label: other.field.label, number: other.unit })
          }
          productId={place.productId}
          onChange={(next) => setOthers((all) => all.with(at, { ...other, answer: next, error: '' }))}
          onBusy={(change) => setUploads((count) => count + change)}
        />
      ))}
      <p role="alert" className="visually-hidden">
        {error ?? others.find((other) => other.error)?.error}
      </p>
      <div className={styles.buttons}>
        <Button type="submit" size="small" busy={sending} disabled={uploads > 0 || !(field || error)}>
          {field || !error ? say('update') : sayCart('retry')}
        </Button>
        <IconButton icon="close" label={say('close')} title={say('close')} onClick={onClose} />
      </div>
    </form>
  );
}
