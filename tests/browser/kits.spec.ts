import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { expect, expectAccessible, hydrated, PHONE, test, visit } from '../support/browser';
import { fillCheckout } from '../support/checkout';
import { Clerk } from '../support/office';
import { pasteRoster } from '../support/roster';

const KIT = '/product/basketball-kit/';
const CHAT = `[30/12/2026, 18:02] Dana: Okafor #4 L + socks
[30/12/2026, 18:03] Sam: Nguyen 7 M, shorts L, socks
Patel 8 YM with socks
Rossi 11 youth large no socks
Silva #21 XL socks M
Tanaka 14 M in navy
Haddad 12 2XL
Dubois 15 YM + socks
Adeyemi 9 S socks
Kowalski 00 L`;

const cell = (page: Page, label: string, row: number) => page.getByLabel(`${label}, row ${row}`, { exact: true });
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

/** A lone digit's height in millimetres, however it is turned on its sheet, and without its outline. */
function digitHeight(sheets: string[], title: RegExp): number {
  const paths = sheets.flatMap((svg) => svg.split('\n')).filter((line) => title.test(line));
  const heights = paths.map((path) => {
    const numbers = (/ d="([^"]+)"/.exec(path)?.[1].match(/[\d.]+/g) ?? []).map(Number);
    const axes = [0, 1].map((axis) => numbers.filter((_, at) => at % 2 === axis));
    return Math.max(...axes.map((values) => Math.max(...values) - Math.min(...values)));
  });
  return Math.min(...heights);
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a coach pastes a chat and orders ten kits, which reach the press as youth and adult garments', async ({
    page,
    shop,
  }) => {
    await visit(page, `${KIT}team/`);
    // The jersey is shown in red until a colour is chosen, and the shorts must match it.
    const shorts = page.getByRole('img', { name: /^Shorts/ }).locator('img');
    const unchosen = await shorts.getAttribute('src');
    await page.getByRole('radio', { name: 'Navy' }).check();
    await expect(shorts).not.toHaveAttribute('src', unchosen);
    await page.getByRole('radio', { name: 'Red' }).check();
    await expect(shorts).toHaveAttribute('src', unchosen);
    await pasteRoster(page, CHAT);
    await expect(page.getByRole('list', { name: 'Socks' }).getByRole('listitem')).toHaveText([
      'Youth M × 2',
      'S × 1',
      'M × 2',
      'L × 1',
    ]);
    await cell(page, 'Player name', 1).fill('王');
    await expect(cell(page, 'Player name', 1)).toHaveAttribute('aria-invalid', 'true');
    await press(page, 'Add team to cart');
    await expect(page.getByRole('alert')).toHaveText('Row 1 needs a look first.');
    await expect(page.getByText('Our lettering has no 王')).toHaveCount(1);
    await cell(page, 'Player name', 1).fill('Okafor');
    await expect(page.getByText('10 players $1,062.00')).toBeVisible();
    await expect(cell(page, 'Shorts size', 2)).toHaveValue('l');
    await expect(cell(page, 'Colour', 6)).toHaveValue('navy');
    await cell(page, 'Player name', 3).focus();
    for (const name of [/^Back.*PATEL, 8/, /^Shorts/, /^Socks/]) {
      await expect(page.getByRole('img', { name }).first()).toBeVisible();
    }
    await expectAccessible(page);
    await press(page, 'Add team to cart');
    await expect(page.getByRole('table', { name: 'List of all 10' }).getByRole('columnheader')).toHaveText([
      'Player name',
      'Player number',
      'Size',
      'Shorts size',
      'Socks',
      'Colour',
    ]);
    // The parts stand beneath the player, where a size has room to stay in one piece.
    const patel = page.getByRole('row', { name: /Patel/ }).getByRole('cell');
    const [name, shortsSize] = await Promise.all([0, 3].map((at) => patel.nth(at).boundingBox()));
    expect(name.width).toBeGreaterThan(120);
    expect(shortsSize.x).toBe(name.x);
    expect(shortsSize.y).toBeGreaterThan(name.y);
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Proceed to checkout' }).tap();
    await hydrated(page);
    await fillCheckout(page);
    await page.getByRole('radio', { name: /on delivery/ }).check();
    await press(page, 'Place order');
    await expect(page).toHaveURL(/order-received/);
    await expect(page.getByRole('main')).toContainText('$1,062.00');
    await expect(page.getByRole('table', { name: 'List of all 6' }).getByRole('columnheader')).toHaveText([
      'For',
      'Size',
    ]);
    const id = Number(/order-received\/(\d+)/.exec(page.url())?.[1]);

    const presser = await Clerk.join(shop, 'production');
    await presser.open(page, '/');
    await page.getByRole('link', { name: `#${id} Dana Reyes` }).tap();
    await page.getByRole('link', { name: 'Job sheet' }).tap();
    const rows = page.getByRole('table', { name: 'Pick list' }).locator('tbody').getByRole('row');
    const picks = {
      'Adult Basketball Jersey': ['1 Navy, M', '1 Red, S', '1 Red, M', '2 Red, L', '1 Red, XL', '1 Red, 2XL'],
      'Youth Basketball Jersey': ['2 Red, Youth M', '1 Red, Youth L'],
      'Pro Game Shorts': [
        '1 Navy, M',
        '1 Red, S',
        '3 Red, L',
        '1 Red, XL',
        '1 Red, 2XL',
        '2 Red, Youth M',
        '1 Red, Youth L',
      ],
      'Cushioned Crew Socks': ['1 Red, S', '2 Red, M', '1 Red, L', '2 Red, Youth M'],
    };
    const wanted = Object.entries(picks).flatMap(([name, own]) => own.map((pick) => pick.replace(' ', ` ${name} `)));
    await expect(rows).toHaveCount(wanted.length);
    const picked = (await rows.allInnerTexts()).map((row) => row.replace(/\s+/g, ' ').replace(/ KR-.*/, ''));
    expect(picked.sort()).toEqual(wanted.sort());

    const cutter = { id, width: 460, length: 2000, mirrored: false, boxed: false, only: '' };
    const zip = await (await presser.send('cutting/all', cutter)).arrayBuffer();
    const sheets = Object.values(unzipSync(new Uint8Array(zip))).map((bytes) => strFromU8(bytes));
    const titles = new Set(sheets.flatMap((svg) => svg.match(/(?<=<title>)[^<]*, item [^<]*/g) ?? []));
    // A name and two numbers for each player, and nothing for shorts or socks.
    expect(titles.size).toBe(30);
    expect(
      [...titles]
        .filter((title) => /^Youth.*Player name/.test(title))
        .map((title) => title.split(': ')[1])
        .sort(),
    ).toEqual(['DUBOIS', 'PATEL', 'ROSSI']);
    const [adult, youth] = [/Adult.*Back number: 7</, /Youth.*Back number: 8</].map((title) =>
      digitHeight(sheets, title),
    );
    expect([adult / 255, youth / 191]).toEqual([expect.closeTo(1, 1), expect.closeTo(1, 1)]);
  });
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('one kit is bought on its page, and a pasted table by the roster', async ({ page }) => {
    await page.goto(KIT);
    await page.getByRole('radio', { name: 'Navy' }).check();
    await page.getByRole('radio', { name: 'Youth M' }).check();
    await page.getByRole('textbox', { name: 'Player number' }).fill('8');
    await page.getByRole('combobox', { name: 'Socks' }).selectOption('Same size');
    await press(page, 'Add to cart');
    await page.goto(`${KIT}team/`);
    await page.getByRole('radio', { name: 'Red' }).check();
    await pasteRoster(page, 'Name\tNo.\tJersey size\tShorts size\tSocks\nLee\t5\tM\tlarge\tyes\nKim\t6\tYL\t\tno');
    await expect(cell(page, 'Shorts size', 1)).toHaveValue('l');
    await press(page, 'Add team to cart');
    await expect(page.getByRole('main')).toContainText(/Socks: Youth M.*\$315\.00/s);

    await page.getByRole('link', { name: /^Edit players/ }).click();
    await press(page, 'Remove row 1');
    await cell(page, 'Socks', 1).selectOption('');
    await press(page, 'Update cart');
    await expect(page.getByRole('region', { name: 'Summary' })).toContainText('$204.00');
  });

  test('the bundle is sold for no fewer than one player, and its tier counts players', async ({
    page,
    expectedErrors,
  }) => {
    expectedErrors.push(/status of 422/);
    await page.goto('/product/team-kit-bundle/team/');
    await page.getByRole('radio', { name: 'Royal' }).check();
    await press(page, 'Add team to cart');
    await expect(page.getByRole('main')).toContainText('Add at least one player.');
    await pasteRoster(page, Array.from({ length: 11 }, (_, at) => `Silva ${at + 20} M`).join('\n'));
    await press(page, 'Add team to cart');
    // 11 × ($79.00, a name and a number).
    await expect(page.getByRole('region', { name: 'Summary' })).toContainText('$979.00');
  });
});

test.describe('in a shop of its own', () => {
  test.use({ ownShop: {} });

  test('the owner builds a kit, and its page prices and shows the whole of it', async ({ page, shop }) => {
    const owner = await Clerk.join(shop);
    await owner.open(page, '/products/new');
    await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Away Kit');
    await page.getByRole('combobox', { name: 'Type' }).selectOption('Kit of other products');
    const parts = [
      ['Jersey', 'Adult Basketball Jersey', 'Youth Basketball Jersey'],
      ['Shorts', 'Pro Game Shorts'],
    ];
    for (const [at, [name, ...products]] of parts.entries()) {
      if (at > 0) await page.getByRole('button', { name: /^Add.* part/ }).click();
      const part = page.getByRole('listitem', { name: `part ${at + 1}` });
      await part.getByRole('textbox', { name: 'Part’s name' }).fill(name);
      for (const product of products) {
        await part.getByRole('combobox', { name: 'Products' }).fill(product);
        await page.getByRole('option', { name: product }).click();
      }
    }
    await page.getByRole('combobox', { name: 'The kit costs' }).selectOption('The sum of its required parts');
    await expectAccessible(page);
    await press(page, 'Save');
    await expect(page.getByRole('link', { name: 'View in shop' })).toBeVisible();

    await visit(page, '/product/away-kit/');
    await page.getByRole('radio', { name: 'Navy' }).check();
    await page.getByRole('radio', { name: 'Youth M' }).check();
    await page.getByRole('textbox', { name: 'Player name' }).fill('Patel');
    const preview = page.getByRole('region', { name: /preview/i });
    await expect(preview.getByRole('button')).toHaveText([/Front$/, /Back$/, /Shorts$/]);
    await press(page, 'Add to cart');
    await expect(page.getByRole('link', { name: 'Cart, 1 item' })).toBeVisible();
    await page.goto('/cart/');
    // $44.95 and $39.95, and $6.00 for the name.
    await expect(page.getByRole('main')).toContainText(/Away Kit.*\$90\.90.*Shorts size: Youth M/s);

    // No navy jersey is made in S, none is left in L, and navy shorts are not made in XL.
    const thin = async (slug: string, lacking: string, soldOut?: string) => {
      const { entries } = await owner.ask('products/edit', { id: Number(await owner.productId(slug)) });
      const isNavy = ({ choices }, size) => choices.pa_color === 'navy' && choices.pa_size === size;
      for (const each of entries.variations) if (isNavy(each, soldOut)) each.stock.quantity = 0;
      await owner.ask('products/save', {
        ...entries,
        variations: entries.variations.filter((each) => !isNavy(each, lacking)),
      });
    };
    await thin('adult-basketball-jersey', 's', 'l');
    await thin('pro-game-shorts', 'xl');
    const swatch = (name: string) => page.getByRole('radio', { name, exact: true });
    await visit(page, '/product/away-kit/');
    await swatch('Navy').check();
    await expect(swatch('S')).toBeDisabled();
    await expect(swatch('L')).toHaveAccessibleDescription('Out of stock');
    await swatch('L').check();
    await expect(page.getByRole('button', { name: 'Add to cart' }).first()).toBeDisabled();
    await swatch('XL').check();
    const shorts = page.getByRole('combobox', { name: 'Shorts size' });
    await expect(shorts).toHaveAccessibleDescription(/^That combination is not available/);
    await expect(shorts.getByRole('option', { name: 'XL (not available)' })).toBeDisabled();

    await visit(page, '/product/away-kit/team/');
    await swatch('Navy').check();
    await pasteRoster(page, 'Silva 4 XL\nRossi 5 S');
    await expect(cell(page, 'Size', 1).getByRole('option', { name: /\(/ })).toHaveText([
      'S (not available)',
      'L (out of stock)',
    ]);
    await expect(cell(page, 'Shorts size', 1)).toHaveAccessibleDescription(/“Shorts” does not come in Navy, XL/);
    await expect(cell(page, 'Size', 2)).toHaveAccessibleDescription('S is not available with these choices.');
  });
});
