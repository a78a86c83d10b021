import { wordSet } from './fold';
import lexicon from './lexicon.json';

/** Names that the lexicon holds back, because they are everyday words in one of its languages. */
const ALSO_NAMES = wordSet(`
  ali anni bella ben cara ela ella hanno mia mira nino sara ander pere dan nel mari aime luz guy ken mae malo tao irma
  ami aura elke cas sem bent beau han sia nur donna felice devi vi vita nova nelle ola sue rein eben may hope fine lot
  little day love mann ware english strong weiss kent pace house estes weeks best key battle case cote sweet justice
  cash smart camp law field fish hand freund font bello dias filho luna sol mar neto ng ho le do vo ha oh yu
  li wei ma su vu das fall bale messi pele bueno testa sala basso blanc riviere neuer lahm uwe bos vos kok boer prins hoek
  vis wit zwart bloem north power river autumn buddy ed al doe ze
  small large klein gross grand grande groot petit piccolo`);

/** Only as a first name: further on, as in "Ben will 7", they are verbs. */
const FIRST_NAMES_ONLY = wordSet('will can said an');

/** What teams say around a name, and lists of names or of frequent words get wrong or lack. */
const TEAM_TALK = wordSet(`
  coach assistant asst manager trainer captain capt goalie keeper goalkeeper goal striker defender defence defense
  midfield midfielder forward winger wing guard center centre pitcher catcher setter libero pivot sub subs reserve spare
  extra blank none unknown tbd tba tbc total totals subtotal sample example test sleeve sleeves tall slim fit regular
  ditto mum mom dad twin twins hiya hey heya yo yep yup nope okay okey oops thx thanx cheers pls plz asap idk lol btw fyi
  prob pending senior varsity ref referee physio sponsor vacant nameless placeholder bibs cones shorts socks hoodie grade
  pizza pepperoni lemme haha lmao nvm anon fem ladyfit update correction edit cool bravo lovely glad free red navy blue home away
  torwart torhuter tormann kapitan spielfuhrer betreuer trainerin ersatz langarm kurzarm kurz moin servus huhu gesamt
  evtl abwehr sturmer mittelfeld summe korrektur nachtrag beispiel
  attaquant defenseur gardien gardienne capitaine entraineur remplacant coucou stp svp bjr bonjour salut merci cherie avis exemple
  delantero peque portero portera arquero capitan entrenador delegado suplente porfa porfi buenas perfecto ejemplo tia
  attaccante difensore portiere capitano allenatore mister riserva salve nonna totale esempio
  zagueiro atacante volante goleiro goleira capitao treinador tecnico reserva oi ola opa pfv pf valeu blz obg menino exemplo
  spits verdediger doelman aanvoerder leider wissel hoi doei aub svp groetjes totaal voorbeeld`);

/** German and Dutch join their nouns, and no list has them all. */
const TEAM_COMPOUND = /trikot|shirt|torwart|keeper|trainer|spieler|speler|nummer|grosse|mannschaft|jugend/;

interface WordEvidence {
  isGiven: boolean;
  isSurname: boolean;
  /** An ordinary word in one of the seven languages, which a name may be too. */
  isOrdinary: boolean;
  isTeamTalk: boolean;
}

/** A letter's words become a set when the first of them is asked for. */
function lookUp(lines: Record<string, string>): (word: string) => boolean {
  const sets = new Map<string, ReadonlySet<string>>();
  return (word) => {
    const line = lines[word.charAt(0)];
    if (line && !sets.has(line)) sets.set(line, wordSet(line));
    return sets.get(line ?? '')?.has(word) ?? false;
  };
}

const isGivenName = lookUp(lexicon.given);
const isSurname = lookUp(lexicon.surnames);
const isOrdinary = lookUp(lexicon.ordinary);
const INFLECTED = /^(?:(?:un|re)(\w{5,})|(\w{5,})(?:s|ed|ing|ly))$/;
/** An adverb, or a word drawn out as "heyyy" is. */
const WORD_BY_SHAPE = /(?:[ai]bly|fully|ously|ively|amente|erweise)$|([a-z])\1\1/;

/** A slip of the thumb away from an ordinary word: a letter doubled or left out, or two the wrong way round. */
export function isMistypedWord(word: string): boolean {
  if (!/^[a-z]+$/.test(word)) return false;
  return [...word].some((letter, at) => {
    const [head, tail] = [word.slice(0, at), word.slice(at + 1)];
    const swapped = head + tail.charAt(0) + letter + tail.slice(1);
    const filled = [...'aeiou', letter].map((missing) => head + missing + letter + tail);
    return [tail.startsWith(letter) ? head + tail : '', swapped, ...filled].some(isOrdinary);
  });
}

/** What is known of a folded word. */
export function evidenceOf(word: string, isFirst: boolean): WordEvidence {
  const isAlso = ALSO_NAMES.has(word);
  const isFirstOnly = FIRST_NAMES_ONLY.has(word);
  return {
    isGiven: isFirstOnly ? isFirst : isAlso || isGivenName(word),
    isSurname: !isFirstOnly && isSurname(word),
    isOrdinary:
      isFirstOnly || isOrdinary(word) || isOrdinary(word.replace(INFLECTED, '$1$2')) || WORD_BY_SHAPE.test(word),
    isTeamTalk: TEAM_TALK.has(word) || TEAM_COMPOUND.test(word),
  };
}
