import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { emptyShop } from '../../shop.fixture';
import { configure } from '../../workflows/checkout/place-order.fixture';
import { savePicture } from '../media';
import { storeUpload } from '../uploads/store';
import { answer, jerseys, lacksPoppler, lettering, pagesOf, paperOf, pixelsOf, poppler } from './paper.fixture';
import { renderPaper } from './render-paper';

const [BLUE, GREEN, MAGENTA] = [
  [0, 0, 255],
  [0, 255, 0],
  [255, 0, 255],
];
const filled = ([r, g, b]: number[]) =>
  sharp({ create: { width: 400, height: 500, channels: 3, background: { r, g, b } } })
    .png()
    .toBuffer();
const picture = async (shop, color: number[]) => {
  const bytes = await filled(color);
  return shop.transaction((tx) => savePicture(tx, bytes, {}));
};
async function crest(shop) {
  const bytes = await filled(MAGENTA);
  const upload = await storeUpload(shop, 'coach', { name: 'hawks.png', bytes, preview: bytes });
  return answer('Crest', upload.name, { uploads: [upload] });
}
const ONE = jerseys([['BO', 'M']]);

describe.skipIf(lacksPoppler())('a paper', () => {
  it('has the letterhead, equal garments on one line, sums that add up, and a link', async () => {
    const shop = await emptyShop();
    await configure(shop, { shop_name: 'Hawk Sports', invoice_seller: 'VAT GB 123', invoice_footer: 'Thank you.' });
    const fees = [{ kind: 'fee', label: 'Set-up', fieldId: null, amount: 2000 }];
    const team = jerseys(
      [
        ['ANA', 'M'],
        ['BO', '2XL'],
        ['CY', 'L'],
      ],
      { fees },
    );
    const late = jerseys([['DEE', 'M']], { answers: [answer('Margin', 'for staff', { internal: true })] });
    const totals = {
      ...paperOf([team, late]).totals,
      coupon: 'CLUB',
      discount: 900,
      shipping: { label: 'Courier', cost: 1000 },
      taxes: [
        { name: 'VAT', percent: '20', amount: 4800 },
        { name: 'VAT', percent: '5', amount: 50 },
      ],
      total: 29_850,
    };
    const link = { label: 'Answer online', href: 'https://shop.example/quote/12?key=abc' };
    const more = { totals, link, afterTotal: [['Deposit', '$100.00']], notes: ['Prices hold for a month.'] };
    const pdf = await renderPaper(shop, paperOf([team, late], more));

    const [page, ...others] = pagesOf(pdf);
    expect(others).toEqual([]);
    for (const words of [
      'HAWK SPORTS QUOTE 12',
      'VAT GB 123 Valid until 31 January 2027',
      'For\nDana Reyes\n12 Court Street',
      'Jersey 3 $50.00 $150.00\nColour: Red\nSize: M × 2 · L × 1\nJersey 1 $55.00 $55.00\nColour: Red · Size: 2XL',
      'Name 4 $6.00 $24.00\nSet-up 1 $20.00 $20.00\nSubtotal $249.00\nDiscount (CLUB) -$9.00\nCourier $10.00',
      'Total $298.50\nDeposit $100.00\nPrices hold for a month.\nAnswer online',
      'Item Size Name\n1 M ANA\n2 2XL BO\n3 L CY\n4 M DEE',
      'Thank you.\nQuote 12 · Hawk Sports Page 1 of 1',
    ])
      expect(page).toContain(words);
    expect(page).toMatch(/20%.* \$48\.00\n.*5%.* \$0\.50\nTotal/);
    expect(page).not.toContain('for staff');
    expect(poppler(pdf, 'pdfinfo', '-url', '-')).toContain(link.href);
  });

  it('lists free goods, and puts tax that the prices hold below the total', async () => {
    const free = { ...ONE, lines: [{ ...ONE.lines[0], rows: [], total: 0 }], productId: 2, name: 'Sample', total: 0 };
    const paper = paperOf([ONE, free]);
    const totals = { ...paper.totals, taxIncluded: true, taxes: [{ name: 'VAT', percent: '20', amount: 933 }] };
    const [page] = pagesOf(await renderPaper(await emptyShop(), { ...paper, totals }));
    expect(page).toContain('Sample 1 $0.00 $0.00\nColour: Red · Size: M\nName: BO');
    expect(page).toMatch(/Subtotal \$56\.00\nTotal \$56\.00\n.*VAT.* \$9\.33/);
  });

  it('is Letter or A4, as the shop’s country has it', async () => {
    const shop = await emptyShop();
    const info = async () => poppler(await renderPaper(shop, paperOf([ONE])), 'pdfinfo', '-');
    expect(await info()).toContain('(letter)');
    await configure(shop, { default_country: 'DE' });
    expect(await info()).toContain('(A4)');
  });

  it('gives back each script as it was typed, from embedded subsets, in one paper after another', async () => {
    const shop = await emptyShop();
    const names = [
      'Łukasz Dvořák, Şimşek, Großmann',
      'Nguyễn Thị Hường',
      'Παπαδόπουλος',
      'Ґудзь Щербаков, Әлия',
      'office ﬁ',
      '山田 たろう 김민준',
      'გიორგი Արամ',
      'สมชาย น้ำใจ',
      'किरण शर्मा',
      'שרה כהן',
      'فاطمة بنت خالد',
      '€1 £2 ₹3 ₺4 ₫5 ₪6',
    ];
    for (const notes of [names, names.toReversed()]) {
      const pdf = await renderPaper(shop, paperOf([ONE], { notes: notes.map((name) => name.normalize('NFD')) }));
      const text = poppler(pdf, 'pdftotext', '-', '-').replace(/\p{Bidi_Control}/gu, '');
      expect(text.split('\n')).toEqual(expect.arrayContaining(names));
      for (const font of poppler(pdf, 'pdffonts', '-').trim().split('\n').slice(2))
        expect(font).toMatch(/yes +yes +yes/);
    }
  });

  it('says so when it cannot show a character', async () => {
    const [page] = pagesOf(await renderPaper(await emptyShop(), paperOf([ONE], { notes: ['Go 🦅 কি'] })));
    expect(page).toContain('Go [U+1F985] [U+0995][U+09BF]');
    expect(page).toContain('by its Unicode number, such as [U+1F985].');
  });

  it('keeps odd and endless text whole and within the margins', async () => {
    const shop = await emptyShop();
    const odd = '(a\\b) \u0000\u202e<b>\ud800\t__proto__ %%EOF';
    await configure(shop, { invoice_footer: 'Terms\n'.repeat(80) });
    const team = jerseys(
      [
        ['Ж'.repeat(900), 'M'],
        ['Щ\n'.repeat(150), 'L'],
        [odd, 'S'],
      ],
      { name: 'Ф'.repeat(200) },
    );
    const pdf = await renderPaper(shop, paperOf([team], { notes: [odd], facts: [['Ю'.repeat(99), 'Я'.repeat(300)]] }));
    const text = pagesOf(pdf).join('');
    expect(['Ж', 'Щ', 'Ю', 'Я', 'Terms'].map((each) => text.split(each).length - 1)).toEqual([900, 150, 99, 300, 80]);
    expect(text).toContain('(a\\b) <b>\ufffd __proto__ %%EOF');
    const boxes = poppler(pdf, 'pdftotext', '-bbox', '-', '-');
    const edge = (name: string) =>
      Math.max(...Array.from(boxes.matchAll(RegExp(`${name}="(.+?)"`, 'g')), ([, at]) => Number(at)));
    expect(edge('xMax')).toBeLessThan(612 - 47);
    expect(edge('yMax')).toBeLessThan(792 - 24);
  });

  it('draws the garment, its letters and its crest, and the logo', async () => {
    const shop = await emptyShop();
    const yellow = [255, 255, 0];
    await configure(shop, { logo_picture: (await picture(shop, yellow)).id });
    const group = jerseys([['OKAFOR', 'M']], {
      answers: [await crest(shop)],
      lettering: lettering((await picture(shop, BLUE)).key),
    });
    const pdf = await renderPaper(shop, paperOf([group]));
    for (const count of await pixelsOf(pdf, [BLUE, GREEN, MAGENTA, yellow])) expect(count).toBeGreaterThan(200);
  });

  it('still shows the letters when the picture is damaged and the upload is gone', async () => {
    const shop = await emptyShop();
    const { id, key } = await picture(shop, BLUE);
    await configure(shop, { logo_picture: id });
    await shop.files.put(`pictures/${key}`, Buffer.from('no picture'));
    const gone = answer('Crest', 'hawks.png', { uploads: [{ id: 'gone', name: 'hawks.png' }] });
    const pdf = await renderPaper(
      shop,
      paperOf([jerseys([['OKAFOR', 'M']], { answers: [gone], lettering: lettering(key) })]),
    );
    expect(pagesOf(pdf)[0]).toMatch(/KITROOM.*PNG.*No picture/s);
    expect((await pixelsOf(pdf, [GREEN]))[0]).toBeGreaterThan(200);
  });

  it('moves a squad’s table whole to the next page, and leaves out who was taken off', async () => {
    const squad = Array.from({ length: 25 }, (_, at) => [`PLAYER ${at + 1}`, 'M']);
    const paper = paperOf([jerseys(squad, { credited: [{ number: 2, count: 3 }] })]);
    const pages = pagesOf(await renderPaper(await emptyShop(), paper));
    expect(pages.map((page) => page.split('PLAYER').length - 1)).toEqual([0, 22]);
    expect(pages[1]).toContain('1 PLAYER 1\n5 PLAYER 5');
  });

  it('lists and proves 500 players under repeated heads, with each picture embedded once', async () => {
    const shop = await emptyShop();
    const players = Array.from({ length: 500 }, (_, at) => [`PLAYER ${at + 1}`, 'ML'[at % 2]]);
    const more = { answers: [await crest(shop)], lettering: lettering((await picture(shop, BLUE)).key) };
    const pdf = await renderPaper(shop, paperOf([jerseys(players, more)]));

    const pages = pagesOf(pdf);
    for (const [at, page] of pages.entries()) {
      expect(page).toContain(`Page ${at + 1} of ${pages.length}`);
      if (page.includes('PLAYER')) expect(page).toContain('Item Size Name\n');
    }
    expect(pages.join('').match(/^\d+ [ML] PLAYER \d+$/gm)).toEqual(
      players.map(([name, size], at) => `${at + 1} ${size} ${name}`),
    );
    expect(pages.join('').match(/Item \d+ ·/g)).toHaveLength(500);
    const shown = poppler(pdf, 'pdfimages', '-list', '-').trim().split('\n').slice(2);
    expect([shown.length, new Set(shown.map((line) => line.trim().split(/ +/)[10])).size]).toEqual([1000, 2]);
    expect(pdf.length).toBeLessThan(1_500_000);
  });
});
