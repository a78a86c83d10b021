export type Options = [value: string, name: string][];

/** Lists of options that only the server can fill. */
export type OptionSource =
  'countries' | 'currencies' | 'timeZones' | 'dateFormats' | 'timeFormats' | 'pages' | 'attributes' | 'taxClasses';

/** How the back office edits a setting. With `none`, its forms neither show nor take it. */
export type Control =
  | { kind: 'flag' | 'text' | 'long-text' | 'color' | 'secret' | 'picture' | 'product' | 'words' | 'none' }
  | { kind: 'weekdays' | 'place' | 'bank-details' | 'shipping-zones' | 'pair' | 'font' }
  | { kind: 'whole'; min: number; max: number }
  | { kind: 'choice'; options: Options }
  | { kind: 'one-of' | 'some-of'; source: OptionSource };

export const WEEKDAY_NAMES: string[] = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];
