import type { Answers } from '../fields/answers';
import type { ShownAnswer } from '../pricing/model';

export const WEARER_ID = 'part_wearer';
/** The note that names a garment's kit. */
export const PART_OF_ID = 'part_of';

/** An answer that the shop gives itself, for the packer and the shopper to read. */
export function noteOf(fieldId: string, label: string, text: string): ShownAnswer {
  return { fieldId, label, text, unit: null, line: null, charge: 0, fee: 0, uploads: [], color: null, internal: false };
}

/** Says whose a plain garment is, without looking like something to print on it. */
export function wearerOf(label: string, namedBy: readonly string[], answers: Answers): ShownAnswer | null {
  const text = namedBy.flatMap((id) => answers[id]?.text ?? []).join(' ');
  return text ? noteOf(WEARER_ID, label, text) : null;
}
