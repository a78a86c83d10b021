import { expect, expectAccessible, test } from '../support/browser';
import { addClub, closeStore, saveAndPublish, tickItem } from '../support/club-stores';
import { Clerk } from '../support/office';

test('the owner opens a store from nothing, extends and closes it, and copies it for next season', async ({
  page,
  shop,
  expectedErrors,
}) => {
  expectedErrors.push(/422.*club-stores\/save/);
  await (await Clerk.join(shop)).open(page, '/stores');
  await addClub(page, { name: 'Oak Owls', color: '#b01020' });

  const jersey = await tickItem(page, { product: 'Adult Basketball Jersey', share: '80.00' });
  await expect(jersey.getByRole('combobox', { name: 'Colour' })).toHaveValue('red');
  await expect(jersey.getByRole('textbox', { name: 'Price' })).toHaveValue('64.95');
  await expect(jersey.getByRole('img', { name: /OAK OWLS, Crest/ })).toBeVisible();
  await expect(jersey).toContainText('Asked: Player name, Player number');
  await jersey.getByText('Prints and options').click();
  await jersey.getByRole('textbox', { name: 'Team name for all' }).fill('Owls');
  await expect(jersey.getByRole('img', { name: /: OWLS, Crest/ })).toBeVisible();
  await tickItem(page, { product: 'Basketball Kit' });

  await page.getByRole('button', { name: 'Save as a draft' }).click();
  await expect(jersey).toContainText('cannot be more than the price');
  await expectAccessible(page);
  await jersey.getByRole('textbox', { name: 'Club’s share' }).fill('8');
  expect(await saveAndPublish(page)).toBe('/club/oak-owls/');
  await expect(page.getByRole('region', { name: 'Items' })).toContainText('$64.95 · club $8.00');
  await expectAccessible(page);

  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Flyer, A4' }).click();
  expect((await downloading).suggestedFilename()).toBe('oak-owls-flyer-a4.pdf');

  await page.getByRole('button', { name: 'Extend' }).click();
  await page.getByRole('dialog').getByLabel('Closes').fill('2090-03-01T18:00');
  await page.getByRole('dialog').getByRole('button', { name: 'Extend' }).click();
  await expect(page.getByRole('region', { name: 'Taking orders' })).toContainText('March 1, 2090, 6:00 pm');
  await closeStore(page);

  await page.getByRole('link', { name: 'Copy for next season' }).click();
  await expect(page.getByRole('img', { name: /: OWLS, Crest/ })).toBeVisible();
  expect(await saveAndPublish(page)).toMatch(/^\/club\/oak-owls-\d{4}\/$/);
  await page.getByRole('main').getByRole('link', { name: 'Club stores' }).click();
  await expect(page.getByRole('row', { name: /Oak Owls/ })).toHaveText([/Open/, /Closed/]);
});
