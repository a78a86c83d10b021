import { type Phrasebook, phrasebook } from './wording';

const messages = {
  required: '{label} is required.',
  number: 'Enter a number.',
  digits: 'Use digits only.',
  email: 'Enter a valid e-mail address.',
  color: 'Enter a colour such as #1a2b3c.',
  date: 'Enter a valid date.',
  time: 'Enter a valid time.',
  'datetime-local': 'Enter a valid date and time.',
  tooSoon: 'The earliest we can deliver is {value}.',
  allowedChars: 'These characters cannot be used: {value}',
  pattern: '{label} is not in the expected format.',
  minLength: 'Use at least {count} character.|Use at least {count} characters.',
  maxLength: 'Use at most {count} character.|Use at most {count} characters.',
  charactersLeft: '{count} character left|{count} characters left',
  min: 'Enter {count} or more.',
  max: 'Enter {count} or less.',
  minChosen: 'Choose at least {count}.',
  maxChosen: 'Choose at most {count}.',
  otherRequired: 'Fill in your own choice.',
  quantity: 'Enter a whole number from 1 to {count} for each item.',
  maxFileCount: 'Upload at most {count} file.|Upload at most {count} files.',
  minFileSize: 'Each file must be at least {value}.',
  maxFileSize: 'Each file must be at most {value}.',
  extensions: 'Upload one of these types of file: {value}.',
  chargeTooLarge: '{label} is too large to price.',
  lineQuantity: 'Enter a whole quantity from 1 to {count}.',
  boundQuantity: 'These options make a quantity of {count}.',
  noQuantity: 'These options make a quantity of 0.',
  personalisedUnits: 'At most {count} personalised items can be added at once.',
  totalTooLarge: 'The total is too large. Order fewer at once.',
  optionRow: '{label}: {value}',
  includedRow: 'Included in the price',
  floorRow: 'Discount limited to the price',
};

export type FieldPhrase = keyof typeof messages;

export const fieldText: Phrasebook<FieldPhrase> = phrasebook('fields', messages);
