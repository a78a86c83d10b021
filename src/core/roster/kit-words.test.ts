import { describe, expect, it } from 'vitest';
import { kitFields } from '../kits/fields';
import { context, jerseyForm } from '../pricing/quote.fixture';
import { kitText } from '../text/kits';
import { translator } from '../text/wording';
import { readRosterText } from './read-roster';
import { layoutOf } from './roster';
import { brief, product, say, sizeAttribute } from './roster.fixture';

const color = { ...sizeAttribute('Red', 'Navy', 'Sky Blue'), key: 'pa_color', name: 'Colour', display: 'color' };
const garment = { ...product, attributes: [color, sizeAttribute('YM', 'S', 'M', 'L', 'XL')] };

/** An optional part's name ends in a question mark. */
function readPlayers(text: string, names = ['Shorts', 'Socks?']) {
  const parts = ['Jersey', ...names].map((written) => {
    const name = written.replace('?', '');
    const goods = [{ product: garment, lettering: null, fieldIds: [], requiredIds: [] }];
    return { name, key: name.toLowerCase(), optional: name !== written, price: null, goods };
  });
  const asked = kitFields(garment, { summed: false, parts }, translator(kitText, context.wording), String);
  const layout = layoutOf(garment, { ...jerseyForm, fields: [...jerseyForm.fields, ...asked] });
  return { asked, players: readRosterText(layout, text, say).players };
}

/** "Ben|7|m shorts=l" for each player, or "?" for one that is marked. */
function read(text: string, names?: string[]): string[] {
  const { asked, players } = readPlayers(text, names);
  return players.map((player) => {
    const chosen = asked.flatMap(
      ({ id }) => player.answers[id]?.options?.map((value) => `${id.slice(5)}=${value}`) ?? [],
    );
    return player.doubts ? '?' : [brief(player), ...chosen].join(' ');
  });
}

describe('a chat line for a kit', () => {
  it.each([
    ['Ben 7 M', ''],
    ['Ben 7 M + socks', ' socks=yes'],
    ['Ben 7 M socks', ' socks=yes'],
    ['Ben #7 medium with socks', ' socks=yes'],
    ['Ben 7 M w/ socks', ' socks=yes'],
    ['Ben 7 M w/socks', ' socks=yes'],
    ['Ben 7 M w/o socks', ''],
    ['Ben 7 M (navy)', ' color=navy'],
    ['Ben 7 M + socks (Sky Blue)', ' socks=yes color=sky blue'],
    ['Ben 7 M no socks', ''],
    ['Ben 7 M, socks: no', ''],
    ['Ben 7 M, shorts L, socks', ' shorts=l socks=yes'],
    ['Ben 7 M (shorts size large)', ' shorts=l'],
    ['Ben 7 M, L shorts', ' shorts=l'],
    ['Ben 7 M shorts youth medium socks S', ' shorts=ym socks=s'],
    ['Ben 7 M in sky blue', ' color=sky blue'],
  ])('reads %s', (line, parts) => expect(read(line)).toEqual([`Ben|7|m${parts}`]));

  it.each([
    'Ben 7 M socks?',
    'Ben 7 M no shorts',
    'Ben 7 M shorts 5XL',
    'Ben 7 M not socks M',
    'Ben 7 M shorts L or XL',
    'Ben 7 M 2 socks',
    'Ben 7 M socks x2',
    'Ben 7 M in green',
    'Ben 7 M (green)',
    'Ben 7 M (navy)?',
    'Ben 7 M not (navy)',
    'Ben (Navy) 7 M',
    '#7 M Navy',
    'Ben 7 shorts L',
    'Ben 7, shorts L, socks',
    'Ben Socks 7 M',
    'Ben 7 M socks M socks L',
  ])('marks %s', (line) => expect(read(line)).toEqual(['?']));

  it.each([
    ['Ben 7 M, Hose L, mit Stutzen', ' shorts=l socks=yes'],
    ['Ben 7 M Hosengröße XL ohne Stutzen', ' shorts=xl'],
    ['Ben Nr. 7 Größe M, Hose in L, keine Socken', ' shorts=l'],
    ['Ben 7 M Stutzen: nein', ''],
    ['Ben 7 M Farbe: navy', ' color=navy'],
    ['Ben 7 M, short L, avec chaussettes', ' shorts=l socks=yes'],
    ['Ben 7 M, taille du short XL, pas de chaussettes', ' shorts=xl'],
    ['Ben 7 M sans chaussettes', ''],
    ['Ben 7 M, pantalón talla L y medias', ' shorts=l socks=yes'],
    ['Ben 7 M sin calcetines', ''],
    ['Ben 7 M calcetines sí', ' socks=yes'],
    ['Ben 7 M, pantaloncini taglia L, senza calzettoni', ' shorts=l'],
    ['Ben 7 M con calzettoni S', ' socks=s'],
    ['Ben 7 M, calção G, com meias', ' shorts=l socks=yes'],
    ['Ben 7 M sem meião', ''],
    ['Ben 7 M, broekje maat L, met sokken', ' shorts=l socks=yes'],
    ['Ben 7 M broekmaat S geen kousen', ' shorts=s'],
  ])('reads %s in its own language', (line, parts) => expect(read(line)).toEqual([`Ben|7|m${parts}`]));

  it.each([
    'Ben 7 M ohne Hose',
    'Ben 7 M Stutzen?',
    'Ben 7 M nicht Stutzen L',
    'Ben 7 M vielleicht Stutzen',
    'Ben 7 M Hose L oder XL',
    'Ben 7 Hose L',
    'Ben 7 M Stutzen und Hose L',
    'Ben 7 M socks and shorts L',
    'Ben 7 M chaussettes ?',
    'Ben 7 M pas besoin de chaussettes',
    'Ben 7 M no quiere medias',
    'Ben 7 M no meião',
    'Ben 7 M liever geen sokken',
    'Ben 7 M in blau',
    'Stutzen Ben 7 M',
  ])('marks %s', (line) => expect(read(line)).toEqual(['?']));

  it.each(['Short', 'Ben Short', 'Jan van den Broek'])('takes %s for a name', (name) => {
    expect(read(`${name} 7 M\n`)).toEqual([`${name}|7|m`]);
    expect(read(`${name} M 7\n`)).toEqual([`${name}|7|m`]);
  });

  it.each(['Ben 7 M navy', 'Ben 7 M, goalie so sky blue please'])('asks about the colour in %s', (line) => {
    expect(JSON.stringify(readPlayers(line).players[0]?.doubts)).toContain('Colour: it is not clear');
  });

  it('reads English for parts that the shop names in German', () => {
    expect(read('Ben 7 M shorts L + socks', ['Hose', 'Stutzen?'])).toEqual(['Ben|7|m hose=l stutzen=yes']);
  });

  it('marks a word that fits two parts, and reads one that fits only one', () => {
    expect(read('Ben 7 M Hose L', ['Shorts', 'Track pants'])).toEqual(['?']);
    expect(read('Ben 7 M shorts L', ['Home shorts', 'Away shorts'])).toEqual(['?']);
    expect(read('Ben 7 M away shorts L', ['Home shorts', 'Away shorts'])).toEqual(['Ben|7|m away shorts=l']);
    expect(read('Ben 7 M pantaloncini L', ['Shorts', 'Track pants'])).toEqual(['Ben|7|m shorts=l']);
  });

  it('gives a “no” between two parts to the second', () => {
    expect(read('Ben 7 M socks no bag', ['Socks?', 'Bag?'])).toEqual(['Ben|7|m socks=yes']);
  });
});

describe('a table for a kit', () => {
  it.each([
    ['Jersey size,Shorts size,Socks', 'M,large,yes', ' shorts=l socks=yes'],
    ['Short Size,Size,Sock size', 'L,M,S', ' shorts=l socks=s'],
    ['Jersey,Shorts,Socks (Y/N),Color', 'M,,N,navy', ' color=navy'],
    ['Size,Shorts,Socks?,Sock size', 'M,same,yes,L', ' socks=l'],
    ['Trikotgröße,Hosengröße,Stutzen (ja/nein),Trikotfarbe', 'M,L,ja,navy', ' shorts=l socks=yes color=navy'],
    ['Taille,Taille du short,Chaussettes,Couleur du maillot', 'M,L,non,navy', ' shorts=l color=navy'],
    ['Talla,Talla de pantalón,Medias', 'M,igual,sí', ' socks=yes'],
    ['Taglia,Taglia pantaloncini,Calzettoni,Colore', 'M,XL,S,navy', ' shorts=xl socks=s color=navy'],
    ['Tamanho,Tamanho do calção,Meião', 'M,G,não', ' shorts=l'],
    ['Maat,Broekmaat,Sokken', 'M,L,geen', ' shorts=l'],
  ])('matches the columns %s', (header, cells, parts) => {
    expect(read(`Name,Number,${header}\nBen,7,${cells}`)).toEqual([`Ben|7|m${parts}`]);
  });

  it.each([
    ['Shorts', 'no'],
    ['Shorts size', '5XL'],
    ['Socks', '2'],
    ['Socks,Sock size', 'no,L'],
    ['Socks,Sock size', ',L'],
    ['Youth shorts size', 'M'],
    ['Shorts and socks', 'L'],
    ['Colour', 'green'],
    ['Hose', 'nein'],
    ['Hose und Stutzen', 'L'],
    ['Longueur chaussettes', 'L'],
  ])('marks a row whose %s is %s', (header, cells) => {
    expect(read(`Name,Number,Size,${header}\nBen,7,M,${cells}`)).toEqual(['?']);
  });
});
