import { behaviourOf, setupOf } from '../fields/field-types';
import { type Field, type FieldForm, takesInput } from '../fields/model';
import type { FieldUse } from '../fields/types/descriptor';
import { NUMBER_LABEL } from '../roster/roster';
import type { LetteringInput } from './schema';

export interface UsableField {
  id: string;
  label: string;
  uses: FieldUse[];
  /** Its options' labels. */
  options: string[];
  sample: string;
  /** Whether its answer is a number. */
  numeric: boolean;
}

export function usableFields({ fields }: FieldForm): UsableField[] {
  return fields.filter(takesInput).flatMap((field) => {
    const { id, label, options } = field;
    const uses = setupOf(field).lettering;
    return uses.length > 0
      ? {
          id,
          label,
          uses,
          options: options.map((option) => option.label),
          sample: sampleFor(field),
          numeric: isNumeric(field) || NUMBER_LABEL.test(label),
        }
      : [];
  });
}

function isNumeric(field: Field): boolean {
  const { format } = field.constraints;
  return Boolean(behaviourOf(field).numeric) || format === 'digits' || format === 'number';
}

function sampleFor(field: Field): string {
  const { label, look, options } = field;
  return look.placeholder || options[0]?.label || (isNumeric(field) ? '00' : label);
}

/** What the schema cannot see, by the path of the control at fault: fields that the product lacks, and twin sides. */
export function letteringProblems(input: LetteringInput, fields: readonly UsableField[]): Record<string, string> {
  const problems: Record<string, string> = {};
  const check = (path: string, id: string | null, use: FieldUse) => {
    if (id === null || fields.some((field) => field.id === id && field.uses.includes(use))) return;
    problems[path] = `The product has no suitable field named “${id}”. Choose another.`;
  };
  check('designFieldId', input.designFieldId, 'design');
  for (const [at, { name, areas }] of input.sides.entries()) {
    if (input.sides.findIndex((side) => side.name === name) < at) {
      problems[`sides.${at}.name`] = `Two sides are named “${name}”.`;
    }
    for (const [index, { fieldId, kind, inkFieldId, sizes }] of areas.entries()) {
      check(`sides.${at}.areas.${index}.fieldId`, fieldId || null, kind);
      check(`sides.${at}.areas.${index}.inkFieldId`, inkFieldId, 'ink');
      if (sizes.length > 0 && !input.sizeAttribute)
        problems.sizeAttribute = 'Choose the attribute that holds the sizes.';
      for (const [row, { values }] of sizes.entries()) {
        if (!sizes.slice(0, row).some((earlier) => earlier.values.some((value) => values.includes(value)))) continue;
        problems[`sides.${at}.areas.${index}.sizes.${row}.values`] = 'A garment size can have only one real size.';
      }
    }
  }
  return problems;
}
