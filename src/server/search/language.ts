type Stemmer = (word: string) => string;

/** What search knows of the shop's language. */
export interface Language {
  /** Takes a word in lower case, with its accents. */
  stem: Stemmer;
  /** Whether nouns are freely joined into one word, so that any part of a word may be one. */
  compounds: boolean;
  /** Whether a name starts with the thing itself, as in "maillot de football", or ends with it. */
  headFirst: boolean;
  /** Articles, prepositions and conjunctions, without accents. */
  smallWords: ReadonlySet<string>;
  /** What else shoppers call a thing. */
  otherNames: ReadonlyMap<string, string>;
}

// Only the shop's own is ever loaded.
const STEMMERS: Record<string, () => Promise<{ stemmer: Stemmer }>> = {
  ar: () => import('@orama/stemmers/arabic'),
  bg: () => import('@orama/stemmers/bulgarian'),
  da: () => import('@orama/stemmers/danish'),
  de: () => import('@orama/stemmers/german'),
  el: () => import('@orama/stemmers/greek'),
  en: () => import('@orama/stemmers/english'),
  es: () => import('@orama/stemmers/spanish'),
  fi: () => import('@orama/stemmers/finnish'),
  fr: () => import('@orama/stemmers/french'),
  ga: () => import('@orama/stemmers/irish'),
  hu: () => import('@orama/stemmers/hungarian'),
  id: () => import('@orama/stemmers/indonesian'),
  it: () => import('@orama/stemmers/italian'),
  lt: () => import('@orama/stemmers/lithuanian'),
  nb: () => import('@orama/stemmers/norwegian'),
  nl: () => import('@orama/stemmers/dutch'),
  nn: () => import('@orama/stemmers/norwegian'),
  no: () => import('@orama/stemmers/norwegian'),
  pt: () => import('@orama/stemmers/portuguese'),
  ro: () => import('@orama/stemmers/romanian'),
  ru: () => import('@orama/stemmers/russian'),
  sr: () => import('@orama/stemmers/serbian'),
  sv: () => import('@orama/stemmers/swedish'),
  tr: () => import('@orama/stemmers/turkish'),
  uk: () => import('@orama/stemmers/ukrainian'),
};

const COMPOUNDING = ['af', 'da', 'de', 'et', 'fi', 'hu', 'is', 'nb', 'nl', 'nn', 'no', 'sv'];
const HEAD_FIRST = ['ar', 'ca', 'es', 'fr', 'ga', 'he', 'id', 'it', 'pl', 'pt', 'ro', 'th', 'vi'];

const SMALL_WORDS: Record<string, string> = {
  de: 'der die das ein eine und fur fuer mit aus von zum zur',
  en: 'the an and for with of in',
  es: 'el la los las un una de del para con en y',
  fr: 'le la les un une de du des pour avec en et au aux',
  it: 'il lo la gli le un una di da del della per con',
  nl: 'de het een en voor met van',
  pt: 'os as um uma de do da para com em',
};

/** Plurals that no rule of endings undoes, each with its singular. */
const IRREGULAR: Record<string, [RegExp, string][]> = {
  en: [
    [/(scar|cal|hal|shel|lea)ves$/, '$1f'],
    [/knives$/, 'knife'],
    [/^(wo)?mens?$/, '$1man'],
    [/^childrens?$/, 'child'],
    [/^feet$/, 'foot'],
  ],
  fr: [[/oux$/, 'ou']],
};

const OTHER_NAMES: Record<string, Record<string, string>> = {
  en: {
    cap: 'hat',
    beanie: 'hat',
    tee: 'tshirt shirt',
    singlet: 'vest',
    hoodie: 'sweatshirt',
    pants: 'trousers',
    joggers: 'pants trousers',
    backpack: 'rucksack bag',
    flask: 'bottle',
    football: 'soccer',
    youth: 'kids junior child',
    personalised: 'personalized',
    personalized: 'personalised',
  },
};

/** Many languages inflect a noun by its last vowel. */
function dropEnding(word: string): string {
  return word.replace(/(?<=\p{L}{4})[aeiouy]$/u, '');
}

/** "fr" for "fr-CA". */
export function languageCode(tag: string): string {
  return tag.toLowerCase().split('-')[0] ?? '';
}

async function load(code: string): Promise<Language> {
  const stemmer = (await STEMMERS[code]?.())?.stemmer ?? dropEnding;
  const irregular = IRREGULAR[code] ?? [];
  return {
    stem: (word) => stemmer(irregular.reduce((form, [plural, singular]) => form.replace(plural, singular), word)),
    compounds: COMPOUNDING.includes(code),
    headFirst: HEAD_FIRST.includes(code),
    smallWords: new Set(SMALL_WORDS[code]?.split(' ')),
    otherNames: new Map(Object.entries(OTHER_NAMES[code] ?? {})),
  };
}

const loaded = new Map<string, Promise<Language>>();

export function languageOf(tag: string): Promise<Language> {
  const code = languageCode(tag);
  const language = loaded.get(code) ?? load(code);
  loaded.set(code, language);
  return language;
}
