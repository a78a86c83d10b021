/** In these, the capital of i is İ, and I is that of ı. */
const DOTTED_LANGUAGE = /^(tr|az)\b/i;
const ONLY_TURKISH = /[ğĞıİəƏ]/;
/** Romanians type it for ș, which their keyboards long lacked. */
const CEDILLA_S = /[şŞ]/;
const ROMANIAN = /[ăĂţŢțȚșȘ]|escu\b/;
/** Turkish shares these with German and French. */
const MAYBE_TURKISH = /[çÇöÖüÜşŞ]/;
/** Letters and pairs that no Turkish name has. */
const NOT_TURKISH = /[wqäëïéèáàíóúñãõåøß]|sch|ck/i;
const GREEK = /[\u0370-\u03ff\u1f00-\u1fff]/;

function isTurkish(text: string, language: string): boolean {
  if (ONLY_TURKISH.test(text)) return true;
  if (DOTTED_LANGUAGE.test(language)) return !NOT_TURKISH.test(text);
  return CEDILLA_S.test(text) && !ROMANIAN.test(text) && !/^ro\b/i.test(language);
}

/**
 * Greek drops its accents in capitals, and Turkish keeps its dots. What was typed in capitals has its I left alone.
 * An order of release 0.1.0 names no language, and its shopper approved a proof without the dots.
 */
export function capitalsOf(text: string, language: string | undefined): string {
  return inCapitals(text, language !== undefined && isTurkish(text, language));
}

function inCapitals(text: string, dotted: boolean): string {
  const spelt = dotted ? text.replaceAll('i', 'İ') : text;
  return (GREEK.test(text) ? spelt.toLocaleUpperCase('el') : spelt.toUpperCase()).normalize();
}

/** The other way to write a text in capitals, where its letters do not settle whether it is Turkish. */
export function otherCapitals(text: string, language: string | undefined): string | null {
  if (!text.includes('i')) return null;
  if (language === undefined) return isTurkish(text, '') ? inCapitals(text, true) : null;
  if (ONLY_TURKISH.test(text)) return null;
  const mayBe = MAYBE_TURKISH.test(text) && !NOT_TURKISH.test(text) && !ROMANIAN.test(text);
  return mayBe || DOTTED_LANGUAGE.test(language) ? inCapitals(text, !isTurkish(text, language)) : null;
}
