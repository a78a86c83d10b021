import type { Page } from '@playwright/test';
import { sheetXml, workbook } from '../../src/core/roster/workbook.fixture';
import { expect, expectAccessible, PHONE, test, visit } from '../support/browser';
import { JERSEY } from '../support/custom-fields';
import { pasteRoster } from '../support/roster';

test.use(PHONE);

const ROSTER = `/product/${JERSEY}/team/`;
const SHEET = 'First name,Last name,Jersey,Size\nAnn,Alder,16,M\nBo,Birch,5 or 6,5XL';
const cell = (page: Page, label: string, row: number) => page.getByLabel(`${label}, row ${row}`, { exact: true });
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

test('a coach changes the columns and the sheet, and each doubt stays with its cell in the draft', async ({ page }) => {
  await visit(page, ROSTER);
  await pasteRoster(page, SHEET);
  const columns = page.getByRole('region', { name: 'Columns that were read' });
  await expect(columns.getByRole('definition')).toHaveText(['Last name', 'Jersey', 'Size', 'First name']);
  await cell(page, 'Player number', 2).fill('5');
  await columns.getByText('Change the columns').click();
  await columns.getByLabel('“First name” is').selectOption('Player name');
  await expect(cell(page, 'Player name', 2)).toHaveValue('Bo Birch');
  await expect(cell(page, 'Player number', 2)).toHaveValue('5');
  await expectAccessible(page);

  const header = ['Name', 'Number', 'Size'];
  const file = workbook({
    Cover: sheetXml([['Order form 2027']]),
    Home: sheetXml([header, ['Cedar', 3, 'S']]),
    Away: sheetXml([header, ['Dunn', 4, 'L']]),
  });
  await page
    .getByLabel('Load a file')
    .setInputFiles({ name: 'a.xlsx', mimeType: 'application/zip', buffer: Buffer.from(file) });
  await expect(cell(page, 'Player name', 3)).toHaveValue('Cedar');
  await page.getByLabel('Sheet that was read').selectOption('Cover');
  await expect(page.getByRole('alert')).toContainText('No players were found.');
  await page.getByLabel('Sheet that was read').selectOption('Away');
  await expect(cell(page, 'Player name', 3)).toHaveValue('Dunn');

  await pasteRoster(page, 'Lee 8 or 9 S');
  await cell(page, 'Player number', 4).fill('8');
  await expect(page.getByText('There is more than one number.')).toBeHidden();
  await page.reload();
  await expect(cell(page, 'Player name', 4)).toHaveAttribute('aria-invalid', 'true');
  await expect(cell(page, 'Player number', 4)).not.toHaveAttribute('aria-invalid');
  await expect(page.getByText('“5XL” is not one of the sizes.')).toBeVisible();
  await cell(page, 'Size', 2).selectOption('2XL');
  await page.getByRole('radio', { name: 'Red' }).check();
  await press(page, 'Add team to cart');
  await expect(page.getByRole('alert')).toHaveText('Row 4 needs a look first.');
  await page.getByText('This row is right').click();
  await press(page, 'Add team to cart');
  await expect(page.getByRole('table', { name: 'List of all 4' })).toContainText('Ann Alder');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the columns can be changed, and a changed cell settles its own doubt only', async ({ page }) => {
    await page.goto(ROSTER);
    await page.getByRole('radio', { name: 'Red' }).check();
    await pasteRoster(page, SHEET);
    await cell(page, 'Player number', 2).fill('5');
    await page.getByText('Change the columns').click();
    await page.getByLabel('“First name” is').selectOption('Player name');
    // New columns are shown before they are ordered, whichever button sends them.
    await press(page, 'Add team to cart');
    await expect(cell(page, 'Player name', 2)).toHaveValue('Bo Birch');
    await expect(page.getByText('is not a number.')).toBeHidden();
    await expect(page.getByText('“5XL” is not one of the sizes.')).toBeVisible();
    await cell(page, 'Size', 2).selectOption('2XL');
    await press(page, 'Add team to cart');
    await expect(page.getByRole('table', { name: 'List of all 2' })).toContainText(
      /Ann Alder\s*16\s*M\s*Bo Birch\s*5\s*2XL/,
    );
  });
});
