import { expect, it } from 'vitest';
import { capitalsOf, otherCapitals } from './capitals';

it.each([
  // typed, the shop's language, printed, offered instead
  ['Şimşek', 'en', 'ŞİMŞEK', 'ŞIMŞEK'],
  ['Ali Yıldız', 'de', 'ALİ YILDIZ', null],
  ['İbrahim', 'en', 'İBRAHİM', null],
  ['Çelik', 'de', 'ÇELIK', 'ÇELİK'],
  ['ÇELİK', 'de', 'ÇELİK', null],
  ['Demir', 'tr', 'DEMİR', 'DEMIR'],
  ['Williams', 'tr-TR', 'WILLIAMS', 'WİLLİAMS'],
  ['Smith', 'en', 'SMITH', null],
  ['Müller-Schmidt', 'de', 'MÜLLER-SCHMIDT', null],
  ['Ionuţ Chiriş', 'en', 'IONUŢ CHIRIŞ', null],
  ['Chiriş', 'ro', 'CHIRIŞ', 'CHİRİŞ'],
  ['Παπαδόπουλος', 'en', 'ΠΑΠΑΔΟΠΟΥΛΟΣ', null],
  ['Άννα José', 'en', 'ΑΝΝΑ JOSÉ', null],
  ['Γάιος', 'en', 'ΓΑΪΟΣ', null],
  ['Ταΐδης', 'en', 'ΤΑΪΔΗΣ', null],
  ['Йовчев Ёлкин', 'en', 'ЙОВЧЕВ ЁЛКИН', null],
  ['Şimşek', undefined, 'ŞIMŞEK', 'ŞİMŞEK'],
  ['Παπαδόπουλος', undefined, 'ΠΑΠΑΔΟΠΟΥΛΟΣ', null],
])('writes %s in a shop of language %s as %s', (typed, language, printed, other) => {
  expect([capitalsOf(typed, language), otherCapitals(typed, language)]).toEqual([printed, other]);
});
