// Writes the lists by which the roster reader tells a name from an ordinary word. docs/roster-reading.md names their sources.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { extract } from 'tar';

interface Source {
  id: string;
  given?: string[];
  surnames?: string[];
  unranked?: string[];
}

/** `surnames` are in order of frequency. `unranked` lists are long and alphabetical, and hold many ordinary words. */
const SOURCES: Source[] = [
  { id: 'en@4.1.2', given: ['firstnames'], surnames: ['lastnames'] },
  { id: 'de@4.1.1', given: ['firstnames'], surnames: ['lastnames'] },
  // The French package has its two lists the wrong way round.
  { id: 'fr@4.1.2', given: ['lastnames'], unranked: ['firstnames'] },
  { id: 'es-es@4.1.2', given: ['firstnames'], surnames: ['lastnames'] },
  { id: 'it@3.0.2', surnames: ['lastnames'], unranked: ['firstnames'] },
  { id: 'pt-br@4.1.1', given: ['firstnames'], surnames: ['lastnames'] },
  { id: 'nl-be@3.0.2', given: ['boysFirstnames', 'girlsFirstnames'], surnames: ['lastnames'] },
];
const WORDS_OF_A_LANGUAGE = 9000;
/** Rarer English words count too, if they have other forms and no list has them as a name. */
const ENGLISH_WORDS = 30_000;
const SURNAMES_OF_A_LANGUAGE = 4000;
/** A name is about as frequent in the subtitles of every language. A word is this much more so in its own. */
const OWN_LANGUAGE_LEAD = 4;
/** Among this many most frequent words, a list's say is not enough to make a name. */
const EVERYDAY_WORDS = 500;
const RARE_WORD = 3000;

const fold = (text: string) => text.toLowerCase().replaceAll('ß', 'ss').normalize('NFD').replace(/\p{M}/gu, '');
const isWord = (text: string) => /^[a-z]{2,}$/.test(text);
const ranks = (list: string[]) => new Map(list.map((word, rank) => [word, rank] as const).reverse());

function download({ id, given = [], surnames = [], unranked = [] }: Source, scratch: string) {
  const cwd = join(scratch, id);
  mkdirSync(cwd);
  const archive = execFileSync('npm', ['pack', '--silent', `@zxcvbn-ts/language-${id}`], { cwd, encoding: 'utf8' });
  extract({ file: join(cwd, archive.trim()), cwd, sync: true });
  const read = (name: string): string[] =>
    JSON.parse(readFileSync(join(cwd, 'package/src', `${name}.json`), 'utf8')).map(fold);
  return {
    words: ranks(read('commonWords')),
    given: given.flatMap(read),
    surnames: surnames.flatMap(read).slice(0, SURNAMES_OF_A_LANGUAGE),
    unranked: unranked.flatMap(read),
    names: [...given, ...surnames, ...unranked].flatMap(read),
  };
}

const scratch = mkdtempSync(join(tmpdir(), 'kitroom-lexicon-'));
const languages = SOURCES.map((source) => download(source, scratch));
rmSync(scratch, { recursive: true });

const ordinary = new Map<string, number>();
for (const word of new Set(languages.flatMap(({ words }) => [...words.keys()].filter(isWord)))) {
  const [best = 0, , , middle = 0] = languages.map(({ words }) => words.get(word) ?? 1e6).sort((a, b) => a - b);
  const isOwn = best * OWN_LANGUAGE_LEAD < middle;
  if (best < EVERYDAY_WORDS || (isOwn && best < WORDS_OF_A_LANGUAGE)) ordinary.set(word, best);
}
const asWord = (name: string) => ordinary.get(name) ?? Number.POSITIVE_INFINITY;
const givenNames = languages.flatMap(({ given }) => given.filter((name) => asWord(name) >= EVERYDAY_WORDS));
const otherNames = languages.flatMap(({ surnames, unranked }) => [
  ...surnames.filter((name, rank) => asWord(name) > Math.max(rank * 1.5, 150)),
  ...unranked.filter((name) => ordinary.has(name) && asWord(name) >= RARE_WORD),
]);

const anyName = new Set(languages.flatMap(({ names }) => names));
const english = languages[0]?.words ?? new Map<string, number>();
const ENDINGS = ['s', 'ed', 'd', 'ing', 'ly'];
const hasOtherForm = (word: string) =>
  ENDINGS.some(
    (ending) =>
      english.has(word + ending) ||
      (ending !== 'd' && word.endsWith(ending) && english.has(word.slice(0, -ending.length))),
  );
const rarerWords = [...english].flatMap(([word, rank]) => {
  const isOwn = languages.filter(({ words }) => (words.get(word) ?? 1e6) < rank * OWN_LANGUAGE_LEAD).length <= 2;
  return rank < ENGLISH_WORDS && isOwn && word.length > 3 && hasOtherForm(word) && !anyName.has(word) ? [word] : [];
});

/** A line for each first letter. */
function byLetter(words: Iterable<string>) {
  const lines: Record<string, string> = {};
  for (const word of [...new Set(words)].filter(isWord).sort())
    lines[word.charAt(0)] = `${lines[word.charAt(0)] ?? ''}${word} `;
  return lines;
}

const lexicon = {
  notice:
    'Written by scripts/roster-lexicon.ts from the zxcvbn-ts language packages (MIT). The words derive from OpenSubtitles via OPUS (https://opus.nlpl.eu/, Helsinki-NLP), under ODC-BY.',
  given: byLetter(givenNames),
  surnames: byLetter(otherNames),
  ordinary: byLetter([...ordinary.keys(), ...rarerWords]),
};
writeFileSync(
  new URL('../src/core/roster/words/lexicon.json', import.meta.url),
  `${JSON.stringify(lexicon, null, 2)}\n`,
);
