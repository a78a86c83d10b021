import { type ReactElement, useState } from 'react';
import type { Club, FixedAnswer } from '~/core/clubs/club';
import type { Goods, ItemEntries } from '~/core/clubs/entries';
import { fixedKind, questionsOf, unanswered } from '~/core/clubs/item-questions';
import type { Field } from '~/core/fields/model';
import { Button } from '~/ui/button';
import { FieldError } from '~/ui/field';
import type { Bound } from '../forms/bound';
import { SelectField, TextField } from '../forms/controls';
import { ColorField } from '../settings/small-fields';
import styles from './clubs.module.css';

type Way = 'left' | 'asked' | 'fixed';

interface PrintFieldsProps {
  bind: Bound<ItemEntries>;
  goods: Goods;
  club: Club;
}

/** What becomes of each of the product's fields. It is summed up in a line, and opens by itself when it needs the owner. */
export function PrintFields({ bind, goods, club }: PrintFieldsProps): ReactElement | null {
  const { fixed, asked } = bind.value;
  const questions = questionsOf(goods.form);
  const lacking = unanswered(goods, bind.value);
  const gone = [...asked, ...Object.keys(fixed)].filter((id) => !questions.some((field) => field.id === id));
  const needsOwner = lacking.length > 0 || gone.length > 0 || bind.at('fixed').errorWithin() !== undefined;
  const [isOpen, setOpen] = useState(false);
  if (needsOwner && !isOpen) setOpen(true);
  if (questions.length === 0 && gone.length === 0) return null;

  const without = (ids: string[]): ItemEntries => ({
    ...bind.value,
    fixed: Object.fromEntries(Object.entries(fixed).filter(([id]) => !ids.includes(id))),
    asked: asked.filter((id) => !ids.includes(id)),
  });
  const setWay = (field: Field, way: Way) => {
    const rest = without([field.id]);
    if (way === 'asked') rest.asked.push(field.id);
    if (way === 'fixed') rest.fixed[field.id] = firstAnswer(field, club);
    bind.set(rest);
  };
  const wayOf = ({ id }: Field): Way => (asked.includes(id) ? 'asked' : Object.hasOwn(fixed, id) ? 'fixed' : 'left');
  const listed = (lead: string, way: Way) => {
    const labels = questions.filter((field) => wayOf(field) === way).map(({ label, id }) => label || id);
    return labels.length > 0 ? `${lead}: ${labels.join(', ')}.` : [];
  };

  return (
    <details className={styles.prints} open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        Prints and options{' '}
        <small>{[listed('Fixed', 'fixed'), listed('Asked', 'asked')].flat().join(' ') || 'None.'}</small>
      </summary>
      {gone.length > 0 && (
        <div>
          <FieldError>The product no longer has: {gone.join(', ')}.</FieldError>
          <Button tone="link" size="small" onClick={() => bind.set(without(gone))}>
            Sell it without
          </Button>
        </div>
      )}
      <div className={styles.pair}>
        {questions.map((field) => {
          const [way, kind, answer] = [wayOf(field), fixedKind(field), bind.at('fixed').at(field.id)];
          const isFixable = kind === 'crest' ? club.crest !== null || way === 'fixed' : kind !== null;
          const required = lacking.includes(field) ? 'This is required. Fix its answer, or ask the parent.' : undefined;
          return (
            <div key={field.id} className={styles.pair} data-wide={way === 'fixed' && kind !== 'crest'}>
              <SelectField
                label={field.label || field.id}
                options={[
                  ['left', 'Leave out'],
                  ['asked', 'Ask, at the usual charge'],
                  ...(isFixable
                    ? [['fixed', kind === 'crest' ? 'The club’s crest, free' : 'The same for all, free'] as const]
                    : []),
                ]}
                bind={{
                  value: way,
                  set: (next) => setWay(field, next),
                  error: required ?? (kind === 'crest' ? answer.error : undefined),
                }}
              />
              {way === 'fixed' && <AnswerField field={field} bind={answer} />}
            </div>
          );
        })}
      </div>
    </details>
  );
}

function firstAnswer(field: Field, club: Club): FixedAnswer {
  const kind = fixedKind(field);
  if (kind === 'crest') return { crest: true };
  if (kind === 'option') return { option: field.options[0]?.value ?? '' };
  return kind === 'color' ? { color: club.colors.second } : { text: '' };
}

function AnswerField({ field, bind }: { field: Field; bind: Bound<FixedAnswer> }): ReactElement | null {
  const [answer, error, label] = [bind.value, bind.errorWithin(), `${field.label || field.id} for all`];
  if ('crest' in answer) return null;
  if ('text' in answer)
    return <TextField label={label} bind={{ value: answer.text, set: (text) => bind.set({ text }), error }} />;
  if ('color' in answer)
    return <ColorField label={label} bind={{ value: answer.color, set: (color) => bind.set({ color }), error }} />;
  const options = field.options.map(({ value, label: text }) => [value, text || value] as const);
  if (!options.some(([value]) => value === answer.option)) options.unshift([answer.option, 'No longer offered']);
  return (
    <SelectField
      label={label}
      options={options}
      bind={{ value: answer.option, set: (option) => bind.set({ option }), error }}
    />
  );
}
