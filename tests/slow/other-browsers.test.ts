import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Key } from 'selenium-webdriver';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { NEW_YORKER } from '../support/checkout';
import { shopForFile } from '../support/contract';
import { picture } from '../support/custom-fields';
import { DrivenPage } from '../support/driven-page';
import { PASTED_TEAM } from '../support/roster-form';
import { takeErrors, watchErrors } from '../support/servers/error-watch';
import { lacksProgram } from '../support/servers/proxies';
import { BROWSERS, openBrowser } from '../support/servers/web-drivers';

const shop = await shopForFile();
const watched = await watchErrors(shop.url);
afterAll(watched.close);
const crest = join(shop.env.DATA_DIR, 'hawks.png');
await picture().png().toFile(crest);

const [MAIN, HEADING] = [['main'], ['heading']];
const TOTAL = [
  ['table', 'Price summary'],
  ['cell', undefined, -1],
];
const DAY = /^\w+ \d+, \d{4}$/;
const text = (name) => [MAIN, ['textbox', name]];
const radio = (name) => [MAIN, ['radio', name]];
const checkbox = (name) => [MAIN, ['checkbox', name]];
const button = (name, at = 0) => [MAIN, ['button', name, at]];

describe.each(Object.keys(BROWSERS))('in %s', { timeout: 120_000 }, (name) => {
  if (BROWSERS[name].programs.some(lacksProgram)) return test.skip('the main path');
  let browser: Awaited<ReturnType<typeof openBrowser>>;
  let page: DrivenPage;

  const resize = (width: number) => browser.driver.manage().window().setRect({ width, height: 900 });

  beforeAll(async () => {
    browser = await openBrowser(name);
    page = new DrivenPage(browser.driver, watched.url);
  });
  afterAll(() => browser.close());
  afterEach(async ({ task }) => {
    await look(`end ${task.name}`);
    await browser.driver.manage().deleteAllCookies();
    expect(await browser.driver.executeScript(takeErrors)).toBe('');
  });

  /** No page scrolls sideways. `SCREENSHOTS=folder` keeps a picture of each. */
  async function look(at: string) {
    const { SCREENSHOTS: folder } = process.env;
    if (folder) {
      await mkdir(folder, { recursive: true });
      await writeFile(join(folder, `${name} ${at}.png`), await browser.driver.takeScreenshot(), 'base64');
    }
    expect(await browser.driver.executeScript(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThan(1);
  }

  async function addAt(price: string, answers: string[]) {
    await page.text(TOTAL).toBe(price);
    await look(`product ${price}`);
    await page.press(button('Add to cart'));
    await page.text([MAIN, HEADING]).toBe('Your cart');
    for (const answer of [price, ...answers]) await page.text(MAIN).toContain(answer);
  }

  async function checkOut(total: string) {
    await look(`cart ${total}`);
    await page.press([MAIN, ['link', 'Proceed to checkout']]);
    await page.type(text('E-mail address'), NEW_YORKER.billing_email);
    await page.type(text('First name'), NEW_YORKER.billing_first_name);
    await page.type(text('Last name'), NEW_YORKER.billing_last_name);
    await page.type(text('Street address'), NEW_YORKER.billing_address_1);
    await page.type(text('City'), NEW_YORKER.billing_city);
    await page.select('State', 'New York');
    await page.type(text('ZIP code'), '10001');
    await page.press(checkbox(/^I accept the terms/));
    await page.text(MAIN).toContain(total);
    await look(`checkout ${total}`);
    await page.press(button(/^Place order/));
    await page.text([MAIN, HEADING]).toBe('Order received');
    await page.text(MAIN).toContain(total);
  }

  test('an error in the console is seen', async () => {
    await page.visit('/cart/');
    await browser.driver.executeScript(() => window.console.error('On purpose'));
    expect(await browser.driver.executeScript(takeErrors)).toBe('On purpose\n');
  });

  test('a jersey is found, lettered and bought', async () => {
    await resize(1280);
    await page.visit('/');
    await look('home');
    await page.visit('/shop/');
    await page.press(checkbox(/^Navy/));
    await expect.poll(() => browser.driver.getCurrentUrl()).toContain('navy');
    await look('listing');
    await page.press([MAIN, ['link', 'Adult Basketball Jersey']]);
    await page.text([MAIN, HEADING]).toBe('Adult Basketball Jersey');
    await browser.driver.navigate().back();
    await page.property(checkbox(/^Navy/), 'checked').toBe(true);
    await browser.driver.navigate().forward();
    await page.press(radio('Red'));
    await page.press(radio('M'));
    await page.type(text('Player name'), "O'NEIL");
    await page.type(text('Player number'), '00');
    await page.property(['img', /O'NEIL, 00/], 'isConnected').toBe(true);
    await page.type(text('Team name'), 'RIVER HAWKS');
    await addAt('$79.95', ['RIVER HAWKS', "O'NEIL"]);
    await checkOut('$87.90');
  });

  describe('in a narrow window', () => {
    beforeAll(() => resize(390));

    test('picture and colour groups, and a variation’s own field', async () => {
      await page.visit('/product/custom-football-shirt/');
      for (const choice of ['Red', '2XL', 'Hoops']) await page.press(radio(choice));
      await page.select('Body length', /^Tall/);
      await page.type(text('Sponsor'), 'AC ME');
      await page.press(radio('Metallic gold'));
      for (const patch of ['Harbor League', 'Summit Cup']) await page.press(checkbox(patch));
      await page.type(text('Player name'), 'SILVA');
      await addAt('$78.95', ['Hoops', 'Metallic gold', 'Harbor League, Summit Cup', 'Tall', 'SILVA']);
    });

    test('checkboxes, the multi-select, an upload and a field for each unit', async () => {
      await page.visit('/product/team-hoodie/');
      for (const choice of ['Navy', 'M']) await page.press(radio(choice));
      await page.type(text('Team across the chest'), 'HAWKS');
      for (const choice of ['Gold', 'The left sleeve', 'Somewhere else']) await page.press(checkbox(choice));
      await page.type(text('Your own choice'), 'The pocket');
      await page.keys(['label', /^Logo/], crest);
      await page.property(['img', 'hawks.png'], 'naturalWidth').toBeGreaterThan(0);
      await page.press([
        ['group', 'Finishing'],
        ['text', 'Choose an option'],
      ]);
      await page.press(button('Select all'));
      await page.press(checkbox('Bagged one by one'));
      await page.text(['group', 'Finishing']).toContain('3 Selected');
      await look('multi-select');
      await page.keys(checkbox('Thumbholes'), Key.ESCAPE);
      await page.type(['spinbutton', 'Quantity'], '2');
      await page.type(
        [
          ['group', 'Item 2'],
          ['textbox', 'Initials on the cuff'],
        ],
        'JC',
      );
      await addAt('$197.00', ['The left sleeve, The pocket', 'hawks.png', 'Thumbholes', 'JC']);
    });

    test('numbers, formulas and the colour picker', async () => {
      await page.visit('/product/team-banner/');
      await page.type(text('Width in feet'), '5');
      await page.type(text('Brass eyelets (we suggest 4)'), '4');
      await page.press(button('Open the palette'));
      await page.press(['slider', 'Color']);
      await page.press(button('#0057b8'));
      await look('palette');
      await page.press(button('Done'));
      await addAt('$126.00', ['20 sq ft', '#0057b8']);
    });

    test('the calendar, the clock and an address', async () => {
      await page.visit('/product/engraved-trophy/');
      await page.select('Cup', /^16/);
      await page.press(button('Open the calendar'));
      await page.property(button(DAY), 'isConnected').toBe(true);
      // Four weeks on, where no rush fee applies.
      await browser.driver.actions().sendKeys(Key.ARROW_DOWN.repeat(4), Key.ENTER).perform();
      await look('calendar');
      await page.press(button('Done'));
      await page.press(checkbox('Send it straight to the venue'));
      await page.type(text('House number'), '12');
      await page.type(text('Street'), 'Court Street');
      await page.type(text('Town or city'), 'Albany');
      await page.press(button('Open the clock'));
      await look('clock');
      await page.press(button('Done'));
      await page.press(button('Open the calendar', -1));
      await page.press(button(/^\w+ 15, \d{4}$/));
      await page.property(['label', 'Date to engrave'], 'value').toMatch(/-15$/);
      await page.type(text('Inscription'), 'Player of the Year');
      await addAt('$65.00', ['16 in', '12 Court Street, Albany', ' 15, ']);
    });

    test('a bound quantity and a product group', async () => {
      await page.visit('/product/squad-travel-pack/');
      for (const choice of ['Green', 'Bag and towel']) await page.press(radio(choice));
      await page.type(text('Outfield players'), '10');
      await page.type(text('Goalkeepers'), '2');
      await page.type(text('Name tags'), 'Silva');
      await page.press(checkbox('Match Football'));
      await page.type(['label', 'How many: Match Football'], '3');
      await addAt('$996.12', ['Green', 'Silva', 'Match Football × 3']);
    });

    test('a booking', async () => {
      await page.visit('/product/training-session/');
      await page.press([MAIN, ['radio', /^Wednesday/, -1]]);
      await page.press(radio(/^6:30 pm/));
      await page.type(text('Age of the player'), '12');
      await page.type(text('Parent or guardian'), 'Dana Reyes');
      await page.type(text('E-mail for your video'), 'dana@example.com');
      await addAt('$44.00', ['6:30 pm', 'dana@example.com']);
    });

    test('a pasted roster of 18 is ordered', async () => {
      await page.visit('/product/adult-basketball-jersey/');
      await page.press(['link', 'Order for a team']);
      await page.text([MAIN, HEADING]).toBe('Order for a team');
      await page.live();
      await page.press(radio('Red'));
      await page.type(text('Team name'), 'RIVER HAWKS');
      await page.press(checkbox('Add a team crest'));
      await page.keys(['label', /^Crest artwork/], crest);
      await page.property(['img', 'hawks.png'], 'naturalWidth').toBeGreaterThan(0);
      // Firefox's driver types with no pause between keys, and React gives up after 50 updates that each ask for another.
      await page.type(text('Paste your roster'), 'x'.repeat(60));
      await page.property(text('Paste your roster'), 'value').toHaveLength(60);
      await page.paste(text('Paste your roster'), PASTED_TEAM);
      await page.press(button('Add players'));
      await page.property(['label', 'Player name, row 3'], 'value').toBe('NGUYỄN');
      await look('roster');
      await page.press(button('Add team to cart'));
      await page.text([MAIN, HEADING]).toBe('Your cart');
      await checkOut('$1,289.10');
    });
  });
});
