import { expect, test } from 'vitest';
import { saveSettings } from '~/server/areas/settings';
import { refreshSearchIndex } from '~/server/search/refresh-index';
import { emptyShop } from '~/server/shop.fixture';
import { suggestionsFor } from '~/server/views/listing';
import { list, stock } from '~/server/views/listing/catalog.fixture';
import { seedCatalog } from './catalog';

/** Each product, with the queries for which it must come first. */
type Answers = Record<string, string[]>;

const DEMO: Answers = {
  'Engraved Trophy': ['trophies', 'trophy', 'trophys', 'engraving'],
  'Supporters Scarf': ['scarves', 'scarf', "supporter's scarf"],
  'Outdoor Basketball': ['basketballs', 'basketball', 'outdoor ball'],
  'Limited Game Ball': ['ball', 'balls', 'game ball'],
  'Match Football': ['footballs', 'football', 'soccer ball'],
  'Adult Basketball Jersey': ['jersey', 'jerseys', 'basketball jersey', 'basketbal jersy', 'navy jersey'],
  'Youth Basketball Jersey': ['youth basketball jersey', 'kids basketball jersey'],
  'Goalkeeper Jersey': ['goalkeeper', 'keeper jersey', 'goalkeepers'],
  'Custom Football Shirt': ['football shirts', 'soccer shirt', 'patches'],
  'Running Cap': ['caps', 'cap', 'hats', 'running hat'],
  'Team Cap': ['team caps'],
  'Captain Armband': ['captain', "captain's armband", 'capt'],
  'Bobble Beanie': ['beanies', 'bobble hat'],
  'Team Water Bottle': ['bottles', 'waterbottle', 'water botle'],
  'Team Duffel Bag': ['bags', 'duffle bag', 'accessory'],
  'Team Backpack': ['rucksack', 'back pack'],
  'Team Hoodie': ['hoodies', 'hoody'],
  'Personalised Gym Towel': ['towels', 'personalized towel', 'towel for the gym'],
  'Merino Running Socks': ['running socks', 'merino'],
  'Split Running Shorts': ['shorts for running'],
  'Finisher Medal': ['medals'],
  'Training Cones': ['cone'],
  'Terry Wristbands': ['wristband', 'wrist bands'],
  'City Half Marathon Entry': ['marathon entries'],
};

// In each catalogue a lesser match stands before the right one, so the order of entry cannot give the answer.
const GERMAN: Answers = {
  Trikottasche: ['tasche', 'taschen'],
  'Ballpumpe mit Nadel': ['pumpe', 'nadeln'],
  Fußballtrikot: ['trikot', 'trikots', 'fussballtrikot', 'fußball trikot', 'Fußballtrikots'],
  'Fußballschuhe für Kinder': ['schuhe', 'schuh', 'schuhe für kinder', 'kinderschuhe'],
  'Fußball Größe 5': ['fussball', 'Fußbälle', 'fussball grösse 5'],
  Torwarthandschuhe: ['handschuhe', 'torwart', 'torwart handschuh', 'torwarthandschue'],
  Trainingshose: ['hose', 'hosen', 'training'],
  Wintermütze: ['mütze', 'muetze', 'mutzen'],
  'Pokal mit Gravur': ['pokale', 'gravur'],
};

const FRENCH: Answers = {
  'Sac à ballons': ['sacs', 'sac a ballon'],
  "Maillot d'entraînement": ['entrainement', 'entraînements', 'maillot d’entraînement', 'maillot entrainement'],
  'Maillot de gardien': ['maillots de gardien', 'maillot pour gardiens'],
  'Ballon de football': ['ballon', 'ballons', 'ballon de foot'],
  "Écharpe de l'équipe": ['echarpes', 'équipe', "l'equipe"],
  'Trophée gravé': ['trophee', 'trophées', 'trophees graves'],
  'Protège-genoux': ['genou', 'protege genoux'],
  'Chapeau de soleil': ['chapeaux'],
};

const JAPANESE: Answers = {
  ボールバッグ: ['バッグ', 'ﾊﾞｯｸﾞ'],
  子供用サッカーユニフォーム: ['ユニフォーム', '子供', '子供のユニフォーム', 'サッカー　ユニフォーム'],
  'サッカーボール 5号': ['ボール', 'サッカーボール', 'ぼーる'],
  バスケットボールシューズ: ['シューズ', 'バスケ', 'バスケシューズ'],
  野球帽: ['帽', '野球'],
  名入れTシャツ: ['tシャツ', 'Ｔシャツ', '名入れ'],
  儿童篮球服: ['篮球服', '儿童'],
  比赛篮球: ['篮球'],
};

/** Every query whose results page or dropdown starts with another product. */
async function misses(shop, answers: Answers) {
  const missed = [];
  for (const [name, queries] of Object.entries(answers)) {
    for (const search of queries) {
      const page = (await list(shop, { search })).tiles[0]?.name;
      const tooShort = search.length < shop.settings.quick_search_min_characters;
      const dropdown = tooShort ? name : (await suggestionsFor(shop, search)).products[0]?.name;
      if (page !== name || dropdown !== name) missed.push(`${search}: ${page}, ${dropdown}, not ${name}`);
    }
  }
  return missed;
}

test('the demo answers each query with the plain answer first', async () => {
  const shop = await emptyShop();
  await shop.transaction(seedCatalog);
  expect(await misses(shop, DEMO)).toEqual([]);
  expect((await list(shop, { search: 'caps' })).tiles.map(({ name }) => name)).not.toContain('Captain Armband');
});

test.each([
  ['de', GERMAN],
  ['fr-CA', FRENCH],
  ['ja', JAPANESE],
])('so does a shop that changes its language to %s', async (language, answers) => {
  const shop = await emptyShop();
  await stock(shop, ...Object.keys(answers).map((name) => ({ name })));
  await shop.transaction((tx) => saveSettings(tx, { language }));
  await shop.catchUp();
  await refreshSearchIndex(shop);
  expect(await misses(shop, answers)).toEqual([]);
});

test('an English shop finds its foreign names and its own plurals', async () => {
  const shop = await emptyShop();
  const answers = {
    Fußballtrikot: ['trikot'],
    "Maillot d'entraînement": ['entrainement'],
    儿童篮球服: ['篮球'],
    'Sleeve Patch': ['patches'],
  };
  await stock(shop, ...Object.keys(answers).map((name) => ({ name, summary: 'It has a crest.' })));
  expect(await misses(shop, answers)).toEqual([]);
  expect(await list(shop, { search: 'hats' })).toMatchObject({ total: 0, corrected: null });
});
