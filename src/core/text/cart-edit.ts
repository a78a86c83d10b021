import { phrasebook } from './wording';

export const cartEditText = phrasebook('cart-edit', {
  edit: 'Edit',
  editValue: 'Edit {label}',
  editUnitValue: 'Edit {label} of no. {number}',
  update: 'Update',
  close: 'Close Editor',
  editOptions: 'Edit options',
  editOptionsOf: 'Edit options of {name}',
  reopened: 'You are editing an item in your cart. It stays as it is until you update it.',
  optionGone: 'Something you chose for “{label}” is no longer offered. Please edit the options.',
  fieldGone:
    'The options of this item have changed since you added it. Please edit them, or remove it and add it again.',
  unknownOption: '“{value}” is not offered for {label}.',
  missesDeadline:
    '“{name}” would arrive after your date, because “{slow}” takes longer to make. Choose a later date, or order them separately.',
  ofUnit: '{label} of no. {number}',
  blank: 'Left blank',
  someBlank: '{count} of the {all} will come blank.',
  notEditable: 'This cannot be edited in the cart.',
  unreadable: 'The request could not be read.',
});
