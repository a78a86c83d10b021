import type { FieldSetInput } from '~/core/fields/field-set';
import { ARTWORK } from './jersey';

const AREA = '{field.width.value} * {field.height.value}';

/** Priced by area, with the product's own price as the least that a banner costs. */
export const bannerOptions: FieldSetInput = {
  name: 'Banner size and artwork',
  kind: 'A',
  override: 'maximum',
  fields: [
    { id: 'size_heading', type: 'header', label: 'Made to your size' },
    {
      id: 'size_note',
      type: 'paragraph',
      value: 'You pay by the square foot, with a minimum price for the smallest banners.',
    },
    {
      id: 'width',
      type: 'number',
      label: 'Width in feet',
      initial: { text: '3' },
      constraints: { required: true, min: 2, max: 12 },
    },
    {
      id: 'height',
      type: 'number',
      label: 'Height in feet',
      initial: { text: '4' },
      constraints: { required: true, min: 2, max: 20 },
    },
    {
      id: 'area',
      type: 'statictext',
      label: 'Printed area',
      value: `#=${AREA}=# sq ft`,
      price: { type: 'custom', formula: `${AREA} * 6` },
    },
    {
      id: 'eyelets',
      type: 'number',
      label: 'Brass eyelets (we suggest #=ceil({field.width.value} / 2) + 1=#)',
      constraints: { format: 'digits', max: 40 },
      price: { type: 'multiply', amount: 150 },
    },
    { id: 'background', type: 'color', label: 'Background colour' },
    {
      id: 'artwork',
      type: 'file',
      label: 'Logos and photos',
      multiple: true,
      constraints: { maxFileCount: 3, ...ARTWORK },
      look: { description: 'Up to three. We lay them out and send you a proof.' },
    },
    {
      id: 'layout',
      type: 'statictext',
      label: 'Layout and proof, free of charge',
      value: 'Included',
      condition: { anyOf: [[{ field: 'artwork', relation: 'is_not_empty' }]] },
      price: { type: 'fixed', amount: 3000, showOnly: true },
    },
  ],
};

/** A larger cup is priced in place of the standard one. Delivery charges are fees, which stand outside that. */
export const trophyOptions: FieldSetInput = {
  name: 'Trophy size and ceremony',
  kind: 'A',
  override: 'above-zero',
  fields: [
    {
      id: 'cup',
      type: 'select',
      label: 'Cup',
      initial: { options: ['12'] },
      options: [
        { value: '12', label: '12 in' },
        { value: '16', label: '16 in', price: { type: 'percentage', percent: 150 } },
        { value: '20', label: '20 in', price: { type: 'percentage', percent: 225 } },
      ],
    },
    {
      id: 'ceremony',
      type: 'datetime-local',
      label: 'Ceremony',
      deadline: { makeDays: 1, transitDays: 2 },
      price: { type: 'custom', formula: '{days} - {today.days} < 7 ? 15 : 0', fee: true },
      look: {
        description: 'We make sure that it arrives in time. A rush fee applies when it is less than a week away.',
      },
    },
    {
      id: 'to_venue',
      type: 'checkbox',
      label: 'Send it straight to the venue',
      condition: { anyOf: [[{ field: 'ceremony', relation: 'is_not_empty' }]] },
    },
    {
      id: 'venue',
      type: 'placeselector',
      label: 'Venue',
      constraints: { required: true },
      condition: { anyOf: [[{ field: 'to_venue', values: 'yes' }]] },
    },
    {
      id: 'doors_open',
      type: 'time',
      label: 'Someone can sign for it from',
      condition: { anyOf: [[{ field: 'to_venue', values: 'yes' }]] },
    },
    {
      id: 'late_note',
      type: 'paragraph',
      value: 'Couriers stop at 6 pm, so we will deliver it the day before.',
      condition: { anyOf: [[{ field: 'doors_open', relation: 'time_is_after', values: '18:00' }]] },
    },
  ],
};

export const engraving: FieldSetInput = {
  name: 'Engraving',
  kind: 'B',
  fields: [
    {
      id: 'inscription',
      type: 'textarea',
      label: 'Inscription',
      scope: 'unit',
      constraints: { maxLength: 90 },
      look: { counter: true, placeholder: 'Player of the Year\nJ. Carter' },
    },
    {
      id: 'plate',
      type: 'radio',
      label: 'Plate',
      initial: { options: ['brass'] },
      options: [
        { value: 'brass', label: 'Brass' },
        { value: 'silver', label: 'Silver plate' },
      ],
      rules: [{ title: 'Silver plate', relation: 'is', values: 'silver', amount: 800 }],
    },
    { id: 'won_on', type: 'datepicker', label: 'Date to engrave', rules: [{ title: 'Engraved date', amount: 200 }] },
    {
      id: 'plate_logo',
      type: 'file',
      label: 'Logo for the plate',
      constraints: { extensions: 'png, jpg, jpeg, gif, bmp', maxFileSize: 5 * 1024 * 1024 },
      rules: [{ title: 'Engraved logo', amount: 1000 }],
    },
  ],
};

/** For a whole category, less the banner, which travels in a tube. */
export function giftOptions(bannerId: number): FieldSetInput {
  return {
    name: 'Gift card',
    kind: 'A',
    fields: [
      {
        id: 'gift_card',
        type: 'textarea',
        label: 'Message for a gift card',
        constraints: { maxLength: 200 },
        condition: { action: 'hide', anyOf: [[{ field: 'product_ids', relation: 'is_in', values: bannerId }]] },
      },
    ],
  };
}
