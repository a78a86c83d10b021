import { use, useMemo } from 'react';
import { type FieldForm, usesFormulas } from '~/core/fields/model';
import type { FormulaParser } from '~/core/formula/formula';
import { whenConnected } from '../layout/when-connected';
import { Previewing } from './previewing';

let loading: Promise<{ parseFormula: FormulaParser }> | undefined;

/** Loads the parser only for a form that has formulas. The form waits for it, as its price would be wrong without. */
export function useFormulaParser(form: FieldForm): FormulaParser | null {
  const needed = useMemo(() => usesFormulas(form), [form]);
  // A preview has it from the start, so that an owner's first formula does not halt the editor.
  if (!needed && !use(Previewing)) return null;
  loading ??= whenConnected(() => import('~/core/formula/formula'));
  return use(loading).parseFormula;
}
