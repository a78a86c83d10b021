import { expect, hydrated, PHONE, test, visit } from '../support/browser';
import { expectFormAccessible, expectSubtotal, formOf, holdRequests, JERSEY, picture } from '../support/product-form';

const RED_M = `${JERSEY}?attribute_pa_color=red&attribute_pa_size=m`;
const AJAX = '**/admin-ajax.php';

test('a jersey is personalised and added by keyboard alone, and the next visit starts afresh', async ({ page }) => {
  const { radio, text, total, price, form } = formOf(page);
  await visit(page, JERSEY);
  await expect(price).toHaveText('From $64.95');
  const tabTo = async (control) => {
    for (let stop = 0; stop < 8 && !(await control.evaluate((self) => self === document.activeElement)); stop++) {
      await page.keyboard.press('Tab');
    }
    await expect(control).toBeFocused();
  };
  await radio('Red').press('Space');
  await tabTo(radio('S'));
  await page.keyboard.press('ArrowRight');
  await expect(form).toContainText('In stock');
  const typed = { 'Player name': "O'NEIL", 'Player number': '00', 'Team name': 'RIVER HAWKS' };
  for (const [label, answer] of Object.entries(typed)) {
    await tabTo(text(label));
    await page.keyboard.type(answer);
  }
  await expect(total).toHaveText('$79.95');
  await page.keyboard.press('Enter');
  await expectSubtotal(page, '$79.95');

  await visit(page, JERSEY);
  await expect(form).toContainText('The 1 already in your cart counts too. Add 4 more to pay $59.95 each.');
  await expect(text('Team name')).toHaveValue('');
});

test('units keep their answers when hidden, and the form outlives a reload and Back', async ({ page }) => {
  const { choose, radio, text, total, quantity, group, button, form } = formOf(page);
  const bulk = form.getByRole('table', { name: 'Bulk pricing' });
  const third = group('Item 3').getByLabel('Player number');
  await visit(page, JERSEY);
  await choose('Navy', '2XL');
  await expect(bulk.getByRole('cell')).toHaveText(['$69.95', '$64.95', '$59.95']);
  await choose('L');
  await expect(bulk.getByRole('cell')).toHaveText(['$64.95', '$59.95', '$54.95']);
  await expect(group('Item 1')).toBeHidden();
  await text('Team name').fill('OWLS');
  await quantity.fill('3');
  await third.fill('07');
  await button('Decrease quantity').click();
  await expect(third).toBeHidden();
  await expect(total).toHaveText('$133.90');

  await page.reload();
  await expect(total).toHaveText('$133.90');
  await quantity.fill('6');
  await expect(third).toHaveValue('07');
  await page.getByRole('main').getByRole('link', { name: 'Shop', exact: true }).click();
  await expect(form).toBeHidden();
  await page.goBack();
  await expect(radio('Navy')).toBeChecked();
  await expect(total).toHaveText('$375.70');
});

test('what is typed before the scripts arrive stays, and only the widgets in use are fetched', async ({ page }) => {
  const { choose, text, total, checkbox } = formOf(page);
  let letThrough = () => {};
  const waited = new Promise((resolve) => {
    letThrough = resolve;
  });
  const fetched = [];
  await page.route(/\.js$/, async (route) => {
    fetched.push(route.request().url());
    await waited;
    await route.continue();
  });
  await page.goto(JERSEY, { waitUntil: 'commit' });
  await choose('Red', 'M');
  await checkbox('Rush production').check();
  await text('Player name').fill('EARL');
  letThrough();
  await hydrated(page);
  await page.keyboard.type('Y');
  await expect(text('Player name')).toHaveValue('EARLY');
  await expect(total).toHaveText('$80.69');
  const widgets = /\/((address|color|file|moment|multi-select|product-group|swatch)-field|patterns|calendar|palette)-/;
  expect(fetched.filter((url) => widgets.test(url))).toEqual([]);
});

test('swatches clear on a second click, mark what is sold out, and reset with the address', async ({ page }) => {
  const { radio, choose, form, add } = formOf(page);
  await visit(page, '/product/harbor-city-away-shirt/?attribute_pa_color=sky&utm_source=mail');
  await expect(radio('Sky')).toBeChecked();
  await expect(radio('M')).toHaveAccessibleDescription('Out of stock');
  await choose('M');
  await expect(add).toBeDisabled();
  await radio('M').click();
  await expect(radio('M')).not.toBeChecked();
  await choose('L');
  await expect(page).toHaveURL(/sky&utm_source=mail$/);
  await form.getByRole('link', { name: 'Clear selection' }).click();
  await expect(form.getByRole('radio', { checked: true })).toHaveCount(0);
  await expect(page).toHaveURL(/shirt\/$/);
});

test('one price call runs at a time, the latest is sent next, and a failure offers a retry', async ({
  page,
  expectedErrors,
}) => {
  const { text, add, total, button, form } = formOf(page);
  const held = await holdRequests(page, AJAX);
  await visit(page, RED_M);
  await text('Player name').pressSequentially('ABC');
  await expect(total).toHaveText('$70.95');
  await expect(add).toBeDisabled();
  expect(held).toHaveLength(1);
  await held[0].release();
  await expect.poll(() => held[1]?.body).toContain('"ABC"');
  await held[1].release();
  await expect(add).toBeEnabled();
  expect(held).toHaveLength(2);

  expectedErrors.push(/ERR_FAILED/);
  await page.route(AJAX, (route) => route.abort(), { times: 1 });
  await text('Player number').fill('9');
  await expect(form).toContainText('We could not confirm this price.');
  await expect(add).toBeEnabled();

  // The shop's answer wins over the browser's own.
  await page.route(AJAX, async (route) => {
    const json = await (await route.fetch()).json();
    json.view.total += 100;
    await route.fulfill({ json });
  });
  await button('Try again').click();
  await expect(total).toHaveText('$75.95');
});

test('a dropped file uploads, blocks adding meanwhile, and can be removed', async ({ page }) => {
  const { checkbox, labelled, add, form, total, button } = formOf(page);
  await visit(page, JERSEY);
  await checkbox('Add a team crest').check();
  const crest = labelled('Crest artwork');
  await crest.setInputFiles({ name: 'crest.png', mimeType: 'image/png', buffer: Buffer.from('no picture') });
  await expect(form).toContainText('crest.png Upload error, ');

  const held = await holdRequests(page, AJAX);
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'hawk.png'));
      return transfer;
    },
    [...(await picture('hawk.png')).buffer],
  );
  await crest.dispatchEvent('drop', { dataTransfer });
  await expect(form).toContainText(/Uploading\.\.\. \d+%/);
  await expect(add).toBeDisabled();
  await add.press('Enter');
  await expect(form.getByRole('alert')).toHaveText('Files are being uploaded...');
  await held[0].release();
  await expect(form.getByRole('img', { name: 'hawk.png' })).toHaveJSProperty('naturalWidth', 40);
  await expect(total).toHaveText('$84.95');
  await expect(add).toBeEnabled();

  await page.reload();
  await button('Remove').click();
  await expect(crest).toHaveAccessibleDescription(/Crest artwork is required\./);
  await expect(total).toHaveText('$64.95');
});

test('an upload that is cut off says so, one that is stopped says nothing, and an SVG is previewed', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  const { checkbox, labelled, form, button, add } = formOf(page);
  await visit(page, JERSEY);
  await checkbox('Add a team crest').check();
  await page.route(AJAX, (route) => route.abort(), { times: 1 });
  await labelled('Crest artwork').setInputFiles(await picture('hawk.png'));
  await expect(form.getByText('Upload error', { exact: true })).toBeVisible();
  await expect(form).not.toContainText('hawk.png');

  const held = new Promise((resolve) => page.route(AJAX, resolve, { times: 1 }));
  await labelled('Crest artwork').setInputFiles(await picture('hawk.png'));
  await held;
  await button('Remove').click();
  await expect(add).toBeEnabled();
  await expect(form).not.toContainText(/Upload error|hawk\.png/);

  const buffer = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>');
  await labelled('Crest artwork').setInputFiles({ name: 'hawk.svg', mimeType: 'image/svg+xml', buffer });
  await expect(form.getByRole('img', { name: 'hawk.svg', exact: true })).toBeVisible();
});

test('a tooltip and a picture preview open on hover and close on Escape', async ({ page }) => {
  const { button, form, radio, price } = formOf(page);
  await visit(page, JERSEY);
  await button('More information').hover();
  await expect(page.getByRole('tooltip')).toContainText('print queue');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('tooltip')).toBeHidden();
  await button('More information').click();
  await expect(page.getByRole('tooltip')).toBeVisible();
  await price.click();
  await expect(page.getByRole('tooltip')).toBeHidden();

  await visit(page, '/product/custom-football-shirt/');
  await radio('Sash').hover();
  await expect(form.getByRole('img', { name: 'Shirt with sash' })).toBeVisible();
  await page.setViewportSize({ width: 480, height: 800 });
  await radio('Hoops').hover();
  await expect(form.getByRole('img', { name: /^Shirt with/ })).toBeHidden();
});

test('"Edit options" reopens the filled form and replaces the line', async ({ page }) => {
  const { text, add, quantity, button, total } = formOf(page);
  await visit(page, RED_M);
  await text('Team name').fill('OWLS');
  await quantity.fill('3');
  await add.click();
  await page.getByRole('main').getByText('Edit options').click();
  await expect(text('Team name')).toHaveValue('OWLS');
  await text('Team name').fill('HAWKS');
  await expect(total).toHaveText('$202.35');
  await button('Update cart').click();
  await expectSubtotal(page, '$202.35');
});

test.describe('on a phone', () => {
  // Other tests buy jerseys from the shared shop.
  test.use({ ...PHONE, ownShop: {} });

  test('options are checked as they change, custom fields on adding, and the first error is shown', async ({
    page,
  }) => {
    const { text, add, radio, choose, form, quantity } = formOf(page);
    await visit(page, JERSEY);
    await text('Team name').fill('THE MIGHTY RIVER HAWKS');
    await expect(text('Team name')).toHaveAccessibleDescription(/Use at most 16 characters\./);
    await text('Player number').fill('7b');
    await text('Team name').fill('HAWKS');
    await expect(form.getByText('Use digits only.')).toBeHidden();

    await add.click();
    await expect(radio('Red')).toBeFocused();
    await expect(form.getByText('Choose your colour.')).toBeInViewport();
    await expect(form.getByText('Use digits only.')).toBeVisible();
    await expectFormAccessible(page);

    await choose('Red', 'S');
    await text('Player number').fill('7');
    await quantity.fill('201');
    await add.click();
    await expect(form.getByRole('alert')).toContainText('Only 200');
    await expect(form.getByRole('alert')).toBeInViewport();
    await expect(text('Player number').first()).toHaveValue('7');
  });
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the form is drawn again for more units and fields, and takes a file', async ({ page, expectedErrors }) => {
    expectedErrors.push(/status of 422/);
    const { choose, checkbox, quantity, button, group, labelled, add, total, form, price } = formOf(page);
    const shownPrice = price.filter({ visible: true });
    await page.goto(JERSEY);
    await expect(shownPrice).toHaveText('From $64.95');
    await choose('Red', 'M');
    await expect(shownPrice).toHaveText('$64.95');
    await page.goto(RED_M);
    await choose('2XL');
    await expect(shownPrice).toHaveText('$69.95');
    await checkbox('Add a team crest').check();
    await quantity.fill('2');
    await button('Update options and price').click();
    await expect(total).toHaveText('$139.90');
    await expect(shownPrice).toHaveText('$69.95');
    await labelled('Crest artwork').setInputFiles(await picture('hawk.png'));
    await group('Item 2').getByLabel('Player number').fill('100');
    await add.click();
    await expect(group('Item 2')).toContainText('Use at most 2 characters.');
    await expect(form).toContainText('hawk.png');
    await group('Item 2').getByLabel('Player number').fill('0');
    await choose('S');
    await add.click();
    await expectSubtotal(page, '$153.90');
  });

  test('a price that an answer replaces says what it starts from', async ({ page }) => {
    for (const [slug, price] of [
      ['engraved-trophy', 'From $42.00'],
      ['training-session', 'From $45.00'],
    ]) {
      await page.goto(`/product/${slug}/`);
      await expect(formOf(page).price.filter({ visible: true })).toHaveText(price);
    }
  });
});
