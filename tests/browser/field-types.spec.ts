import { expect, PHONE, test, visit } from '../support/browser';
import { checkOut, fillCheckout } from '../support/checkout';
import { expectFormAccessible, expectSubtotal, formOf, picture } from '../support/product-form';
import { Shopper } from '../support/shopper';

test.use(PHONE);

/** Finds one price on the page, in the cart and on the order, and the answers in the last two. */
async function buy(page, price, answers) {
  const { total, add } = formOf(page);
  await expect(total).toHaveText(price);
  await expectFormAccessible(page);
  await add.click();
  const expectKept = async () => {
    await expectSubtotal(page, price);
    for (const answer of answers) await expect(page.getByRole('main')).toContainText(answer);
  };
  await expectKept();
  await page.getByRole('link', { name: 'Proceed to checkout' }).click();
  await fillCheckout(page);
  await page.getByRole('button', { name: 'Place order' }).click();
  await expect(page.getByRole('heading', { level: 1, name: 'Order received' })).toBeVisible();
  await expectKept();
}

test("picture and colour groups, patterns and a variation's own field", async ({ page }) => {
  const { choose, text, checkbox, select, form, group } = formOf(page);
  await visit(page, '/product/custom-football-shirt/');
  await choose('Red', 'M', 'Hoops');
  await expect(select('Body length')).toBeHidden();
  const asked = page.waitForRequest((request) => /wcff_variation_fields/.test(request.postData() ?? ''));
  await choose('2XL');
  await asked;
  await select('Body length').selectOption('tall');

  await expect(group('Sponsor colour')).toBeHidden();
  await text('Sponsor').fill('AC@ME');
  await expect(text('Sponsor')).toHaveAccessibleDescription(/Our press has no “@”/);
  await text('Sponsor').fill('AC ME');
  await expect(form.getByText('7 characters left')).toBeVisible();
  await choose('Metallic gold');
  for (const patch of ['Harbor League', 'Summit Cup', 'Foundry Shield']) await checkbox(patch).check();
  await expect(form.getByText('A shirt has only 2 sleeves.')).toBeVisible();
  await checkbox('Foundry Shield').uncheck();
  await text('Player name').fill('SILVA');
  await buy(page, '$78.95', ['Hoops', 'AC ME', 'Metallic gold', 'Harbor League, Summit Cup', 'Tall', 'SILVA']);
});

test('checkboxes with "other", the multi-select and an upload', async ({ page }) => {
  const { choose, text, checkbox, group, labelled, quantity, button } = formOf(page);
  await visit(page, '/product/team-hoodie/');
  await choose('Navy', 'M');
  await text('Team across the chest').fill('HAWKS');
  await checkbox('Gold').check();
  await checkbox('The left sleeve').check();
  await checkbox('Somewhere else').check();
  await expect(group('Embroider our logo on')).toHaveAccessibleDescription('Fill in your own choice.');
  await text('Your own choice').fill('The pocket');
  await labelled('Logo').setInputFiles(await picture('hawk.png'));
  await expect(page.getByRole('img', { name: 'hawk.png' })).toBeVisible();

  await group('Finishing').getByText('Choose an option').click();
  await button('Select all').click();
  await expect(group('Finishing')).toContainText('All 4 selected!');
  await checkbox('Bagged one by one').uncheck();
  await expect(group('Finishing')).toContainText('3 Selected');
  await page.keyboard.press('Escape');
  await expect(checkbox('Thumbholes')).toBeHidden();

  await quantity.fill('2');
  await group('Item 2').getByLabel('Initials on the cuff').fill('JC');
  await buy(page, '$197.00', ['HAWKS', 'Gold', 'The left sleeve, The pocket', 'hawk.png', 'Thumbholes', 'JC']);
});

test('a bound quantity, a product group and an option that swaps the main picture', async ({ page }) => {
  const { choose, text, checkbox, quantity, labelled, group, form } = formOf(page);
  await visit(page, '/product/squad-travel-pack/');
  await choose('Green', 'Bag and towel');
  await expect(page.getByRole('link', { name: /picture 1 of.*Travel bag in green/ })).toBeVisible();
  await text('Outfield players').fill('10');
  await text('Goalkeepers').fill('2');
  await expect(quantity).toHaveValue('12');
  await expect(quantity).not.toBeEditable();
  await expect(form.locator('[name=pack_code]')).toHaveValue('BAGS-12');
  await text('Name tags').fill('Silva');

  await expect(form.getByRole('radio', { name: 'Bag, towel and socks' })).toHaveAccessibleDescription('$79.00');
  await expect(checkbox('Match Football')).toHaveAccessibleDescription('$53.96 each');
  await expect(group('For the kit bag').locator('img')).toHaveCount(3);
  const balls = labelled('How many: Match Football');
  await expect(balls).toBeDisabled();
  await checkbox('Match Football').check();
  await balls.fill('0');
  await expect(group('For the kit bag')).toHaveAccessibleDescription(/Enter a whole number/);
  await balls.fill('3');
  await buy(page, '$996.12', ['Green', 'Bag and towel', 'Silva', 'Match Football × 3']);
});

test.describe('when an item of a product group sells out', () => {
  test.use({ ownShop: {} });

  test('the page that was cached marks it, and it cannot be chosen', async ({ page, shop }) => {
    const { checkbox } = formOf(page);
    await visit(page, '/product/squad-travel-pack/');
    await expect(checkbox('Match Football')).toBeEnabled();
    const club = new Shopper(shop);
    await club.add('match-football', { quantity: 45 });
    await checkOut(club);
    await expect.poll(() => club.html('/product/squad-travel-pack/')).toContain('>Out of stock<');

    await visit(page, '/product/squad-travel-pack/');
    await expect(checkbox('Match Football')).toBeDisabled();
    await expect(checkbox('Match Football')).toHaveAccessibleDescription('Out of stock');
    await expect(checkbox('Training Cones')).toBeEnabled();
  });
});

test('formulas in labels and texts, the colour picker and several files', async ({ page }) => {
  const { text, form, button, labelled, total, group } = formOf(page);
  await visit(page, '/product/team-banner/');
  await expect(form.getByRole('heading', { name: 'Made to your size' })).toBeVisible();
  await expect(form).toContainText('You pay by the square foot');
  await expect(total).toHaveText('$75.00');
  await text('Width in feet').fill('5');
  await expect(form).toContainText('Printed area 20 sq ft');
  await text('Brass eyelets (we suggest 4)').fill('4');

  await button('Open the palette').click();
  await expect(group('Basic shades').getByRole('button')).toHaveCount(9);
  await form.getByRole('slider', { name: 'Color' }).click();
  await expect(text('Background colour')).toHaveValue(/^#[\da-f]{6}$/);
  await button('#0057b8').click();
  await button('Done').click();
  await button('Open the palette').click();
  await expect(group('Recently used').getByRole('button')).toHaveAccessibleName('#0057b8');
  await expectFormAccessible(page);
  await page.keyboard.press('Escape');
  await expect(button('Open the palette')).toBeFocused();

  await labelled('Logos and photos').setInputFiles(
    await Promise.all(['a', 'b', 'c', 'd'].map((n) => picture(`${n}.png`))),
  );
  await expect(form).toContainText('d.png: Upload at most 3 files.');
  await expect(form.getByRole('img', { name: /\.png$/ })).toHaveCount(3);
  await button('Remove').nth(1).click();
  await buy(page, '$126.00', ['20 sq ft', '#0057b8', 'a.png', 'c.png']);
});

test('a half-typed date is pointed out, and not dropped', async ({ page }) => {
  const { form, button, labelled, add } = formOf(page);
  const [ceremony, error] = [labelled('Ceremony'), form.getByText('Enter a valid date and time.')];
  for (const submit of [() => page.keyboard.press('Enter'), () => add.click()]) {
    await visit(page, '/product/engraved-trophy/');
    await button('Open the calendar').first().click();
    await button('Clear').click();
    await button('Done').click();
    await ceremony.pressSequentially('0308');
    await expect(error).toHaveCount(0);
    await submit();
    await expect(error).toBeInViewport();
    await expect(ceremony).toBeFocused();
  }

  await button('Open the calendar').first().click();
  await button('Clear').click();
  await expect(error).toHaveCount(0);
  expect(await ceremony.evaluate((input: HTMLInputElement) => input.validity.badInput)).toBe(false);
  await button('Done').click();
  await add.click();
  await expectSubtotal(page, '$42.00');
});

test('dates, times, an address and custom fields with pricing rules', async ({ page }) => {
  const { text, form, button, labelled, select, checkbox, choose } = formOf(page);
  await visit(page, '/product/engraved-trophy/');
  await select('Cup').selectOption('16');
  await labelled('Ceremony').fill('2040-03-08T14:30');
  await checkbox('Send it straight to the venue').check();
  await text('House number').fill('12');
  await text('Street').fill('Court Street');
  await text('Town or city').fill('Albany');

  await labelled('Someone can sign for it from').fill('18:00');
  await button('Open the clock').click();
  await form.getByRole('spinbutton', { name: 'Minute' }).press('ArrowUp');
  await button('Done').click();
  await expect(labelled('Someone can sign for it from')).toHaveValue('18:15');
  await expect(form).toContainText('Couriers stop at 6 pm');

  await labelled('Date to engrave').fill('2040-02-10');
  await button('Open the calendar').last().click();
  await expect(button('February 10, 2040')).toBeFocused();
  await expectFormAccessible(page);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(labelled('Date to engrave')).toHaveValue('2040-02-17');

  await choose('Silver plate');
  await text('Inscription').fill('Player of the Year');
  await text('Message for a gift card').fill('Well played');
  await labelled('Logo for the plate').setInputFiles(await picture('club.png'));
  const answers = ['16 in', 'March 8, 2040 2:30 pm', '12 Court Street, Albany', '6:15 pm', 'February 17, 2040'];
  await buy(page, '$83.00', [...answers, 'Player of the Year', 'Well played', 'club.png']);
});

test('rules that replace, add and subtract, with their breakdown', async ({ page }) => {
  const { text, form, select, checkbox, price } = formOf(page);
  await visit(page, '/product/personalised-gym-towel/');
  await text('Name').fill('J. CARTER');
  await select('Size').selectOption('bath');
  await text('Thread colour').fill('goldish');
  await checkbox('Hanging loop').check();
  await expect(text('Thread colour')).toHaveAccessibleDescription(/Enter a colour/);
  await text('Thread colour').fill('FC0');
  await checkbox('Zipped key pocket').check();
  await expect(form.getByRole('table', { name: 'Price details' }).getByRole('row')).toHaveText([
    'Bath size$34.00',
    'Matched thread$2.00',
    'Hanging loop$1.50',
    'Key pocket$4.00',
    'Both extras-$1.00',
  ]);
  await expect(price).toHaveText('$40.50');
  await buy(page, '$40.50', ['J. CARTER', 'Bath', '#ffcc00', 'Hanging loop, Zipped key pocket']);
});

test("a booking, whose slot sets the price, and a unit's field that shows another", async ({ page }) => {
  const { text, form, labelled, price, add } = formOf(page);
  await visit(page, '/product/training-session/');
  await form
    .getByRole('radio', { name: /^Wednesday/, disabled: false })
    .last()
    .check();
  await form.getByRole('radio', { name: /^6:30 pm/ }).check();
  await expect(price).toHaveText('$55.00');
  await text('Age of the player').fill('12');
  await text('E-mail for your video').fill('dana@');
  await add.click();
  await expect(text('Parent or guardian')).toHaveAccessibleDescription(/Parent or guardian is required\./);
  await expect(text('E-mail for your video')).toHaveAccessibleDescription('Enter a valid e-mail address.');
  await text('Parent or guardian').fill('Dana Reyes');
  await text('E-mail for your video').fill('dana+video@example.com');
  await labelled('Your next game').fill('2040-03-10');
  await expect(form).toContainText('For a weekend game');
  await buy(page, '$44.00', ['6:30 pm', 'dana+video@example.com', 'March 10, 2040']);
});
