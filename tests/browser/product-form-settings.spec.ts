import { writeFile } from 'node:fs/promises';
import { expect, test, visit } from '../support/browser';
import { expectFormAccessible, expectSubtotal, formOf, JERSEY } from '../support/product-form';

const CAP = `Type,SKU,Name,Parent,Regular price,Attribute 1 name,Attribute 1 value(s),Attribute 2 name,Attribute 2 value(s)
variable,cap,Cap,,,Peak,"Flat, Curved",Fit,"Youth, Adult"
variation,cap-1,Cap,cap,20,Peak,Flat,Fit,Adult
variation,cap-2,Cap,cap,22,Peak,Curved,Fit,
`;

const settings = {
  ajax_add_to_cart: false,
  ajax_pricing_rules_price_container_is: 'custom',
  ajax_pricing_rules_title: 'show',
  ajax_pricing_rules_title_header: 'Printing',
  init_triggers: ['roster-loaded'],
  language: 'fr-CA',
  location: 'after-button',
  price_by_quantity: true,
  start_of_week: 3,
  swatches_layout: 'inline',
  time_step: 30,
  use_sumo: false,
  validation_type: 'blur',
  variation_update_url: true,
};

test.use({ ownShop: { settings } });

// One test, since a shop of its own takes seconds to start.
test('each setting of the product form changes what it does', async ({ page, shop }, info) => {
  test.slow();
  const { choose, text, form, price, quantity, summary, add, button, radio, labelled } = formOf(page);

  await test.step('swatches and the address', async () => {
    await visit(page, JERSEY);
    await choose('Red');
    await expect(page).toHaveURL(JERSEY);
    await choose('M');
    await expect(page).toHaveURL(`${JERSEY}?attribute_pa_color=red&attribute_pa_size=m`);
    await expect(form.getByText('M', { exact: true })).toHaveCount(1);
  });

  await test.step('where and when custom fields are checked and priced', async () => {
    await expect(form.locator('[data-area=after-button]').getByLabel('Player name')).toBeVisible();
    await text('Player number').fill('x');
    await expect(form.getByText('Use digits only.')).toBeHidden();
    await text('Player number').blur();
    await expect(form.getByText('Use digits only.')).toBeVisible();
    await text('Player number').fill('8');
    await expect(form).toContainText('Your price $68.95');
    await expect(price).toHaveText('$64.95');
    expect((await form.getByText('Printing').boundingBox()).width).toBeGreaterThan(100);
    await expectFormAccessible(page);
  });

  await test.step("another script's entries, the summary and a plain post", async () => {
    await text('Team name').evaluate((input) => {
      input.value = 'OWLS';
      input.dispatchEvent(new Event('roster-loaded'));
    });
    await quantity.fill('2');
    await expect(summary.getByRole('cell')).toHaveText(['$129.90', '$8.00', '$137.90']);
    const posted = page.waitForRequest((request) => request.isNavigationRequest() && request.method() === 'POST');
    await add.click();
    await posted;
    await expectSubtotal(page, '$137.90');
  });

  await test.step("the browser's own multi-select", async () => {
    await visit(page, '/product/team-hoodie/');
    await form.getByRole('listbox', { name: 'Finishing' }).selectOption(['thumbholes', 'bagged']);
    await expect(summary).toContainText('$70.50');
  });

  await test.step("the calendar, in the shop's language alone", async () => {
    await visit(page, '/product/engraved-trophy/');
    await labelled('Ceremony').fill('2040-03-08T14:00');
    const fetched = [];
    page.on('request', (request) => fetched.push(request.url()));
    await button('Open the calendar').first().click();
    await expect(form.locator('.flatpickr-weekday').first()).toHaveText('mer');
    expect(fetched.flatMap((url) => /assets\/([a-z]{2})-/.exec(url)?.[1] ?? [])).toEqual(['fr']);
    await form.getByRole('spinbutton', { name: 'Minute' }).press('ArrowUp');
    await expect(labelled('Ceremony')).toHaveValue('2040-03-08T14:30');
  });

  await writeFile(info.outputPath('cap.csv'), CAP);
  await shop.run('import', info.outputPath('cap.csv'));
  await page.goto('about:blank');
  await shop.set({
    ajax_price_replace_container: 'h1 + *',
    ajax_pricing_rules_price_container_is: 'both',
    price_details: false,
    validation: true,
  });

  await test.step("the owner's price area, no breakdown, and checks while typing", async () => {
    await visit(page, `${JERSEY}?attribute_pa_color=red&attribute_pa_size=m`);
    await text('Player number').fill('x');
    await expect(form.getByText('Use digits only.')).toBeVisible();
    await expect(page.locator('h1 + *')).toHaveText('$64.95');
    await text('Player number').fill('8');
    await expect(page.locator('h1 + *')).toHaveText('$68.95');
    await expect(price).toHaveText('$68.95');
    await expect(form.getByRole('table', { name: 'Printing' })).toBeHidden();
  });

  await test.step('a combination that does not exist cannot be chosen', async () => {
    await visit(page, '/product/cap/');
    await choose('Flat');
    await expect(radio('Youth')).toBeDisabled();
    await choose('Curved', 'Youth');
    await expect(price).toHaveText('$22.00');
  });
});
