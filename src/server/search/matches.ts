import type { Language } from './language';
import type { Clause, Match } from './text-index';
import { phraseTokens, SHORTEST_PART, SIGNS } from './tokens';
import { charactersOf, pairsOf, splitRun, type Word } from './words';

const formsOf = ({ text, stems }: Word) => [text, ...stems];
const signed = (sign: string, word: Word) => formsOf(word).map((form) => sign + form);

/** How much of a product's word the typed one has to be. Each includes the ones before it. */
type Fit = 'whole' | 'tail' | 'start' | 'inside';

function clausesFor(word: Word, fit: Fit, { compounds }: Language): Clause[] {
  if (word.unspaced) {
    const runs = fit === 'whole' ? [word.text] : splitRun(word.text);
    return runs.flatMap((run) => pairsOf(charactersOf(run))).map((pair) => ({ tokens: [pair], starts: [] }));
  }
  const tails = fit === 'whole' ? [] : signed(SIGNS.tail, word);
  const inside = fit === 'inside' && compounds && word.text.length > SHORTEST_PART;
  return [
    {
      tokens: [...formsOf(word), ...signed(SIGNS.stem, word), ...tails],
      starts: fit === 'whole' || fit === 'tail' ? [] : [word.text, ...(inside ? [SIGNS.tail + word.text] : [])],
    },
  ];
}

/** Every product that the words find. */
export function anywhere(words: Word[], language: Language): Match {
  return { clauses: words.flatMap((word) => clausesFor(word, 'inside', language)), reach: 'body' };
}

/** Products that hold this very word. */
export function exactly(token: string, reach: Match['reach']): Match {
  return { clauses: [{ tokens: [token], starts: [] }], reach };
}

/** Parts of what `anywhere` finds, the best first. The close ones hold whole words, and are cheap to look up. */
export function ranks(words: Word[], language: Language): { close: Match[]; loose: Match[] } {
  const all = (fit: Fit) => words.flatMap((word) => clausesFor(word, fit, language));
  // A product whose name or head is a lone word holds that word, and each token looked up takes time.
  const isLone = words.length === 1 && !words[0]?.unspaced;
  const withOneOf = (tokens: string[], fit: Fit, reach: Match['reach']): Match[] =>
    tokens.length > 0 ? [{ clauses: [{ tokens, starts: [] }, ...(isLone ? [] : all(fit))], reach }] : [];
  const phrase = phraseTokens(words, language);
  const heads = words.flatMap((word) =>
    word.unspaced
      ? [SIGNS.head + pairsOf(charactersOf(word.text)).at(language.headFirst ? 0 : -1)]
      : signed(SIGNS.head, word),
  );
  const tails = words.flatMap((word) => (word.unspaced ? [] : signed(SIGNS.head + SIGNS.tail, word)));
  return {
    close: [
      ...withOneOf(phrase, 'whole', 'title'),
      ...withOneOf(heads, 'tail', 'title'),
      ...withOneOf(tails, 'tail', 'title'),
      ...withOneOf(phrase, 'whole', 'labels'),
      { clauses: all('whole'), reach: 'title' },
    ],
    loose: [
      { clauses: all('start'), reach: 'title' },
      // "Navy jersey" asks for a jersey, wherever its colour is named.
      ...(words.length > 1 ? withOneOf([...heads, ...tails], 'inside', 'labels') : []),
      { clauses: all('inside'), reach: 'labels' },
      anywhere(words, language),
    ],
  };
}
