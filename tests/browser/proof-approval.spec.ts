import { expect, PHONE, test } from '../support/browser';
import { checkOut } from '../support/checkout';
import { JERSEY, RED_M } from '../support/custom-fields';
import { Clerk } from '../support/office';
import { Shopper } from '../support/shopper';

test.use({ ...PHONE, javaScriptEnabled: false });

test('a parent asks for a change to the proof, and approves the new one, without JavaScript', async ({
  page,
  shop,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 422/);
  const buyer = new Shopper(shop);
  await buyer.add(JERSEY, { ...RED_M, player_name_1: 'SMYTH', player_number_1: '7' });
  const path = (await checkOut(buyer, { payment_method: 'cod' })).headers.get('location');
  const id = Number(/\d+/.exec(path)[0]);
  const clerk = await Clerk.join(shop, 'staff');
  await clerk.ask('approvals/ask', { id, message: '' });
  const approve = page.getByRole('button', { name: 'Approve the proof' });

  await page.goto(path);
  await page.getByRole('link', { name: 'Check the proof' }).click();
  await expect(page.getByRole('img', { name: /SMYTH, 7/ })).toBeVisible();
  await page.getByText('Something is not right').click();
  await page.getByRole('textbox', { name: 'What should we change?' }).fill('It is SMITH.');
  await approve.click();
  await expect(page.getByRole('textbox', { name: 'What should we change?' })).toHaveAccessibleDescription(
    /or clear it to approve/,
  );
  await page.getByRole('button', { name: 'Ask for changes' }).click();
  await expect(page.getByRole('region', { name: 'Changes and messages' })).toContainText('It is SMITH.');

  await page.getByRole('link', { name: 'See the proof' }).click();
  const { revision, items } = await clerk.ask('changes/form', { id });
  const field = items[0].offer.form.fields.find(({ label }) => label === 'Player name').id;
  const edit = { items: [{ position: 0, rows: [{ number: 1, answers: { [field]: { text: 'SMITH' } } }] }] };
  await clerk.ask('changes/save', {
    id,
    revision,
    key: 'smith',
    edit,
    agreed: { difference: 0, spoiled: 0 },
    reason: '',
    mail: true,
  });
  await approve.click();
  await expect(page.getByRole('alert')).toContainText('your answer was not recorded');
  await expect(page.getByRole('img', { name: /SMITH, 7/ })).toBeVisible();
  await approve.click();
  await expect(page.getByText('Thank you. The proof is approved.')).toBeVisible();
  expect((await clerk.ask('orders/show', { id })).sale.fulfilment).toBe('ready');
});
