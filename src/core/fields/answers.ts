import type { Choices } from '../catalog/product';

export interface Upload {
  /** Opaque, and owned by the visitor's session. */
  id: string;
  name: string;
  /** Bytes. */
  size: number;
  /** Only for a picture that is made of pixels. */
  pixels?: { width: number; height: number };
}

export const ADDRESS_PARTS = [
  'street_number',
  'route',
  'locality',
  'administrative_area_level_1',
  'postal_code',
  'country',
  'lat',
  'lng',
] as const;
export type AddressPart = (typeof ADDRESS_PARTS)[number];

/** One field's answer, in the browser, the cart and the order alike. A field reads only the parts it asks for. */
export interface Answer {
  /** Typed text, a number, `#rrggbb`, `2026-03-08`, `14:30`, `2026-03-08T14:30`, or an address on one line. */
  text?: string;
  /** The chosen options' values, even where only one can be chosen. */
  options?: string[];
  /** Present when "other" is chosen, even while its text is blank. */
  other?: string;
  /** A product group's quantities as typed, by option value. */
  quantities?: Record<string, string>;
  files?: Upload[];
  address?: Partial<Record<AddressPart, string>>;
}

/** By field id. */
export type Answers = Record<string, Answer>;

export interface Line {
  variationId: number | null;
  choices: Choices;
  quantity: number;
  /** Each unit's own answers. Missing ones are blank, and any beyond the quantity are ignored. */
  units: Answers[];
}

/** What one add puts in the cart: lines of one product that share answers and fees. */
export interface Group {
  answers: Answers;
  lines: Line[];
}

/** Units are numbered from 1 through the whole group; a shared field has no unit. */
export function inputName(fieldId: string, unit: number | null): string {
  return unit === null ? fieldId : `${fieldId}_${unit}`;
}

export function uploadIds(group: Group): string[] {
  const answers = [group.answers, ...group.lines.flatMap((line) => line.units)].flatMap((each) => Object.values(each));
  return [...new Set(answers.flatMap(({ files = [] }) => files.map(({ id }) => id)))];
}

function bareUpload({ id, name, size, pixels }: Upload): Upload {
  return { id, name, size, ...(pixels && { pixels }) };
}

/** Takes each upload's name and sizes from the shop's own records, and drops an upload that is not among them. */
export function withUploads(group: Group, records: readonly Upload[]): Group {
  const known = new Map(records.map((record) => [record.id, bareUpload(record)]));
  const checked = (answers: Answers): Answers =>
    Object.fromEntries(
      Object.entries(answers).map(([fieldId, answer]) => [
        fieldId,
        answer.files ? { files: answer.files.flatMap(({ id }) => known.get(id) ?? []) } : answer,
      ]),
    );
  return {
    answers: checked(group.answers),
    lines: group.lines.map((line) => ({ ...line, units: line.units.map(checked) })),
  };
}
