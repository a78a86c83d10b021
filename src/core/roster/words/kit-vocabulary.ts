import { wordSet } from './fold';

// What is said of a kit's parts, in English, German, French, Spanish, Italian, Portuguese and Dutch.

/** The words for each kind of garment. One that may mean two kinds, as "Hose" does, is in both. */
export const PART_KINDS: readonly ReadonlySet<string>[] = [
  `shorts short hose hosen sporthose pantalon pantalones pantaloneta calzona calzonas pantaloncini pantaloncino calcao
   calcoes broek broeken broekje broekjes`,
  'pants trousers joggers hose hosen trainingshose pantalon pantalones pantaloni calca calcas broek broeken trainingsbroek',
  `socks sock socken stutzen strumpfe chaussettes chaussette medias calcetines calcetas calze calzini calzettoni meias
   meiao meioes sokken kousen`,
  'jacket jacke trainingsjacke veste chaqueta giacca casaco jaqueta jas trainingsjas trainingsjack',
  'hoodie kapuzenpullover sweat sudadera felpa moletom',
  'bag tasche sporttasche sac bolsa borsa borsone saco tas sporttas',
  'backpack rucksack mochila zaino rugzak rugtas',
  'cap kappe casquette gorra cappellino bone',
].map(wordSet);

/** They stand for a garment only once the player's size has been given. */
export const PART_OR_NAME: ReadonlySet<string> = wordSet(
  'short sock hose broek broeken jas tas sac saco bolsa borsa cap bone kappe sweat',
);

export const AND_WORDS: ReadonlySet<string> = wordSet('and und et y e en');
export const WITH_WORDS: ReadonlySet<string> = wordSet('with plus mit avec con com met');
/** The longer first. */
export const WITHOUT_WORDS: readonly string[] = [
  'without',
  'w/o',
  'ohne',
  'keinen',
  'keine',
  'kein',
  'sans',
  'pas de',
  'sin',
  'senza',
  'niente',
  'sem',
  'zonder',
  'geen',
];
/** Before these, "no" is Portuguese for "on the". */
export const AFTER_ON_THE: ReadonlySet<string> = wordSet('calcao meiao casaco moletom saco bone agasalho short');
export const NOT_WORDS: ReadonlySet<string> = wordSet('no not nicht pas non nao niet ni');
export const NONE_WORDS: ReadonlySet<string> = wordSet(
  'no none nein keine non aucun aucune ninguno ninguna nessuno nessuna nao nenhum nenhuma nee geen',
);
export const PLEASE_WORDS: ReadonlySet<string> = wordSet('yes please ja bitte oui svp si sim graag');
export const SAME_WORDS: ReadonlySet<string> = wordSet(
  'same gleich gleiche meme idem igual misma mismo uguale stessa mesmo mesma zelfde dezelfde',
);
export const OF_WORDS: ReadonlySet<string> = wordSet('of der de du des del di dei delle della do da dos das van');
export const IN_WORDS: ReadonlySet<string> = wordSet('in en em');
export const COLOR_WORDS: ReadonlySet<string> = wordSet('color colour farbe couleur colore cor kleur');
