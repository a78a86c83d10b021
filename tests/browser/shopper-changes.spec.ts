import type { Locator, Page } from '@playwright/test';
import { expect, expectAccessible, hydrated, PHONE, test, visit } from '../support/browser';
import { checkOut, fillCheckout } from '../support/checkout';
import { JERSEY, RED_M } from '../support/custom-fields';
import { Clerk } from '../support/office';
import { pasteRoster } from '../support/roster';
import type { TestShop } from '../support/shop';
import { Shopper } from '../support/shopper';

test.use(PHONE);

/** The path of a new order that is paid on delivery. */
async function order(shop: TestShop, product: string, inputs: Record<string, string>): Promise<string> {
  const buyer = new Shopper(shop);
  await buyer.add(product, inputs);
  return (await checkOut(buyer, { payment_method: 'cod' })).headers.get('location');
}

async function follow(page: Page, name: string): Promise<void> {
  await page.getByRole('link', { name }).click();
  await page.getByRole('heading', { level: 1, name }).waitFor();
  await hydrated(page);
}

/** How many pixels a list lacks to show its longest option. */
function shortfall(select: Locator): Promise<number> {
  return select.evaluate((element) => {
    const { width } = element.getBoundingClientRect();
    element.style.cssText = 'inline-size: max-content; max-inline-size: none';
    const needed = element.getBoundingClientRect().width;
    element.style.cssText = '';
    return Math.max(Math.floor(needed - width), 0);
  });
}

test('a parent corrects a name, and is refused once it is cut', async ({ page, shop, expectedErrors }) => {
  expectedErrors.push(/status of 422/);
  const path = await order(shop, JERSEY, { ...RED_M, player_name_1: "O'NIEL", player_number_1: '00' });
  const name = page.getByRole('textbox', { name: 'Player name' });
  const save = page.getByRole('button', { name: 'Save changes' });
  const openForm = async () => {
    await page.getByRole('link', { name: 'Change details' }).click();
    await name.waitFor();
    await hydrated(page);
  };

  await visit(page, path);
  await openForm();
  await name.fill("O'NEIL");
  await expect(page.getByRole('figure', { name: 'New proof' }).getByRole('img', { name: /O.NEIL, 00/ })).toBeVisible();
  await expect(page.getByText('No change in price')).toBeVisible();
  await expectAccessible(page);
  await save.click();
  await expect(page.getByText('Your changes are saved.')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Changes and messages' })).toContainText(/O'NIEL.*O'NEIL/);

  await openForm();
  await name.fill("O'NEILL");
  const id = Number(/\d+/.exec(path)[0]);
  const press = await Clerk.join(shop, 'production');
  const { revision } = await press.ask('production/progress', { id });
  await press.ask('production/tick', { id, garment: '0.1', made: true, revision });
  await save.click();
  const refusal = page.getByRole('alert').filter({ hasText: 'Nothing was saved.' });
  await expect(refusal).toContainText(/O'NEIL, 00.* has gone into production/);
  await expect(refusal).toBeFocused();
  await expect(page.getByRole('textbox', { name: 'Your message' })).toHaveValue(/O'NEILL/);
  await page.getByRole('button', { name: 'Send message' }).click();
  await expect(page.getByText('Your message has been sent.')).toBeVisible();
  await expect(page.getByText('Your order is in production')).toContainText('You can still change the address.');
});

test('a coach adds a late goalkeeper to a kit, in a youth size and with socks', async ({ page, expectedErrors }) => {
  expectedErrors.push(/status of 422/);
  await visit(page, '/product/basketball-kit/team/');
  await page.getByRole('radio', { name: 'Red' }).check();
  await pasteRoster(page, 'Okafor 4 L + socks\nNguyen 7 M');
  await page.getByRole('button', { name: 'Add team to cart' }).click();
  await page.getByRole('link', { name: 'Proceed to checkout' }).click();
  await hydrated(page);
  await fillCheckout(page);
  await page.getByRole('radio', { name: /on delivery/ }).check();
  await page.getByRole('button', { name: 'Place order' }).click();
  await expect(page.getByText('Please have $210.00 ready')).toBeVisible();

  await follow(page, 'Add a late player');
  const choice = (name: string) => page.getByRole('combobox', { name, exact: true });
  const save = page.getByRole('button', { name: 'Save changes' });
  await page.getByRole('textbox', { name: 'Player name' }).fill('Lee');
  await page.getByRole('textbox', { name: 'Player number' }).fill('7');
  await expect(page.getByText('Someone on the team already has number 7.')).toBeVisible();
  await expect(choice('Size')).toHaveAccessibleDescription('Choose one.');
  await expect(choice('Size')).not.toHaveAttribute('aria-invalid', 'true');
  await save.click();
  await expect(choice('Size')).toHaveAttribute('aria-invalid', 'true');

  await page.getByRole('textbox', { name: 'Player number' }).fill('1');
  await choice('Size').selectOption('Youth M');
  await choice('Shorts size').selectOption('Youth L');
  await choice('Socks').selectOption('Same size');
  await choice('Colour').selectOption('Navy');
  await expect(page.getByRole('figure', { name: 'New proof' }).getByRole('img', { name: /LEE, 1/ })).toBeVisible();
  await expect(page.getByText('$111.00 more')).toBeVisible();
  expect(await shortfall(choice('Size'))).toBe(0);
  await expectAccessible(page);
  await save.click();
  await expect(page.getByText('Your changes are saved. $321.00 is now to pay.')).toBeInViewport();
  await expect(page.getByRole('region', { name: 'Changes and messages' }).getByText(/^Added/)).toHaveText([
    /Youth Basketball Jersey.*Navy, Youth M, Lee/,
    /Pro Game Shorts.*Navy, Youth L, Lee/,
    /Cushioned Crew Socks.*Navy, Youth M, Lee/,
  ]);

  await follow(page, 'Change details');
  const size = page
    .getByRole('group', { name: 'Navy, Youth M (Lee, 1)' })
    .getByRole('combobox', { name: 'Size', exact: true });
  for (const width of [320, 390, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    expect(await shortfall(size)).toBe(0);
  }

  await page
    .getByRole('group', { name: /Okafor/ })
    .getByRole('combobox', { name: 'Socks' })
    .selectOption('M');
  await expect(page.getByText('No change in price')).toBeVisible();
  await save.click();
  await expect(page.getByRole('region', { name: 'Changes and messages' })).toContainText(/Socks.*“L” to “M”/);
});

test('leaving asks first, but only while a correction is unsaved', async ({ page, shop }) => {
  await visit(page, await order(shop, JERSEY, { ...RED_M, player_name_1: 'SMYTH' }));
  await follow(page, 'Change details');
  const name = page.getByRole('textbox', { name: 'Player name' });
  const back = page.getByRole('link', { name: 'Back to your order' });
  const asked: string[] = [];
  page.on('dialog', (dialog) => {
    asked.push(dialog.type());
    return dialog.dismiss();
  });

  await name.fill('SMITH');
  await page.getByRole('contentinfo').getByRole('link', { name: 'Basketball' }).click();
  await back.click({ noWaitAfter: true });
  await expect.poll(() => asked).toEqual(['confirm', 'beforeunload']);
  await expect(name).toHaveValue('SMITH');

  await name.fill('SMYTH');
  await back.click();
  await follow(page, 'Change details');
  await name.fill('SMITH');
  await page.getByRole('button', { name: 'Save changes' }).click();
  await expect(page.getByText('Your changes are saved.', { exact: true })).toBeVisible();
  expect(asked).toHaveLength(2);
});

test('an order with only an address to change says so, and offers a message', async ({ page, shop }) => {
  await visit(page, await order(shop, 'team-water-bottle', {}));
  await expect(page.getByText('You can change the address here.')).toBeVisible();
  await page.getByRole('link', { name: 'Message the shop' }).click();
  await expect(page.getByRole('textbox', { name: 'Your message' })).toBeVisible();
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a preview opens at the new proof, however far down the team it is', async ({ page, shop }) => {
    const names = Array.from({ length: 8 }, (_, at) => [`player_name_${at + 1}`, `PLAYER ${'ABCDEFGH'[at]}`]);
    await page.goto(await order(shop, JERSEY, { ...RED_M, quantity: '8', ...Object.fromEntries(names) }));
    await page.getByRole('link', { name: 'Change details' }).click();
    await page.getByRole('textbox', { name: 'Player name' }).last().fill('HADDAD');
    await page.getByRole('button', { name: 'Preview' }).click();
    await expect(page.getByRole('figure', { name: 'New proof' }).getByRole('img', { name: /HADDAD/ })).toBeInViewport();
  });
});

test('a trophy’s inscription is corrected', async ({ page, shop }) => {
  await visit(page, await order(shop, 'engraved-trophy', { inscription_1: 'Player of the Yaer\nJ. Carter' }));
  await follow(page, 'Change details');
  await page.getByRole('textbox', { name: 'Inscription' }).fill('Player of the Year\nJ. Carter');
  await expect(page.getByText('No change in price')).toBeVisible();
  await page.getByRole('button', { name: 'Save changes' }).click();
  await expect(page.getByRole('region', { name: 'Changes and messages' })).toContainText(
    /Yaer.*to “Player of the Year/s,
  );
});
