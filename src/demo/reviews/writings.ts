import type { SNAPSHOTS } from './snapshots';

interface Extras {
  guest?: true;
  /** Each with its caption. */
  media?: Partial<Record<keyof typeof SNAPSHOTS | 'clip', string>>;
  votes?: [up: number, down: number];
  reply?: string;
}

export type Writing = [daysAgo: number, rating: number, author: string, text: string, extras?: Extras];

/** Invented reviews, by product slug. */
export const WRITINGS: Record<string, Writing[]> = {
  'adult-basketball-jersey': [
    [
      2,
      5,
      'Coach Dana R.',
      'Ordered fourteen for our rec league side, every one with a different name and number. I typed the roster in on my phone during practice and not one letter came back wrong, including the two surnames that everybody misspells. The team price came off by itself, the box arrived four days before our opener, and the players have been wearing them to work. We have paid more for jerseys that peeled by Christmas.',
      {
        media: {
          squad: 'Ready for the season opener',
          courtside: 'Straight out of the box',
          stitching: 'Two layers of twill, stitched down',
        },
        votes: [24, 1],
        reply: 'Thank you, Dana. We keep your roster on file, so a late signing can get a matching jersey.',
      },
    ],
    [
      4,
      5,
      'Marcus T.',
      'Light, dries fast, and long enough to stay tucked in. I am 6′2″ and 190 lb and the L is spot on.',
      { votes: [11, 0] },
    ],
    [
      6,
      5,
      "Sean O'Neil",
      'First shop that let me have 00 rather than turning it into 0. The apostrophe made it too.',
      { media: { doubleZero: 'Double zero, as ordered', collar: 'The rib-knit collar' }, votes: [17, 0] },
    ],
    [
      9,
      4,
      'Priya N.',
      'Lovely mesh and very neat stitching. It is a roomy cut, so go a size down if you like it close. I wear a tee under mine, as the armholes are deep.',
      { votes: [14, 1] },
    ],
    [
      12,
      5,
      'Jamal W.',
      'A quick look at the lettering, since photos do not show how thick it is. Feels like a pro jersey.',
      { media: { clip: 'The lettering up close' }, votes: [9, 0] },
    ],
    [
      15,
      3,
      'Greg H.',
      'The jersey is good, but it took nine days and missed our first game. Pay for rush production if your date is tight.',
      {
        votes: [8, 2],
        reply: 'Sorry, Greg. We were slow that week and should have told you. Your shipping has been refunded.',
      },
    ],
    [
      19,
      5,
      'Yuki Tanaka',
      'Home and away for our 3x3 crew. The white is not see-through, even soaked.',
      { media: { homeAndAway: 'Home and away' }, votes: [6, 0] },
    ],
    [23, 5, 'Lena', 'Bought for my son, who has not taken it off since.', { guest: true }],
    [
      27,
      5,
      'Carol B.',
      'A seventieth birthday present for a man who still shoots free throws every morning. He cried. So did I.',
      { media: { birthday: '' }, votes: [21, 0] },
    ],
    [
      32,
      4,
      'Andre P.',
      'Twenty washes in and the numbers have not lifted at all. One star off because the 2XL costs more.',
      { votes: [5, 1] },
    ],
    [
      36,
      5,
      'José Álvarez',
      'They stitched the accents on my name properly. Small thing, means a lot.',
      { votes: [7, 0] },
    ],
    [
      14,
      5,
      'Tasha M.',
      'Black with the red side panel looks even better in person.',
      { media: { blackLocker: 'Game day' }, votes: [3, 0] },
    ],
    [
      47,
      2,
      'Bill K.',
      'Much longer than I expected. At 5′6″ the M comes nearly to my knees, and with my name on it I could not send it back.',
      {
        votes: [6, 3],
        reply: 'It is cut long so that it stays tucked in. Write to us, Bill, and we will shorten it for free.',
      },
    ],
    [
      53,
      5,
      'Westside Wolves',
      'We sent our crest as a rough scan and it came back sharper than the original. One setup fee for the whole squad, which is fair.',
      { votes: [4, 0] },
    ],
    [
      60,
      4,
      'Noor A.',
      'Breathes well in a gym with no air conditioning. The navy is a shade darker than on my screen.',
    ],
    [
      66,
      5,
      'Chris D.',
      'Third order. Same fit and same red each time, so new players match the old ones.',
      { votes: [5, 0] },
    ],
    [74, 5, 'Mike', 'Great jersey.', { guest: true }],
    [
      81,
      4,
      'Hannah S.',
      'Our women’s team wears these. The cut is unisex and a little boxy, so most of us went down a size and were happy. The two tallest kept their usual size for the length. It would be perfect with a narrower shoulder, but the cloth and the lettering are far better than the kit we had before, and the price for twelve was lower.',
      { votes: [12, 0] },
    ],
    [89, 5, 'Devon L.', 'Rush order on Monday, played in it on Saturday.', { votes: [2, 0] }],
    [
      97,
      3,
      'Paul R.',
      'Well made, but the mesh snagged on the hook-and-loop of my knee brace. Wash it in a bag.',
      { guest: true, votes: [4, 0] },
    ],
    [
      108,
      5,
      'Amara O.',
      'Got them for our office tournament. We lost every game and looked wonderful.',
      { votes: [15, 0] },
    ],
    [119, 5, 'Tom V.', 'No scratchy label and no rubbing at the arms, even after two hours.'],
    [131, 4, 'Kenji', 'Good weight and a nice collar. I would like a green one.', { guest: true, votes: [1, 0] }],
    [
      144,
      5,
      'Rosa G.',
      'I manage three teams and this was the least painful kit order I have ever placed.',
      { votes: [3, 0] },
    ],
    [
      158,
      1,
      'Derek F.',
      'The courier left the box in the rain and two jerseys were stained by the cardboard.',
      {
        votes: [2, 4],
        reply: 'That should not have happened. Both were remade, and every jersey now ships in a sealed bag.',
      },
    ],
    [173, 5, 'Isaiah C.', 'Fourteen letters in my surname and they all fit, nicely arched.', { votes: [4, 0] }],
    [190, 5, 'Mei L.', 'True to the size chart. Measure a shirt you own and you cannot go wrong.', { votes: [6, 0] }],
    [207, 4, 'Owen B.', 'The stitched numbers are stiff for the first few washes, then they soften.'],
    [
      226,
      5,
      'Sam',
      'Framed one for our coach when she retired. Looks superb on the wall.',
      { guest: true, votes: [2, 0] },
    ],
    [248, 5, 'Luis M.', 'A full summer on outdoor courts and the red has not faded.'],
    [
      271,
      4,
      'Erin J.',
      'Quick to answer when I got a number wrong, and they fixed it before stitching.',
      { votes: [1, 0] },
    ],
    [300, 5, 'Victor E.', 'As good as the jerseys I wore in college, at half the price.', { votes: [3, 1] }],
  ],
  'limited-game-ball': [
    [
      8,
      5,
      'Renee K.',
      'Broke in after two sessions. The grip is unreal, even with damp hands.',
      { media: { gameBall: '' }, votes: [5, 0] },
    ],
    [44, 5, 'Theo P.', 'Too nice to take outdoors. It holds its air for weeks.'],
  ],
  'team-hoodie': [
    [
      11,
      5,
      'Alicia F.',
      'Heavy, soft inside, and it did not shrink. The whole bench wants one now.',
      { media: { hoodie: '' }, votes: [4, 0] },
    ],
    [58, 4, 'Ben W.', 'Warm enough for winter away games. The sleeves run a little long.'],
    [102, 5, 'Kim', 'My favourite thing to wear after training.', { guest: true }],
  ],
  'custom-football-shirt': [
    [
      17,
      5,
      'Harbor Sunday XI',
      'Sixteen shirts, all correct, and the mud washes straight out.',
      { media: { matchShirt: 'Before kick-off' }, votes: [6, 0] },
    ],
    [70, 4, 'Fatima Z.', 'Slim fit, sharp numbers. Go up a size if you wear a base layer.', { votes: [2, 0] }],
  ],
  'team-duffel-bag': [
    [
      21,
      5,
      'Nate S.',
      'Takes a ball, shoes and two changes of kit, and still fits in a locker.',
      { media: { kitBag: '' }, votes: [3, 0] },
    ],
  ],
  'engraved-trophy': [
    [
      30,
      5,
      'Joanne T.',
      'Heavier than it looks, and the engraving is crisp. It made our awards night.',
      { media: { trophy: '' } },
    ],
  ],
  'team-water-bottle': [
    [25, 4, 'Eli R.', 'Does not leak in my bag, and survives the dishwasher.'],
    [86, 3, 'Maya', 'Fine for the price. The cap is stiff at first.', { guest: true }],
  ],
  'pro-game-shorts': [[38, 5, 'Marcus T.', 'An exact match for the jersey, and the drawcord stays tied.']],
  'race-singlet': [[50, 4, 'Ingrid H.', 'No chafing over a half marathon. It weighs nothing.']],
};
