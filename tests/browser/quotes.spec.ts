import { expect, expectAccessible, hydrated, PHONE, test, visit } from '../support/browser';
import { Clerk } from '../support/office';
import { acceptQuote, askDepositAndApproval, draftTeamQuote, enterSchool, saveAndSend } from '../support/quotes';

test('staff quote a team at a price of their own, and the school accepts on a phone without JavaScript', async ({
  page,
  shop,
  browser,
}) => {
  await draftTeamQuote(page, await Clerk.join(shop, 'staff'));
  await enterSchool(page);
  await page.getByRole('textbox', { name: 'Price each: 18 ×' }).fill('50');
  await page.getByRole('button', { name: 'Add line' }).click();
  const line = page.getByRole('listitem', { name: 'line 1' });
  await line.getByRole('textbox', { name: 'Description' }).fill('Redrawing the crest');
  await line.getByRole('textbox', { name: 'Price each' }).fill('30');
  await askDepositAndApproval(page);
  await expect(page.getByRole('region', { name: 'Total' })).toContainText(/\$1,230\.00.*deposit is \$615\.00/);
  await expectAccessible(page);
  const link = await saveAndSend(page);
  await expectAccessible(page);

  const school = await (await browser.newContext({ ...PHONE, javaScriptEnabled: false })).newPage();
  await school.goto(link);
  const artwork = await school.getByRole('link', { name: 'hawks.png' }).getAttribute('href');
  expect((await school.request.get(new URL(artwork, link).href)).status()).toBe(200);
  await expect(school.getByRole('figure', { name: /Proof/ })).toContainText('hawks.png');
  await acceptQuote(school, { purchaseOrder: 'PO-42' });
  await expect(school.getByRole('main')).toContainText('A deposit of $615.00 is due');
  await expect(school.getByRole('link', { name: 'Check the proof' })).toBeVisible();
  await school.context().close();

  await page.reload();
  await page.getByRole('link', { name: /^Open order/ }).click();
  await expect(page.getByRole('link', { name: /^From quote/ })).toBeVisible();
  await expect(page.getByRole('main')).toContainText(/PO-42/);
});

test('a shopper asks for a quote, and staff change its goods in their own cart and place it', async ({
  page,
  shop,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 422/);
  await page.setViewportSize(PHONE.viewport);
  await visit(page, '/product/team-water-bottle/');
  await page.getByRole('button', { name: 'Add to cart' }).first().click();
  await page.getByRole('link', { name: 'Ask for a quote' }).click();
  await page.getByRole('textbox', { name: 'Message' }).fill('For the spring.');
  await page.getByRole('button', { name: 'Send request' }).click();
  await expect(page.getByRole('alert')).toBeFocused();
  await page.getByRole('combobox', { name: 'Country' }).first().selectOption('Canada');
  await expect(page.getByRole('combobox', { name: 'Province' })).toBeVisible();
  await page.getByRole('combobox', { name: 'Country' }).first().selectOption('US');
  await page.getByRole('combobox', { name: 'State' }).first().selectOption('New York');
  const typed = { 'E-mail address': 'coach@hawks.example', 'First name': 'Dana', 'Last name': 'Reyes' };
  const place = { 'Street address': '12 Court Street', City: 'New York', 'ZIP code': '10001' };
  for (const [name, text] of Object.entries({ ...typed, ...place })) {
    await page.getByRole('textbox', { name, exact: true }).first().fill(text);
  }
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Send request' }).click();
  await expect(page.getByText('will mail the quote to coach@hawks.example')).toBeVisible();

  await page.setViewportSize({ width: 1280, height: 800 });
  await (await Clerk.join(shop, 'staff')).open(page, '/');
  await page.getByRole('link', { name: /quotes? to answer/ }).click();
  await page.getByRole('link', { name: /Dana Reyes/ }).click();
  await expect(page.getByRole('status').filter({ hasText: 'The customer wrote' })).toContainText('For the spring.');
  await page.getByRole('button', { name: 'Edit goods' }).click();
  await expect(page.getByRole('heading', { level: 1, name: 'Your cart' })).toBeVisible();
  await hydrated(page);
  await page.getByRole('button', { name: /Increase|More/ }).click();
  await expect(page.getByRole('table', { name: 'Totals' })).toContainText('$25.00');
  await page.getByRole('button', { name: /^Save to quote/ }).click();
  await page.getByRole('button', { name: 'Place order' }).click();
  await page
    .getByRole('dialog', { name: 'Place an order for $32.95' })
    .getByRole('button', { name: 'Place order' })
    .click();
  await expect(page.getByRole('heading', { level: 1, name: /^Order \d+/ })).toBeVisible();
});
