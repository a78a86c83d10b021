import type { FieldSetInput } from '~/core/fields/field-set';

export const ARTWORK = { extensions: 'png, jpg, jpeg, gif, webp, svg, pdf', maxFileSize: 20 * 1024 * 1024 };

export const teamOptions: FieldSetInput = {
  name: 'Team options',
  kind: 'A',
  fields: [
    {
      id: 'team_name',
      type: 'text',
      label: 'Team name',
      constraints: { maxLength: 16 },
      price: { type: 'per_car', amount: 50, freeCharacters: ' ' },
      look: { placeholder: 'RIVER HAWKS', counter: true },
    },
    { id: 'add_crest', type: 'checkbox', label: 'Add a team crest' },
    {
      id: 'crest',
      type: 'file',
      label: 'Crest artwork',
      constraints: { required: true, ...ARTWORK },
      condition: { anyOf: [[{ field: 'add_crest', values: 'yes' }]] },
      price: { type: 'fixed', amount: 2000, fee: true },
      look: {
        description: 'A picture, SVG or PDF of up to 20 MB. One fee covers all the items that you add together.',
      },
    },
    {
      id: 'rush',
      type: 'checkbox',
      label: 'Rush production',
      price: { type: 'percentage', percent: 15 },
      look: { description: 'Your order goes to the front of the print queue.', tooltip: true },
    },
  ],
};

export const players: FieldSetInput = {
  name: 'Player name and number',
  kind: 'B',
  fields: [
    {
      id: 'player_name',
      type: 'text',
      label: 'Player name',
      scope: 'unit',
      constraints: { maxLength: 14 },
      rules: [{ amount: 600 }],
    },
    {
      id: 'player_number',
      type: 'text',
      label: 'Player number',
      scope: 'unit',
      constraints: { format: 'digits', maxLength: 2 },
      rules: [{ amount: 400 }],
    },
  ],
};
