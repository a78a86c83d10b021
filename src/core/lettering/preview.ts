import type { Choices } from '../catalog/product';
import type { Quote } from '../pricing/model';
import type { Lettering } from './model';
import { blankOf, type ProofSide, proofOf } from './proof';

export interface Preview {
  sides: ProofSide[];
  /** The ids of the fields for which a sample stands in. */
  samples: string[];
}

/**
 * One unit of a form that is being filled in. Samples show what can be printed until something is, and then only
 * in the blank field that is being edited, so that the finished preview holds nothing that was not ordered.
 */
export function previewOf(
  lettering: Lettering,
  quote: Quote,
  unit: number,
  editedFieldId: string | null,
  choices: Choices = quote.lines[0]?.choices ?? {},
): Preview {
  const [line] = quote.lines;
  const blank = blankOf(lettering, choices);
  const answers = quote.shownAnswers.filter((answer) => answer.unit === null || answer.unit === unit);
  const printed = proofOf(lettering, blank, answers).flatMap(({ prints }) =>
    prints.flatMap(({ area }) => area.fieldId || []),
  );
  const asked = [...quote.visible, ...(line?.units[unit - 1]?.visible ?? [])].map(({ id }) => id);

  const standIns = lettering.sides
    .flatMap(({ areas }) => areas)
    .filter(({ kind, sample, fieldId }) => kind === 'text' && sample && asked.includes(fieldId))
    .filter(({ fieldId }) => printed.length === 0 || (fieldId === editedFieldId && !printed.includes(fieldId)))
    .map(({ fieldId, sample }) => ({ fieldId, text: sample, color: null, uploads: [] }));
  return {
    sides: proofOf(lettering, blank, [...standIns, ...answers]),
    samples: standIns.map(({ fieldId }) => fieldId),
  };
}
