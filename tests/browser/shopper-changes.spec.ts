import { expect, expectAccessible, hydrated, PHONE, test, visit } from '../support/browser';
import { checkOut } from '../support/checkout';
import { JERSEY, RED_M } from '../support/custom-fields';
import { Clerk } from '../support/office';
import { Shopper } from '../support/shopper';

test.use(PHONE);

test('a parent corrects a name, and is refused once it is cut', async ({ page, shop, expectedErrors }) => {
  expectedErrors.push(/status of 422/);
  const buyer = new Shopper(shop);
  await buyer.add(JERSEY, { ...RED_M, player_name_1: "O'NIEL", player_number_1: '00' });
  const path = (await checkOut(buyer, { payment_method: 'cod' })).headers.get('location');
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
  await expect(page.getByText('Your order is in production')).toBeVisible();
});
