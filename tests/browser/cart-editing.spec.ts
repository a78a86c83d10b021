import type { Page } from '@playwright/test';
import { expect, expectAccessible, hydrated, PHONE, test, visit } from '../support/browser';
import { JERSEY, picture } from '../support/custom-fields';
import { inputsIn } from '../support/shopper';

async function cartWith(page: Page, slug: string, fields: Record<string, unknown>) {
  const productPage = `/product/${slug}/`;
  const { 'add-to-cart': id } = inputsIn(await (await page.request.get(productPage)).text());
  await page.request.post(productPage, { multipart: { 'add-to-cart': id, ...fields } });
  await visit(page, '/cart/');
  return page.getByRole('main');
}

const TWO_JERSEYS = {
  attribute_pa_color: 'red',
  attribute_pa_size: 'm',
  quantity: 2,
  team_name: 'HAWKS',
  player_name_1: 'SILVA',
  player_name_2: 'CARTER',
  player_number_2: '7',
};

test('edits one value at a time in place, checks it and reprices', async ({ page }) => {
  const cart = await cartWith(page, JERSEY, TWO_JERSEYS);
  const summary = cart.getByRole('region', { name: 'Summary' });
  await expect(summary).toContainText('$150.90');

  await cart.getByText('HAWKS', { exact: true }).dblclick();
  await cart.getByText('SILVA').dblclick();
  const name = cart.getByRole('textbox', { name: 'Player name' });
  await expect(name).toBeFocused();
  await cart.getByText('CARTER').dblclick();
  await expect(cart.getByRole('textbox')).toHaveValue('SILVA');
  await name.fill('NOBODY');
  await page.keyboard.press('Escape');
  await expect(cart.getByRole('button', { name: 'Edit Player name of no. 1' })).toBeFocused();
  await expect(cart.getByText('SILVA')).toBeVisible();

  await cart.getByRole('button', { name: 'Edit Player number of no. 2' }).click();
  const number = cart.getByRole('textbox', { name: 'Player number' });
  await number.fill('123');
  await cart.getByRole('button', { name: 'Update', exact: true }).click();
  await expect(number).toHaveAccessibleDescription(/Use at most 2 characters/);
  await expectAccessible(page);
  await number.fill('00');
  await number.press('Enter');
  await expect(cart.getByText('00', { exact: true })).toBeVisible();

  await cart.getByText('CARTER').dblclick();
  await name.fill('');
  await name.press('Enter');
  await expect(summary).toContainText('$144.90');
  await expect(cart.getByRole('button', { name: 'Edit Player name of no. 2' })).toBeFocused();

  await cart.getByRole('button', { name: 'Edit Player number of no. 2' }).click();
  await number.fill('');
  await number.press('Enter');
  await expect(cart.getByText('Left blank')).toBeVisible();
  await expectAccessible(page);
  await cart.getByRole('button', { name: 'Edit Player name of no. 2' }).click();
  await name.fill('REYES');
  await name.press('Enter');
  await expect(cart.getByText('REYES', { exact: true })).toBeVisible();
  await expect(cart.getByText('Left blank')).toBeHidden();
  await expect(cart.getByRole('button', { name: 'Edit Player name of no. 2' })).toBeFocused();
});

test('keeps the editor open when the shop is out of reach, and sends the latest edit', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  const cart = await cartWith(page, 'personalised-gym-towel', { towel_name: 'ANA' });
  await cart.getByRole('button', { name: 'Edit Name' }).click();
  const name = cart.getByRole('textbox', { name: 'Name' });
  const send = async (text: string) => {
    await name.fill(text);
    await name.press('Enter');
  };
  await expect(name).toHaveValue('ANA');
  await page.route('**/admin-ajax.php', (route) => route.abort(), { times: 1 });
  await send('LOST');
  await expect(name).toHaveAccessibleDescription(/could not reach the shop/);

  const sent: string[] = [];
  let letThrough = () => {};
  const held = new Promise<void>((resolve) => {
    letThrough = resolve;
  });
  await page.route('**/admin-ajax.php', async (route) => {
    sent.push(JSON.parse(route.request().postDataJSON().wcff_param).payload.data.value);
    await held;
    await route.continue();
  });
  for (const text of ['FIRST', 'SECOND', 'THIRD']) await send(text);
  letThrough();
  await expect(cart.getByText('THIRD')).toBeVisible();
  expect(sent).toEqual(['FIRST', 'THIRD']);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('"Edit options" reopens the form with its artwork, and replaces the line', async ({ page }) => {
    const crest = { name: 'crest.png', mimeType: 'image/png', buffer: await picture().png().toBuffer() };
    const main = await cartWith(page, JERSEY, { ...TWO_JERSEYS, add_crest: 'yes', crest });
    await expect(main.getByRole('link', { name: 'crest.png' }).locator('img')).toHaveJSProperty('naturalWidth', 64);
    await main.getByRole('button', { name: 'Edit Player name of no. 1' }).tap();
    await main.getByRole('button', { name: 'Close Editor' }).tap();
    await expectAccessible(page);

    await main.getByRole('link', { name: /^Edit options/ }).tap();
    await page.waitForURL(/product/);
    await hydrated(page);
    await expect(main.getByRole('textbox', { name: 'Player name' }).nth(1)).toHaveValue('CARTER');
    await main.getByRole('textbox', { name: 'Team name' }).fill('OTTERS');
    await main.getByRole('button', { name: 'Update cart' }).first().tap();

    await expect(main.getByRole('region', { name: 'Summary' })).toContainText('$171.90');
    await expect(main.getByRole('link', { name: /^Edit options/ })).toHaveCount(1);
    await expect(main.getByRole('link', { name: 'crest.png' })).toBeVisible();
  });
});
