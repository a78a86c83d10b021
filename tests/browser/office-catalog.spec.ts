import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from '../support/browser';
import { addProduct, inSizes, openProduct, picture } from '../support/catalog';
import { Clerk } from '../support/office';
import { textIn } from '../support/shopper';

test.use({ ownShop: { demo: false } });

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const textbox = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const select = (page: Page, name: string) => page.getByRole('combobox', { name, exact: true });

async function save(page: Page) {
  await button(page, 'Save').click();
  await expect(page.getByRole('status').filter({ hasText: 'saved.' })).toBeVisible();
  await expect(page.getByText('Unsaved changes')).toBeHidden();
}

test('an owner builds a jersey in sizes and colours in an empty shop', async ({ page, shop, expectedErrors }) => {
  const owner = await Clerk.join(shop);
  await owner.open(page, '/products');
  await page.getByRole('link', { name: 'Add product' }).first().click();
  await textbox(page, 'Name').fill('Club Jersey');
  await select(page, 'Type').selectOption('With variations');
  await textbox(page, 'Description').click();
  await page.getByRole('group', { name: 'Description' }).getByRole('button', { name: 'Bold' }).click();
  await textbox(page, 'Description').pressSequentially('Mesh');
  await page.getByRole('group', { name: 'Summary' }).getByRole('button', { name: 'Table' }).click();
  await button(page, 'Add row').click();
  await expect(textbox(page, 'Summary').getByRole('row')).toHaveCount(3);
  await button(page, 'Remove table').click();

  const file = async (name: string, color: string) => ({ name, mimeType: 'image/png', buffer: await picture(color) });
  await page.getByLabel('Add pictures').setInputFiles([await file('a.png', 'red'), await file('b.png', 'navy')]);
  await button(page, 'Describe picture 2').click();
  await textbox(page, 'Description (alt text)').fill('In navy');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Describe picture 2')).toBeFocused();
  await button(page, 'Move picture 2 earlier').press('Enter');
  await expect(button(page, 'Describe picture 1').locator('img')).toHaveAttribute('alt', 'In navy');
  await button(page, 'Describe picture 1').locator('..').dragTo(button(page, 'Describe picture 2'));
  await expect(button(page, 'Describe picture 2').locator('img')).toHaveAttribute('alt', 'In navy');

  for (const [name, options] of [
    ['Size', 'S, M, L'],
    ['Colour', 'Red, Navy'],
  ]) {
    await button(page, `Add ${name}`).click();
    await textbox(page, `Add options for ${name}`).fill(options);
    await page.keyboard.press('Enter');
  }
  await button(page, 'Create 6 variations').click();
  await button(page, 'Change several…').click();
  await textbox(page, 'New price').fill('40');
  await button(page, 'Apply').click();
  await textbox(page, 'Price of L / Navy').fill('44,50');
  await page.getByRole('radio', { name: 'Stock' }).check();
  await textbox(page, 'Stock of S / Red').fill('3');
  await button(page, 'Edit M / Red').click();
  await page.getByRole('checkbox', { name: 'For sale' }).uncheck();
  await textbox(page, 'Sale price').fill('50');
  await expectAccessible(page);
  await button(page, 'Done').click();

  expectedErrors.push(/422/);
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('M / Red: The sale price must be lower than the price.');
  await page.getByRole('radio', { name: 'Sale price' }).check();
  await textbox(page, 'Sale price of M / Red').fill('');
  await save(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Club Jersey');
  await expect(button(page, 'Edit M / Red, not for sale')).toBeVisible();
  await expectAccessible(page);

  const saved = await openProduct(owner, Number(page.url().split('/').at(-1)));
  expect(saved.description).toBe('<p><strong>Mesh</strong></p>');
  expect(saved.variations.map(({ prices }) => prices.regular)).toEqual([4000, 4000, 4000, 4000, 4000, 4450]);
  expect(saved.variations[0].stock).toMatchObject({ mode: 'counted', quantity: 3 });
  expect(saved.attributes[1].terms[1]).toEqual({ value: 'navy', name: 'Navy', color: '#182647' });
  const chosen = await owner.html('/product/club-jersey/?attribute_pa_size=l&attribute_pa_color=navy');
  expect(textIn(chosen)).toContain('$44.50');
});

test('the editor keeps imported markup, and unsaved work through a conflict', async ({
  page,
  shop,
  expectedErrors,
}) => {
  const owner = await Clerk.join(shop);
  const table =
    '<table><tbody><tr><th colspan="2"><p>Chest</p></th></tr><tr><td><p>S</p></td><td><p>90</p></td></tr></tbody></table>';
  const summary = '<p>H<sub>2</sub>O</p>';
  await addProduct(owner, 'Spare Cap');
  const product = await addProduct(owner, 'Flask', { summary, description: `<p>Steel</p>${table}` });
  await owner.open(page, `/products/${product.id}`);
  await expect(textbox(page, 'Summary')).toHaveValue(summary);
  await textbox(page, 'Description').getByText('Steel').click();
  await page.keyboard.type('!');
  await select(page, 'Upsells').fill('cap');
  await expect(page.getByRole('option', { name: 'Spare Cap' })).toBeVisible();
  await page.keyboard.press('Enter');
  await page.getByRole('checkbox', { name: 'Shoppers book a day and time' }).check();
  await save(page);
  const saved = await openProduct(owner, product.id);
  expect(saved).toMatchObject({ summary, description: `<p>Steel!</p>${table}`, schedule: { minutes: 60 } });
  expect(saved.links.upsell).toHaveLength(1);

  const link = '<p><a href="/size-guide/" title="Sizes" data-open="lightbox">Guide</a></p>';
  const toggleHtml = page.getByRole('group', { name: 'Description' }).getByRole('button', { name: 'HTML' });
  await toggleHtml.click();
  await textbox(page, 'Description').fill(link);
  await toggleHtml.click();
  await expect(textbox(page, 'Description').getByRole('link')).toHaveAttribute('data-open', 'lightbox');
  await expect(textbox(page, 'Description').getByRole('link')).toHaveAttribute('title', 'Sizes');

  await textbox(page, 'Name').fill('Mine');
  await page.getByRole('main').getByRole('link', { name: 'Products' }).click();
  await button(page, 'Keep editing').click();
  await owner.ask('products/save', { ...saved, name: 'Theirs', description: '<p>Glass</p>' });
  expectedErrors.push(/409/);
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('Someone else changed this');
  await expect(textbox(page, 'Name')).toHaveValue('Mine');
  await button(page, 'Drop my changes and load theirs').click();
  await expect(textbox(page, 'Name')).toHaveValue('Theirs');
  await expect(textbox(page, 'Description')).toHaveText('Glass');
});

test('categories, attributes and bulk actions work on a tablet', async ({ page, shop }) => {
  await page.setViewportSize({ width: 820, height: 1100 });
  const staff = await Clerk.join(shop, 'staff');
  for (const name of ['Ball', 'Net']) await addProduct(staff, name);
  await staff.open(page, '/categories/new');
  await textbox(page, 'Name').fill('Court');
  await save(page);
  await expect(page.getByRole('link', { name: 'Court' })).toBeVisible();
  await expectAccessible(page);

  await staff.open(page, '/attributes/new');
  await textbox(page, 'Name').fill('Trim');
  await select(page, 'Shown as').selectOption('Colour swatches');
  await button(page, 'Add option').click();
  await textbox(page, 'Name of option 1').fill('Gold');
  await expectAccessible(page);
  await save(page);
  expect((await staff.ask('attributes/list'))[0].terms).toEqual([{ value: 'gold', name: 'Gold', color: '#d4a72c' }]);

  await staff.open(page, '/products');
  await page.getByRole('checkbox', { name: 'Select all' }).check();
  await button(page, 'Categories…').click();
  await select(page, 'Categories').click();
  await page.getByRole('dialog').getByRole('option', { name: 'Court' }).click();
  await button(page, 'Apply').click();
  await button(page, 'Prices…').click();
  await textbox(page, 'Percentage').fill('5');
  await button(page, 'Apply').click();
  await expect(page.getByRole('row', { name: 'Net' })).toContainText(/Court.*\$21\.00/);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Ball', exact: true }).click();
  await textbox(page, 'Name').fill('Doomed');
  await button(page, 'Delete').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('rowheader')).toHaveText([/^Net/]);
});

test('a new kit is found by its type, and shows a price for each size', async ({ page, shop }) => {
  const owner = await Clerk.join(shop);
  const sized = inSizes({ S: {}, M: {} });
  const terms = ['Red', 'Navy'].map((name) => ({ value: name.toLowerCase(), name, color: null }));
  const colour = { ...sized.attributes[0], key: 'pa_color', name: 'Colour', terms };
  const jersey = await addProduct(owner, 'Jersey', { ...sized, attributes: [colour, ...sized.attributes] });
  const part = { key: '', name: 'Jersey', productIds: [jersey.id], optional: false, price: null };
  await addProduct(owner, 'Strip', { kit: { summed: false, parts: [part] } });

  await owner.open(page, '/products');
  await select(page, 'Type').selectOption('Kit of other products');
  await expect(page.getByRole('rowheader')).toHaveText([/^Strip.*Kit · 2 variations/]);
  await page.getByRole('link', { name: 'Strip' }).click();
  const card = page.getByRole('region', { name: 'Variations' });
  await expect(card.getByRole('columnheader')).toHaveText(['Size', 'Price']);
  await expect(card.getByRole('button', { name: /missing/ })).toHaveCount(0);
  await textbox(page, 'Price of M').fill('25');
  await button(page, 'Split by colour').click();
  await save(page);
  await expect(textbox(page, 'Price of Navy / M')).toHaveValue('25.00');
  await expect(textbox(page, 'Price of Navy / S')).toHaveValue('20.00');
});
