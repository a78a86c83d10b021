import { wordSet } from './fold';

// The words of headings and labels, in English, German, French, Spanish, Italian, Portuguese and Dutch.

export const SIZE_WORDS: ReadonlySet<string> = wordSet(`
  size sizes sz grosse groesse grossen gr konfektionsgrosse taille tailles talla tallas talle tamano taglia taglie tg
  misura tamanho tam maat maten mt`);

export const NUMBER_WORDS: ReadonlySet<string> = wordSet(`
  number numbers num nbr nummer nummern nummers numero numeros numeri dorsal dorsales no nr nro n #`);

export const NAME_WORDS: ReadonlySet<string> = wordSet(`
  name names namen nom noms nombre nombres nome nomi nomes nominativo naam`);

export const SURNAME_WORDS: ReadonlySet<string> = wordSet(`
  last surname surnames family lname nachname familienname zuname famille apellido apellidos cognome sobrenome apelido
  achternaam familienaam`);

export const FIRST_NAME_WORDS: ReadonlySet<string> = wordSet(`
  first given forename fname vorname prenom prenoms pila primeiro proprio voornaam roepnaam`);

export const PLAYER_WORDS: ReadonlySet<string> = wordSet(`
  player players athlete athletes child student member participant swimmer rider runner who spieler spielerin
  spielers kind kindes joueur joueuse joueurs enfant licencie jugador jugadora jugadores giocatore giocatrice giocatori
  atleta jogador jogadora jogadores speler spelers speelster`);

export const GARMENT_WORDS: ReadonlySet<string> = wordSet(`
  jersey jerseys shirt shirts tshirt tee kit squad uniform top back singlet clothing trikot trikots rucken oberteil
  kleider maillot dos haut camiseta camisa playera remera espalda equipacion maglia maglietta divisa retro camisola
  uniforme costas rug tenue trui truitje kleding`);

/** A column of what is to be printed, which may hold the name or the number. */
export const PRINT_WORDS: ReadonlySet<string> = wordSet(`
  print printed printing lettering aufdruck druck beflockung flock flocage floquer imprimer serigrafia estampado
  imprimir stampa stampare scritta estampa estampar opdruk bedrukking`);

export const NICKNAME_WORDS: ReadonlySet<string> = wordSet('nick nickname spitzname surnom apodo soprannome bijnaam');

/** A column of these says whether a size is a youth's, a woman's or the ordinary one. */
export const CUT_WORDS: ReadonlySet<string> = wordSet(
  'fit cut style range schnitt passform coupe corte taglio modelagem pasvorm',
);

export const QUANTITY_WORDS: ReadonlySet<string> = wordSet(`
  qty quantity pcs anzahl menge stuck stk quantite qte cantidad cant unidades quantita qta quantidade qtd qtde aantal`);

export const NOTE_WORDS: ReadonlySet<string> = wordSet(`
  note notes comment comments remark remarks notiz notizen bemerkung bemerkungen anmerkung kommentar remarque remarques
  commentaire commentaires nota notas observaciones comentarios osservazioni obs observacao observacoes opmerking
  opmerkingen`);

/** They make a heading about somebody or something else: a parent's name, a phone number, the size of the socks. */
export const ELSEWHERE_WORDS: ReadonlySet<string> = wordSet(`
  phone mobile cell tel telephone contact emergency parent parents guardian mother father coach team club school email
  mail user id row line order item serial sl sr locker licence license registration membership age grade year born birth
  dob height weight position pos paid price fee old previous current nick nickname middle second 2nd alternate backup
  short shorts pants sock socks shoe shoes hoodie jacket cap hat gender sex category group division
  telefon handy eltern mannschaft verein lfd pass alter jahrgang bezahlt preis hose hosen stutzen socken schuh jacke
  spitzname geschlecht
  portable equipe ordre annee paye prix poste chaussettes pointure veste surnom categorie sexe
  telefono movil padre madre tutor equipo orden licencia edad pagado precio posicion pantalon medias calcetines apodo
  categoria sexo
  cellulare genitore squadra tessera eta anno pagato prezzo ruolo pantaloncini pantaloncino calzettoni calze soprannome
  telefone celular telemovel responsavel time equipa ordem idade ano pago preco posicao calcao calcoes meias meiao
  telefoon ouder volg lid bonds leeftijd betaald prijs positie broek broekje sokken kousen schoen bijnaam geslacht`);

/** They say nothing about what a column holds. */
export const FILLER_WORDS: ReadonlySet<string> = wordSet(`
  the a an of on for to be and or s t your you my what which is are do does would like want need should we go put please
  enter select choose preferred desired requested choice 1st 1 new full adult unisex mens men game home
  der die das des dem den auf fur und in innen dein deine deinen ihr welche welcher welchen wie was soll hast du mochtest
  wunsch gewunschte vollstandiger
  le la l de d sur au pour et ton ta votre quel quelle est souhaite souhaitee complet
  el del en para y tu su que cual es quieres deseado completo
  il di della dello sulla sul da per e tuo tua quale qual vuoi
  o na seu sua teu quer
  het op voor van je jouw welk welke wat wil heb gewenst gewenste volledige`);

/** Ranges other than the ordinary adult one, which are never the same garment. */
export const YOUTH_WORDS: ReadonlySet<string> = wordSet(`
  youth yth kid kids child childs children childrens junior juniors boy boys kinder kind kindergrosse jugend enfant
  enfants nino ninos infantil juvenil bambino bambina bambini bimbo ragazzo toddler crianca kinderen kindermaat jeugd`);

export const WOMEN_WORDS: ReadonlySet<string> = wordSet(`
  women womens woman womans wmns ladies lady female girl girls damen frauen damengrosse femme femmes mujer dama femenino
  femenina donna femminile feminino feminina mulher senhora babylook dames damesmaat`);

export const ADULT_WORDS: ReadonlySet<string> = wordSet(`
  adult adults men mens unisex herren erwachsene adulte homme adulto hombre uomo homem masculino heren volwassen
  volwassenen`);
