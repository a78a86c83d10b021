import { expect, PHONE, test, visit } from '../support/browser';
import { formOf, JERSEY } from '../support/product-form';

test.use(PHONE);

test('a phone shows name and price at once, then colour, size, name and number, with the garment in sight', async ({
  page,
}) => {
  const { form, price, radio, text, button, add } = formOf(page);
  await visit(page, JERSEY);
  await expect(page.getByRole('heading', { level: 1 })).toBeInViewport({ ratio: 1 });
  await expect(price).toBeInViewport({ ratio: 1 });
  await expect(radio('Navy')).toBeInViewport({ ratio: 1 });
  const name = await text('Player name').boundingBox();
  expect(name.y + name.height).toBeLessThanOrEqual(1100);

  const bulk = form.getByRole('table', { name: 'Bulk pricing' });
  const inOrder = [radio('Navy'), radio('M'), text('Player number'), text('Team name'), bulk, add];
  const tops = await Promise.all(inOrder.map(async (part) => (await part.boundingBox()).y));
  expect(tops).toEqual(tops.toSorted((a, b) => a - b));

  // Scrolled no further than the field needs, which leaves the foot of the gallery on the screen but not its lettering.
  await page.evaluate((top) => scrollTo({ top, behavior: 'instant' }), name.y + name.height + 60 - 844);
  await text('Player name').tap();
  await page.keyboard.type('ONEIL');
  await expect(page.getByRole('button', { name: 'Hide the preview' })).toBeVisible();
  await expect(page.getByRole('img', { name: 'Back: ONEIL' }).last().locator('path')).toBeInViewport({ ratio: 0.99 });

  const more = button('Increase quantity');
  const before = await more.boundingBox();
  await more.tap();
  await expect(form.getByRole('group', { name: 'Item 2' })).toBeVisible();
  expect(await more.boundingBox()).toEqual(before);
});

test('the accordion slides open and shut, and the pressed heading stays in sight', async ({ page }) => {
  await visit(page, JERSEY);
  const slides = await page.evaluateHandle(() => {
    const seen = [];
    // A slide that ends in being hidden is reported as cancelled, with the time until the frame after its end.
    for (const type of ['transitionend', 'transitioncancel']) {
      addEventListener(type, ({ target, propertyName, elapsedTime }) => {
        const lasted = type === 'transitioncancel' ? Math.min(elapsedTime, 0.2) : elapsedTime;
        if (propertyName === 'grid-template-rows') seen.push(`${target.id} ${lasted.toFixed(1)}`);
      });
    }
    return seen;
  });
  const facts = page.getByRole('button', { name: 'Additional information' });
  await facts.evaluate((heading) => heading.scrollIntoView({ behavior: 'instant' }));
  await facts.tap();
  await expect
    .poll(async () => (await slides.jsonValue()).toSorted())
    .toEqual(['tab-additional_information 0.2', 'tab-description 0.2']);
  await expect(page.locator('#tab-description')).toBeHidden();
  await expect(facts).toBeInViewport({ ratio: 1 });
});

test('the calendar’s today can be read, and the clock’s arrows are whole', async ({ page }) => {
  const { form } = formOf(page);
  await visit(page, '/product/engraved-trophy/');
  await form.locator('[data-field]', { hasText: 'Date to engrave' }).getByRole('button').first().tap();
  const today = form.locator('[aria-current=date]');
  await expect(today).toBeFocused();
  await expect(today).toHaveCSS('color', 'rgb(17, 18, 20)');
  await page.keyboard.press('Escape');

  await form.locator('[data-field]', { hasText: 'Ceremony' }).getByRole('button').first().tap();
  // The days that are too soon for the ceremony.
  await expect(form.locator('.flatpickr-day').first()).toBeVisible();
  for (const day of await form.locator('.flatpickr-day.flatpickr-disabled').all())
    await expect(day).toHaveCSS('text-decoration-line', 'line-through');
  for (const arrow of ['.arrowUp', '.arrowDown'])
    await expect(form.locator(`.flatpickr-time ${arrow}`).first()).toBeInViewport({ ratio: 0.99 });
});
