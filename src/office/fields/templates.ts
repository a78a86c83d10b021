import type { FieldSetInput } from '~/core/fields/field-set';

interface Template {
  about: string;
  set: FieldSetInput;
}

/** `unit` is one dollar, pound or euro in the shop's minor units. */
export function templates(unit: number): Template[] {
  return [
    {
      about: 'Asked for each shirt, with a price for each.',
      set: {
        name: 'Name and number',
        kind: 'B',
        fields: [
          {
            id: 'player_name',
            type: 'text',
            label: 'Player name',
            scope: 'unit',
            constraints: { maxLength: 14 },
            rules: [{ amount: 6 * unit }],
          },
          {
            id: 'player_number',
            type: 'text',
            label: 'Player number',
            scope: 'unit',
            constraints: { format: 'digits', maxLength: 2 },
            rules: [{ amount: 4 * unit }],
          },
        ],
      },
    },
    {
      about: 'A tick box that opens an upload, with one set-up fee.',
      set: {
        name: 'Crest upload',
        kind: 'A',
        fields: [
          { id: 'add_a_crest', type: 'checkbox', label: 'Add a crest' },
          {
            id: 'crest_artwork',
            type: 'file',
            label: 'Crest artwork',
            constraints: { required: true, extensions: 'png, jpg, jpeg, svg, pdf', maxFileSize: 20 * 1024 * 1024 },
            condition: { anyOf: [[{ field: 'add_a_crest', relation: 'is_not_empty' }]] },
            price: { type: 'fixed', amount: 20 * unit, fee: true },
            look: { description: 'A picture or PDF of up to 20 MB.' },
          },
        ],
      },
    },
    {
      about: 'A deadline, with a fee when it is less than a week away.',
      set: {
        name: 'Rush date',
        kind: 'A',
        fields: [
          {
            id: 'needed_by',
            type: 'date',
            label: 'Needed by',
            deadline: { makeDays: 1, transitDays: 2 },
            price: { type: 'custom', formula: '{days} - {today.days} < 7 ? 15 : 0', fee: true },
            look: { description: 'A rush fee applies when it is less than a week away.' },
          },
        ],
      },
    },
  ];
}
