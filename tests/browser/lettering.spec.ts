import { expect, PHONE, test, visit } from '../support/browser';
import { expectFormAccessible, formOf, JERSEY, picture } from '../support/product-form';

const previewOn = (page) => page.getByRole('region', { name: 'Live preview' });

test('the preview follows the colour, the crest and the unit being typed, and the cart draws the same', async ({
  page,
}) => {
  const { form, choose, text, checkbox, quantity, add } = formOf(page);
  const garment = previewOn(page).getByRole('img').first();
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await visit(page, JERSEY);
  expect(asked.filter((url) => /\/lettering\/|assets\/preview-/.test(url))).toEqual([]);

  await page.getByRole('button', { name: 'Live preview' }).click();
  await expect(garment).toHaveAccessibleName('Front: YOUR TEAM, 00');
  const red = await garment.locator('img').getAttribute('src');
  await choose('White', 'M');
  await expect(garment.locator('img')).not.toHaveAttribute('src', red);
  await text('Team name').fill('Hawks');
  await checkbox('Add a team crest').check();
  await form.locator('input[type=file]').setInputFiles(await picture('hawks.png'));
  await expect(garment).toHaveAccessibleName('Front: HAWKS, hawks.png');
  const coarse = /^“hawks.png” is only 40 pixels wide, and will look blurred at \d+ mm\. [^.]+\.$/;
  await expect(previewOn(page).getByRole('status')).toHaveText(coarse);

  await quantity.fill('2');
  await text('Player name').first().fill('李 Lee');
  await expect(previewOn(page).getByRole('status')).toContainText('Our lettering has no 李');
  await add.click();
  await expect(text('Player name').first()).toBeFocused();
  await expect(text('Player name').first()).toHaveAccessibleDescription(/Our lettering has no 李/);
  await text('Player name').first().fill('Çelik');
  await previewOn(page).getByRole('button', { name: 'Print ÇELİK instead' }).click();
  await expect(garment).toHaveAccessibleName('Back: ÇELİK');
  await expect(text('Player name').first()).toHaveValue('ÇELİK');
  await text('Player name').last().fill('Nguyễn');
  await expect(garment).toHaveAccessibleName('Back: NGUYỄN');
  await expect(previewOn(page)).toContainText('Item 2 of 2');
  await expect(previewOn(page).getByRole('status')).toHaveText(coarse);
  await expectFormAccessible(page);
  await expect(garment.locator('[aria-busy]')).toHaveCount(0);
  const letters = await garment.locator('path').getAttribute('d');

  await add.click();
  const proof = page.getByRole('figure', { name: /^Proof of/ }).getByRole('img', { name: 'Back: NGUYỄN' });
  await expect(proof.locator('path')).toHaveAttribute('d', letters);
  await expect(proof.locator('path')).toHaveAttribute('fill', '#d9261c');
  await expect(page.getByRole('figure', { name: /^Proof of/ }).getByText(coarse)).toBeVisible();
  expect(asked.filter((url) => /\/lettering\/fonts\/\w+\/(7|8|9)\.json/.test(url))).toEqual([]);
});

test('a font that cannot be fetched is said so, and tried again', async ({ page, expectedErrors }) => {
  expectedErrors.push(/lettering\/fonts/);
  await page.route('**/lettering/fonts/**', (route) => route.abort());
  await visit(page, JERSEY);
  const team = formOf(page).text('Team name');
  await team.fill('HAW');
  await expect(previewOn(page).getByRole('status')).toContainText('could not be loaded');
  await page.unroute('**/lettering/fonts/**');
  await team.fill('HAWKS');
  await expect(previewOn(page).getByRole('img').first().locator('path')).toBeVisible();
  await expect(previewOn(page).getByRole('status')).toHaveText('');
});

test.describe('on a phone with its keyboard up', () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 480 } });

  test('the preview stays in sight above the field', async ({ page }) => {
    await visit(page, JERSEY);
    const name = formOf(page).text('Player name');
    await name.tap();
    await page.keyboard.type('JOSÉ');
    const docked = page.getByRole('img', { name: 'Back: JOSÉ' }).last();
    await expect(docked.locator('path')).toBeInViewport({ ratio: 0.99 });

    await name.evaluate((input) => scrollBy({ top: input.getBoundingClientRect().top - 20, behavior: 'instant' }));
    await page.keyboard.type('S');
    const close = page.getByRole('button', { name: 'Hide the preview' });
    const dock = await close.locator('..').boundingBox();
    await expect.poll(async () => (await name.boundingBox()).y).toBeGreaterThan(dock.height);
    await close.tap();
    await expect(close).toBeHidden();
  });
});
