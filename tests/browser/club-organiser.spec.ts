import { expect, expectAccessible, PHONE, test } from '../support/browser';
import { checkOut } from '../support/checkout';
import { Clerk } from '../support/office';
import { Shopper } from '../support/shopper';

test.use({ ownShop: { settings: {} } });

test('an organiser pastes a roster on a phone without scripts, and the owner pays the club out', async ({
  page,
  browser,
  shop,
}) => {
  const parent = new Shopper(shop);
  const player = { club_player: 'Ada Okafor', club_squad: 'u12', attribute_pa_size: 'm' };
  await parent.post('/club/river-hawks/adult-basketball-jersey/', { ...player, player_number_1: '71' });
  await parent.post('/club/river-hawks/team-hoodie/', player);
  await checkOut(parent, { payment_method: 'cod' });
  await (await Clerk.join(shop)).open(page, '/stores');
  await page.getByRole('link', { name: /River Hawks club store/ }).click();

  const context = await browser.newContext({ ...PHONE, javaScriptEnabled: false });
  const phone = await context.newPage();
  await phone.goto(await page.getByRole('textbox', { name: 'Organiser’s link' }).inputValue());
  await phone
    .getByRole('textbox', { name: 'Paste your roster' })
    .fill('Ada Okafor 71\nBen Ruiz 72 L\nKai Lee 73 or 74');
  await phone.getByRole('combobox', { name: 'Squad, where a line names none' }).selectOption('u12');
  await phone.getByRole('button', { name: 'Add players' }).click();
  await phone.getByRole('group', { name: 'Kai Lee 73 or 74' }).getByRole('textbox', { name: 'Number' }).fill('74');
  await phone.getByRole('button', { name: 'Add these players' }).click();
  await expect(phone.getByRole('listitem').filter({ hasText: 'Ada Okafor' })).toContainText('1 × Team Hoodie · M');
  await expect(phone.getByRole('textbox', { name: 'Their links, for a chat' })).toHaveValue(
    /Ben Ruiz: http.*Kai Lee: http/s,
  );

  await page.getByRole('button', { name: 'Record payout' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Record payout' }).click();
  await expect(page.getByRole('table', { name: 'Payouts' })).toContainText('$13.20');
  await expectAccessible(page);
  await page.goto(phone.url());
  await context.close();
  await expectAccessible(page);
  await page.getByRole('link', { name: /\$13\.20 paid on/ }).click();
  await expect(page.getByRole('row', { name: /Carried forward/ })).toContainText('$0.00');
  await expectAccessible(page);
});
