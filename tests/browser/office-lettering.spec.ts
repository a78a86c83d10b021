import { madeFont } from '../../src/server/platform/fonts/font.fixture';
import { expect, expectAccessible, test, visit } from '../support/browser';
import { Clerk } from '../support/office';
import { formOf, JERSEY, picture as pictureFile } from '../support/product-form';
import { teamOrder } from '../support/team-order';

test.use({ ownShop: {} });

test('an owner starts print areas afresh, and an earlier order keeps its proof', async ({
  page,
  shop,
  expectedErrors,
}) => {
  expectedErrors.push(/422.*lettering\/save/);
  const owner = await Clerk.join(shop);
  const order = await teamOrder(shop);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const box = (name: string) => page.getByRole('textbox', { name, exact: true });
  await owner.open(page, `/products/${await owner.productId('adult-basketball-jersey')}`);
  await page.getByRole('link', { name: 'Print areas' }).click();
  await button('Remove this side').click();
  await button('Remove this side').click();

  await button('Start with the front').click();
  await button('Blank Adult Basketball Jersey in red, from the front').click();
  await page.getByRole('combobox', { name: 'Add a print area' }).selectOption('Player name');
  const handle = button('Place Player name');
  await handle.hover();
  const { x, y, width, height } = await handle.boundingBox();
  const picture = await page.getByRole('img', { name: 'Front: PLAYER NAME' }).boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + picture.width / 10, y + height / 2 + picture.height / 5, { steps: 3 });
  await page.mouse.up();
  expect(Number(await box('Across').inputValue())).toBeCloseTo(60, 0);
  expect(Number(await box('Down').inputValue())).toBeCloseTo(52, 0);

  await box('Across').fill('40');
  await handle.press('ArrowLeft');
  await handle.press('Shift+ArrowRight');
  await expect(box('Across')).toHaveValue('39.5');
  await expect(box('Real width')).toHaveValue('308');

  await page.getByRole('combobox', { name: 'Colour on show' }).selectOption('Navy');
  await page.getByRole('checkbox', { name: 'Navy garments have colours of their own' }).check();
  await box('Fill colour').fill('#eab126');
  await box('Letter height').fill('0');
  await button('Save').click();
  await expect(box('Letter height')).toBeFocused();
  await box('Letter height').fill('70');
  await button('Save').click();
  await expect(page.getByText('Print areas saved.')).toBeVisible();
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessible(page);

  await owner.open(page, `/orders/${order}`);
  await expect(page.getByRole('img', { name: "Back: O'NIEL, 00" })).toBeVisible();

  await visit(page, JERSEY);
  await formOf(page).choose('Navy');
  await formOf(page).text('Player name').fill('Bo');
  await expect(page.getByRole('img', { name: 'Front: BO' }).locator('path')).toHaveAttribute('fill', '#eab126');
});

test('a print area follows its field to another input name', async ({ page, shop }) => {
  const owner = await Clerk.join(shop);
  const id = Number(await owner.productId('adult-basketball-jersey'));
  const printed = async () =>
    (await owner.ask('lettering/edit', { id })).entries.sides.flatMap(({ areas }) =>
      areas.map(({ fieldId }) => fieldId),
    );
  const before = await printed();
  await owner.open(page, '/fields');
  await page.getByRole('link', { name: 'Player name and number' }).click();
  await page.getByRole('button', { name: /^Player name/ }).click();
  await page.getByRole('button', { name: /^Place and name/ }).click();
  const name = page.getByRole('textbox', { name: 'Input name' });
  const former = await name.inputValue();
  expect(before).toContain(former);
  await name.selectText();
  await name.pressSequentially('surname');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.getByText('Field set saved.')).toBeVisible();
  await expect(page.getByText('Unsaved changes')).toBeHidden();
  expect(await printed()).toEqual(before.map((each) => (each === former ? 'surname' : each)));
});

test('an owner uploads a font, and adds a sponsor and a crest that reach the press', async ({
  page,
  shop,
  expectedErrors,
}) => {
  expectedErrors.push(/422.*lettering\/addFont/);
  const owner = await Clerk.join(shop);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const upload = async (buffer: Buffer) => {
    const chooser = page.waitForEvent('filechooser');
    await button('Upload a font').click();
    await (await chooser).setFiles({ name: 'club.otf', mimeType: 'font/otf', buffer });
  };
  const font = Buffer.from(await madeFont().arrayBuffer());
  await owner.open(page, '/fonts');
  await upload(font.subarray(0, 900));
  await expect(page.getByRole('alert').filter({ hasText: 'club.otf is damaged' })).toBeFocused();
  await upload(font);
  const card = page.getByRole('region', { name: 'Club Bold' });
  await expect(card.getByRole('definition').first()).toHaveText('Capitals only');
  await expect(card.getByRole('definition').nth(2)).toHaveText('Lacks - . , & ! # / ( )');
  await expectAccessible(page);

  await owner.open(page, `/products/${await owner.productId('adult-basketball-jersey')}/lettering`);
  const fontField = page.getByRole('combobox', { name: 'Font' });
  const [builtIn, capitals] = [await fontField.inputValue(), page.getByLabel('Print in capitals')];
  await fontField.selectOption('Club Bold');
  await capitals.uncheck();
  await expect(page.getByText('Club Bold has no small letters. Shoppers cannot order any “Team name”')).toBeVisible();
  await capitals.check();
  await expect(page.getByText('Club Bold has no')).toBeHidden();
  await fontField.selectOption(builtIn);
  const adding = page.getByRole('combobox', { name: 'Add a print area' });
  await adding.selectOption('Fixed text');
  await page.getByRole('textbox', { name: 'Text to print' }).fill('Acme');
  await fontField.selectOption('Club Bold');
  await button('Add other real size').click();
  await page
    .getByRole('group', { name: 'On these garment sizes' })
    .getByRole('checkbox', { name: 'M', exact: true })
    .check();
  await expectAccessible(page);
  await adding.selectOption('Fixed artwork');
  await page
    .getByRole('group', { name: 'Artwork' })
    .locator('input[type=file]')
    .setInputFiles(await pictureFile('club.png'));
  await expect(page.getByText('Fixed artwork is only 40 pixels wide')).toBeVisible();
  await button('Save').click();
  await expect(page.getByText('Print areas saved.')).toBeVisible();

  const id = await teamOrder(shop);
  await owner.open(page, `/production/${id}/sheet`);
  await expect(page.getByRole('list', { name: 'Print sizes' })).toContainText(
    'Acme (M)45 mm high, up to 225 wide, in Club Bold',
  );
  await expect(page.getByRole('note', { name: 'Before printing' })).toContainText('“hawks.png” is 64 pixels wide');
  await expect(page.getByRole('img', { name: /^Front: .*ACME, Fixed artwork$/ }).first()).toBeVisible();
  await owner.open(page, `/production/${id}/cut`);
  await expect(page.getByRole('region', { name: 'Fixed artwork' })).toContainText('90 × 90 mm, for 2 garments');
});
