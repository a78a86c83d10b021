import type { Offer } from '~/core/catalog/offer';
import type { Choices } from '~/core/catalog/product';
import type { Answer, Answers } from '~/core/fields/answers';
import { initialAnswers } from '~/core/fields/initial-answers';
import type { FieldForm } from '~/core/fields/model';
import { defaultChoices, knownChoices } from '~/core/variations/choose';
import { LINE_KEY_INPUT, textEntries } from '~/protocol/cart';
import { attributeInput, PRODUCT_INPUTS, readAnswers, readProductForm, writeAnswers } from '~/protocol/product-form';

export type Entries = [name: string, value: string][];

/** All that the shopper has put into the form, with the answers of fields and units that are now hidden. */
export interface Draft {
  choices: Choices;
  /** As typed. */
  quantity: string;
  answers: Answers;
  /** Units beyond these have their initial answers. */
  units: Answers[];
  /** The cart line that this will replace. */
  lineKey: string | null;
}

export function freshDraft({ product, form }: Offer): Draft {
  const answers = initialAnswers(form, 'shared');
  return { choices: defaultChoices(product), quantity: '1', answers, units: [], lineKey: null };
}

/** A whole form's entries stand alone. Fewer, such as a tile's chosen swatch, go on top of a fresh form. */
export function draftFrom(offer: Offer, entries: Entries): Draft {
  const isWhole = entries.some(([name]) => name === PRODUCT_INPUTS.quantity);
  return readDraft(offer, isWhole ? entries : [...writeDraft(offer.form, freshDraft(offer)), ...entries]);
}

function readDraft({ product, form }: Offer, entries: Entries): Draft {
  const read = readProductForm(entries);
  const { answers, units } = readAnswers(read, form);
  const named = product.variations.find(({ id }) => id === (read.variationId ?? read.productId));
  const drawn = Number(read.posted(PRODUCT_INPUTS.cloneCount).at(-1) ?? units.length);
  return {
    choices: knownChoices(product, { ...named?.choices, ...read.choices }),
    quantity: read.quantity ?? '1',
    answers: withPassingSizes(form, answers),
    units: units.slice(0, drawn).map((unit) => withPassingSizes(form, unit)),
    lineKey: read.posted(LINE_KEY_INPUT).at(-1) ?? null,
  };
}

/** Entries do not say how large a file is, but it passed its field's limits when it was uploaded. */
function withPassingSizes(form: FieldForm, answers: Answers): Answers {
  for (const { id, constraints } of form.fields) {
    for (const file of answers[id]?.files ?? []) file.size = constraints.minFileSize ?? 0;
  }
  return answers;
}

export function writeDraft(form: FieldForm, draft: Draft): Entries {
  const entries: Entries = [
    ...Object.entries(draft.choices).map(([key, value]): [string, string] => [attributeInput(key), value]),
    [PRODUCT_INPUTS.quantity, draft.quantity],
    ...writeAnswers(draft, form).filter(([name]) => name !== PRODUCT_INPUTS.cloneCount),
    [PRODUCT_INPUTS.cloneCount, String(draft.units.length)],
  ];
  return draft.lineKey ? [...entries, [LINE_KEY_INPUT, draft.lineKey]] : entries;
}

/** An address such as `?attribute_pa_color=red` preselects what it names. */
export function withAddress({ product }: Offer, draft: Draft, search: string): Draft {
  const named = knownChoices(product, readProductForm(new URLSearchParams(search)).choices);
  return Object.keys(named).length > 0 ? { ...draft, choices: { ...draft.choices, ...named } } : draft;
}

/** Takes in what the form's inputs hold: all of them, or those that differ from what the server drew. */
export function withInputs(offer: Offer, draft: Draft, form: HTMLFormElement, which: 'all' | 'changed'): Draft {
  const controls = [...form.querySelectorAll<Control>('input:enabled, select, textarea')];
  const names = new Set(controls.filter((each) => which === 'all' || isChanged(each)).map(({ name }) => name));
  if (names.size === 0) return draft;
  const held = textEntries(new FormData(form));
  const kept = writeDraft(offer.form, draft).filter(([name]) => !names.has(name));
  const drawn = Math.max(Number(new Map(held).get(PRODUCT_INPUTS.cloneCount) ?? 0), draft.units.length);
  const taken = held.filter(([name]) => names.has(name));
  return readDraft(offer, [...kept, ...taken, [PRODUCT_INPUTS.cloneCount, String(drawn)]]);
}

/** Whether anything was typed into the server's markup before React came to run it. */
export function hasChangedInputs(form: HTMLFormElement): boolean {
  return [...form.querySelectorAll<Control>('input, select, textarea')].some(isChanged);
}

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function isChanged(control: Control): boolean {
  if ('options' in control) return [...control.options].some((each) => each.selected !== each.defaultSelected);
  // A tick without a value of its own has the value "on", and an empty default.
  if ('checked' in control && ['checkbox', 'radio'].includes(control.type))
    return control.checked !== control.defaultChecked;
  return control.value !== control.defaultValue;
}

export function withAnswer(form: FieldForm, draft: Draft, id: string, unit: number | null, answer: Answer): Draft {
  if (unit === null) return { ...draft, answers: { ...draft.answers, [id]: answer } };
  const units = Array.from({ length: Math.max(draft.units.length, unit) }, (_, index) => {
    const answers = draft.units[index] ?? initialAnswers(form, 'unit');
    return index === unit - 1 ? { ...answers, [id]: answer } : answers;
  });
  return { ...draft, units };
}
