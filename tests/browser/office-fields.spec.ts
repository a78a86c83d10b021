import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from '../support/browser';
import { Clerk } from '../support/office';
import { Shopper } from '../support/shopper';

function partsOf(page: Page) {
  const fields = page.getByRole('region', { name: 'Fields', exact: true });
  return {
    fields,
    preview: page.getByRole('region', { name: 'Preview' }),
    press: (name: string | RegExp) => page.getByRole('button', { name, exact: true }).click(),
    box: (name: string) => fields.getByRole('textbox', { name, exact: true }),
    pick: (name: string, label: string) => fields.getByRole('combobox', { name, exact: true }).selectOption({ label }),
  };
}

test('an owner builds priced, conditional fields beside the real form', async ({ page, shop, expectedErrors }) => {
  expectedErrors.push(/422.*fields\/save/);
  const owner = await Clerk.join(shop);
  const { fields, preview, press, box, pick } = partsOf(page);
  await owner.open(page, `/fields/new?product=${await owner.productId('match-football')}`);
  await expect(preview).toContainText('Match Football');

  await press('Add a field');
  await press('Radio buttons');
  await page.keyboard.type('Ink');
  await box('Option 1').fill('Black');
  await box('Option 2').fill('Gold');
  await fields.getByRole('listitem', { name: 'option 2' }).getByRole('button', { name: 'Price and picture' }).click();
  await pick('Price of this option', 'A fixed amount');
  await box('Amount').fill('3.50');
  await expect(preview.getByRole('group', { name: 'Ink' })).toContainText(/Gold\s*\+\$3\.50/);
  await expectAccessible(page);

  await press('Add a field');
  await press('Text');
  await page.keyboard.type('Club motto');
  await press(/^When it is shown/);
  await pick('This field is', 'Shown only when…');
  await pick('True if it', 'is');
  await pick('Value', 'Gold');
  const motto = preview.getByRole('textbox', { name: 'Club motto' });
  await expect(motto).toBeHidden();
  await preview.getByRole('radio', { name: 'Gold' }).check();
  await motto.fill('ONWARD');

  await pick('Price', 'A formula');
  await press('Insert a placeholder');
  await press(/^Its number of characters/);
  await page.keyboard.type(' *');
  await expect(box('Formula')).toHaveAccessibleDescription(/cannot be read/);
  await expect(preview).toContainText('last working version');
  await expect(motto).toHaveValue('ONWARD');
  await page.keyboard.type(' 2');
  await expect(preview).toContainText('$12.00');
  await expectAccessible(page);

  await press('Move Club motto up');
  await press('Duplicate Ink');
  await expect(preview.getByRole('radio', { name: 'Gold' })).toHaveCount(2);
  await press('Remove Ink (copy)');
  await press('Save');
  await expect(page.getByRole('textbox', { name: 'Name of the set' })).toBeFocused();
  await page.keyboard.type('Ball printing');
  await press('Save');
  await expect(page.getByRole('heading', { name: 'Ball printing' })).toBeVisible();
  const added = await new Shopper(shop).add('match-football', { ink: 'Gold', club_motto: 'ONWARD' });
  expect(JSON.stringify(added)).toContain('ONWARD');

  await press('Delete');
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('table', { name: 'Field sets' })).not.toContainText('Ball printing');
  await expectAccessible(page);
});

test('templates are tried out without the shop hearing of it, and a clash is named', async ({ page, shop }) => {
  const owner = await Clerk.join(shop);
  const { preview, press } = partsOf(page);
  const posts: string[] = [];
  page.on('request', (request) => request.method() === 'POST' && posts.push(request.url()));
  await owner.open(page, '/fields/new');
  await expectAccessible(page);

  await press(/^Crest upload/);
  await preview.getByRole('checkbox', { name: 'Add a crest' }).check();
  await preview
    .getByLabel('Crest artwork')
    .setInputFiles({ name: 'crest.png', mimeType: 'image/png', buffer: Buffer.from('png') });
  await expect(preview).toContainText('$70.00');
  await press('Discard');

  await press(/^Rush date/);
  const neededBy = preview.getByLabel('Needed by', { exact: true });
  const isDeadline = page.getByLabel('The order must arrive by this date');
  const soonest = await neededBy.getAttribute('min');
  await press(/^Needed by Date/);
  await press(/^Limits and messages/);
  await page.getByLabel('Working days in the post').fill('20');
  await expect.poll(async () => (await neededBy.getAttribute('min')) > soonest).toBe(true);
  await isDeadline.uncheck();
  await expect(neededBy).not.toHaveAttribute('min');
  await press('Discard');

  await press(/^Name and number/);
  await preview.getByRole('textbox', { name: 'Player name' }).fill('SILVA');
  await expect(preview).toContainText('$56.00');
  await press('Add to cart');
  await expect(page.getByText('Nothing was added to a cart.')).toBeVisible();

  await page.getByRole('combobox', { name: 'Products and variations' }).fill('Adult Basketball Jersey');
  await page.getByRole('option', { name: 'Adult Basketball Jersey' }).first().click();
  await expect(page.getByText('uses the same input name')).toContainText(
    'On Adult Basketball Jersey, the set Player name and number uses the same input name as Player name, Player number.',
  );
  expect(posts.filter((url) => !url.includes('/admin/api/'))).toEqual([]);
  expect(await page.evaluate(() => Object.keys(sessionStorage).filter((key) => key.startsWith('draft')))).toEqual([]);
});

test('a set is exported, imported and given another product and picture', async ({ page, shop }) => {
  const owner = await Clerk.join(shop);
  const { fields, preview, press } = partsOf(page);
  await owner.open(page, '/fields');
  await page.getByRole('link', { name: 'Squad pack' }).click();
  await expect(preview.getByRole('checkbox', { name: 'Training Cones' })).toBeVisible();
  for (const field of await fields.getByRole('listitem').all()) {
    const opener = field.getByRole('button').first();
    await opener.click();
    await field.getByRole('button', { name: 'Place and name' }).click();
    await opener.click();
  }
  await expect(page.getByText('Unsaved changes')).toBeHidden();

  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Export', exact: true }).click();
  const saved = await (await downloading).path();
  await owner.open(page, '/fields/new');
  await page
    .getByLabel('Import a file')
    .setInputFiles({ name: 'kit.json', mimeType: 'application/json', buffer: Buffer.alloc(5e6) });
  await expect(page.getByRole('alert')).toHaveText(/kit.json is larger than 4 MB/);
  await page.getByLabel('Import a file').setInputFiles(saved);
  await expect(preview.getByRole('radio', { name: 'Navy' })).toBeChecked();
  await expect(preview.getByRole('checkbox', { name: 'Training Cones' })).toBeVisible();

  await press(/^For the kit bag/);
  await fields.getByRole('combobox', { name: 'Add a product' }).fill('Gym Towel');
  await page.getByRole('option', { name: 'Personalised Gym Towel' }).click();
  await expect(preview.getByRole('checkbox', { name: 'Personalised Gym Towel' })).toBeVisible();

  await press(/^Bag colour Picture/);
  await fields.getByRole('button', { name: 'Price and picture' }).first().click();
  const swatch = preview.getByRole('group', { name: 'Bag colour' }).locator('img').first();
  const navy = await swatch.getAttribute('src');
  const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 200, height: 200 } });
  await fields.getByLabel('Replace picture').setInputFiles({ name: 'navy.png', mimeType: 'image/png', buffer });
  const uploaded = fields.getByRole('button', { name: 'Describe picture' }).locator('img');
  const keyIn = (address: string | null) => /[\da-f]{12,}/.exec(address ?? '')?.[0] ?? 'no key';
  await expect(uploaded).not.toHaveAttribute('src', new RegExp(keyIn(navy)));
  await expect(swatch).toHaveAttribute('src', new RegExp(keyIn(await uploaded.getAttribute('src'))));
});
