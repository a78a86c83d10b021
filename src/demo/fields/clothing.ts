import type { FieldSetInput } from '~/core/fields/field-set';
import { ARTWORK } from './jersey';
import type { OptionPictures } from './pictures';

const each = (amount: number) => ({ type: 'fixed', amount }) as const;

export function shirtOptions(pictures: OptionPictures): FieldSetInput {
  return {
    name: 'Football shirt options',
    kind: 'A',
    fields: [
      {
        id: 'design',
        type: 'image-group',
        label: 'Design',
        initial: { options: ['stripes'] },
        options: [
          { value: 'stripes', label: 'Stripes', picture: pictures.stripes },
          { value: 'hoops', label: 'Hoops', picture: pictures.hoops, price: each(300) },
          { value: 'sash', label: 'Sash', picture: pictures.sash, price: each(300) },
        ],
      },
      {
        id: 'sponsor',
        type: 'text',
        label: 'Sponsor',
        constraints: { allowedChars: "[A-Z0-9 &.'-]", minLength: 2, maxLength: 12 },
        messages: { allowedChars: 'Our press has no %s.' },
        price: { type: 'per_car', amount: 75, freePattern: '[^A-Za-z0-9]' },
        look: { counter: true, description: 'Printed across the chest. Spaces and punctuation are free.' },
      },
      {
        id: 'sponsor_color',
        type: 'color-group',
        label: 'Sponsor colour',
        initial: { options: ['white'] },
        condition: { anyOf: [[{ field: 'sponsor', relation: 'is_not_empty' }]] },
        options: [
          { value: 'white', label: 'White', color: '#f8f8f6' },
          { value: 'black', label: 'Black', color: '#17181c' },
          { value: 'gold', label: 'Metallic gold', color: '#eab126', price: each(200) },
        ],
      },
      {
        id: 'contrast_note',
        type: 'paragraph',
        value: 'Black is hard to read on our green. White or gold stands out better.',
        condition: {
          anyOf: [
            [
              { field: 'attribute', name: 'pa_color', values: 'green' },
              { field: 'sponsor_color', values: 'black' },
            ],
          ],
        },
      },
      {
        id: 'patches',
        type: 'image-group',
        label: 'Sleeve patches',
        multiple: true,
        constraints: { max: 2 },
        messages: { max: 'A shirt has only %s sleeves.' },
        condition: { anyOf: [[{ field: 'custom_field', name: 'patch', relation: 'is_not_empty' }]] },
        price: { type: 'custom', formula: '{count} * {wcpa_pcf_patch}' },
        look: { description: 'One for each sleeve, charged by the patch.' },
        options: [
          { value: 'harbor', label: 'Harbor League', picture: pictures.harbor },
          { value: 'summit', label: 'Summit Cup', picture: pictures.summit },
          { value: 'foundry', label: 'Foundry Shield', picture: pictures.foundry },
        ],
      },
      {
        id: 'sample',
        type: 'checkbox',
        label: 'Send me one finished shirt to approve first',
        condition: { anyOf: [[{ field: 'quantity', relation: 'is_greater_or_eqaul', values: 11 }]] },
        price: { ...each(1200), fee: true },
      },
    ],
  };
}

/** For the largest size only. */
export const tallFit: FieldSetInput = {
  name: 'Tall fit',
  kind: 'B',
  fields: [
    {
      id: 'body_length',
      type: 'select',
      label: 'Body length',
      options: [
        { value: 'regular', label: 'Regular' },
        { value: 'tall', label: 'Tall, 2 in longer' },
      ],
      rules: [{ title: 'Tall fit', relation: 'is', values: 'tall', percent: 10 }],
    },
  ],
};

export const hoodieOptions: FieldSetInput = {
  name: 'Hoodie options',
  kind: 'A',
  fields: [
    {
      id: 'chest_text',
      type: 'text',
      label: 'Team across the chest',
      constraints: { maxLength: 14 },
      price: { type: 'custom', formula: '{quantity} >= 12 ? 3 : 5' },
      look: { counter: true, description: 'Stitched twill, which costs less from twelve hoodies.' },
    },
    {
      id: 'twill',
      type: 'color-group',
      label: 'Twill colours',
      multiple: true,
      constraints: { required: true, max: 2 },
      condition: { action: 'hide', anyOf: [[{ field: 'chest_text', relation: 'is_empty' }]] },
      look: { description: 'One for plain letters, or two for letters with an outline.' },
      options: [
        { value: 'white', label: 'White', color: '#f8f8f6' },
        { value: 'red', label: 'Red', color: '#d0211b' },
        { value: 'navy', label: 'Navy', color: '#1b2a52' },
        { value: 'gold', label: 'Gold', color: '#eab126' },
      ],
    },
    {
      id: 'logo_places',
      type: 'checkbox-group',
      label: 'Embroider our logo on',
      options: [
        { value: 'sleeve', label: 'The left sleeve', price: each(400) },
        { value: 'hood', label: 'The hood', price: each(500) },
      ],
      other: { label: 'Somewhere else', price: each(600) },
    },
    {
      id: 'logo',
      type: 'file',
      label: 'Logo',
      constraints: { required: true, ...ARTWORK },
      condition: { anyOf: [[{ field: 'logo_places', relation: 'is_not_empty' }]] },
      price: { ...each(1500), fee: true },
    },
    {
      id: 'crest',
      type: 'file',
      label: 'Crest over the heart',
      constraints: ARTWORK,
      price: { ...each(1500), fee: true },
    },
    {
      id: 'finishing',
      type: 'select',
      label: 'Finishing',
      multiple: true,
      options: [
        { value: 'thumbholes', label: 'Thumbholes', price: each(200) },
        { value: 'zip-pocket', label: 'Zipped phone pocket', price: each(450) },
        { value: 'no-cords', label: 'No drawcords' },
        { value: 'bagged', label: 'Bagged one by one', price: each(50) },
      ],
    },
    {
      id: 'low_stock_note',
      type: 'paragraph',
      value: 'This size is running low, so order any spares now.',
      condition: {
        anyOf: [
          [
            { field: 'stock_status', values: 'instock' },
            { field: 'stock_quantity', relation: 'is_lessthan', values: 20 },
          ],
        ],
      },
    },
  ],
};

export const cuffInitials: FieldSetInput = {
  name: 'Cuff initials',
  kind: 'B',
  fields: [
    {
      id: 'initials',
      type: 'text',
      label: 'Initials on the cuff',
      scope: 'unit',
      constraints: { maxLength: 3 },
      rules: [{ title: 'Initials', amount: 300 }],
    },
  ],
};
