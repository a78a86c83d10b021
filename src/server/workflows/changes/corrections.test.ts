import { expect, it } from 'vitest';
import { deleteProducts } from '../../areas/catalog';
import { orderHistory, recordEvent, requireOrder } from '../../areas/orders';
import { listCustomers } from '../../views/customers/customers';
import { eraseAccount } from '../accounts/personal-data';
import { member, PASSWORD, stillShop } from '../accounts/sign-in.fixture';
import { jerseyOrder } from '../cart/order-again.fixture';
import { applyCancellation } from '../fulfilment/cancel-order';
import { correct as correctAnswers } from './correct.fixture';

async function ordered() {
  const shop = await stillShop();
  const bought = await jerseyOrder(shop);
  const { id } = bought.order;
  const group = async () => (await requireOrder(shop, id)).groups[0];
  const correct = async (fieldId: string, text: string) => {
    await correctAnswers(shop, id, null, { [fieldId]: text });
  };
  return { shop, ...bought, group, correct };
}

it('keeps the charge as sold, and what is ordered again follows the correction', async () => {
  const { reprint, correct, group } = await ordered();
  await reprint({ namePrice: 900 });
  await correct('name', ' ONEAL ');
  const { answers, entered, total } = await group();
  expect([answers[0].text, answers[0].charge, entered.name, total]).toEqual(['ONEAL', 500, { text: 'ONEAL' }, 4500]);
});

it('does not hold an untouched answer to a rule made since', async () => {
  const { reprint, correct, group } = await ordered();
  await reprint({ maxLength: 3 });
  await correct('number', '00');
  expect((await group()).answers.map(({ text }) => text)).toEqual(["O'NEIL", '00', 'hawks.svg']);
});

it('still corrects text once the product is deleted', async () => {
  const { shop, itemId, correct, group } = await ordered();
  await shop.transaction((tx) => deleteProducts(tx, [itemId]));
  await correct('name', 'ONEAL');
  expect((await group()).answers.map(({ text }) => text)).toEqual(['ONEAL', '0', 'hawks.svg']);
});

it('leaves no old answer, note or customer behind when the account is erased', async () => {
  const { shop, order, correct } = await ordered();
  const account = await member(shop);
  await correct('name', 'ONEAL');
  await shop.transaction(async (tx) => {
    await recordEvent(tx, order.id, { actor: 'staff@example.com', kind: 'comment', value: '', detail: 'Dana rang' });
    await applyCancellation(tx, order.id, { actor: 'shop' }, { mail: false });
  });
  const customers = async () => (await listCustomers(shop, { search: '', page: 1 })).rows;
  expect(await customers()).toMatchObject([{ name: 'Dana Reyes', orders: 1, joinedAt: account.createdAt }]);

  await eraseAccount(shop, account, PASSWORD, '');
  expect(JSON.stringify(await orderHistory(shop, order.id))).not.toMatch(/NEIL|ONEAL|Dana/);
  expect(await customers()).toEqual([]);
});
