export interface Alphabet {
  name: string;
  /** Its capitals, where it has two cases. */
  characters: string;
}

export const LATIN_CAPITALS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
export const DIGITS = '0123456789';

/** What names are written with, to tell an owner what a font lacks. */
export const ALPHABETS: readonly Alphabet[] = [
  { name: 'A to Z', characters: LATIN_CAPITALS },
  { name: 'Digits', characters: DIGITS },
  { name: 'Punctuation', characters: `'’-.,&!#/()` },
  { name: 'Western European', characters: 'ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØŒÙÚÛÜÝÞ' },
  { name: 'Central European', characters: 'ĀĂĄĆČĎĐĒĖĘĚĢĪĮĶĹĻĽŁŃŅŇŐŔŘŚŠȘŤȚŪŮŰŲŹŻŽ' },
  { name: 'Turkish', characters: 'ÇĞİÖŞÜ' },
  { name: 'Vietnamese', characters: 'ĨŨƠƯẠẢẤẦẨẪẬẮẰẲẴẶẸẺẼẾỀỂỄỆỈỊỌỎỐỒỔỖỘỚỜỞỠỢỤỦỨỪỬỮỰỲỴỶỸ' },
  { name: 'Greek', characters: 'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΪΫ' },
  { name: 'Cyrillic', characters: 'АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЂЃЄЅІЇЈЉЊЋЌЎЏҐ' },
];

/** The small letters that go with some capitals, with those that have no capital of their own there. */
export function smallLettersOf(capitals: string): string {
  const extra = { Ä: 'ß', İ: 'ı', Σ: 'ςάέήίόύώ' };
  const small = [...capitals].map((capital) => capital.toLowerCase()).filter((each) => /^\p{Ll}$/u.test(each));
  return (
    small.join('') +
    Object.entries(extra)
      .map(([sign, letters]) => (capitals.includes(sign) ? letters : ''))
      .join('')
  );
}
