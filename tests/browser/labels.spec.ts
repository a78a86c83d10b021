import { expect, PHONE, test, visit } from '../support/browser';
import { formOf } from '../support/product-form';

// Playwright's `check` aims at the input. People aim at the words, and hold the button down for a moment.
const HELD = { delay: 30 };

/** Between them, these products have every kind of field. */
const PRODUCTS = [
  'team-hoodie',
  'custom-football-shirt',
  'squad-travel-pack',
  'team-banner',
  'engraved-trophy',
  'personalised-gym-towel',
  'training-session',
];

/** Where on the screen its first words are, or its middle if it shows only a colour or a picture. */
async function placeOfWords(target, lower: number) {
  await target.evaluate((own, top) => {
    own.scrollIntoView({ block: 'center', behavior: 'instant' });
    scrollBy({ top, behavior: 'instant' });
  }, -lower);
  // This waits until it has stopped moving.
  await target.scrollIntoViewIfNeeded();
  return target.evaluate((own) => {
    const texts = document.createTreeWalker(own, NodeFilter.SHOW_TEXT, (text) =>
      text.parentElement.offsetWidth > 1 ? NodeFilter.FILTER_ACCEPT : NodeFilter.FILTER_SKIP,
    );
    const range = new Range();
    range.selectNode(texts.nextNode() ?? own);
    const { x, y, width, height } = range.getClientRects()[0];
    return [x + width / 2, y + height / 2];
  });
}

test('a press on the words of a folded option ticks it, and the list stays open', async ({ page }) => {
  const { text, group, checkbox, form } = formOf(page);
  await visit(page, '/product/team-hoodie/');
  await text('Team across the chest').fill('HAWKS');
  await group('Finishing').getByText('Choose an option').click(HELD);
  await form.getByText('Thumbholes', { exact: true }).click(HELD);
  await expect(checkbox('Thumbholes')).toBeChecked();
  await expect(checkbox('Thumbholes')).toBeVisible();

  await page.getByRole('heading', { level: 1 }).click(HELD);
  await expect(checkbox('Thumbholes')).toBeHidden();
});

test('a press on a calendar’s own words leaves it open', async ({ page }) => {
  const { button, form } = formOf(page);
  await visit(page, '/product/engraved-trophy/');
  await button('Open the calendar').last().click(HELD);
  await form.getByText('Wed', { exact: true }).click(HELD);
  await expect(button('Done')).toBeVisible();
});

for (const [pointer, device] of Object.entries({ mouse: {}, finger: PHONE })) {
  test.describe(`with a ${pointer}`, () => {
    test.use(device);

    test('every label of every widget works its control', async ({ page }) => {
      test.slow();
      let lastY = 0;
      const press = async (target) => {
        let [x, y] = await placeOfWords(target, 0);
        // Two quick taps in one place would be a double tap, which selects a word.
        if (pointer === 'finger' && Math.abs(y - lastY) < 40) [x, y] = await placeOfWords(target, 80);
        lastY = y;
        await (pointer === 'mouse' ? page.mouse.click(x, y, HELD) : page.touchscreen.tap(x, y));
      };
      const kinds = new Set();
      for (const slug of PRODUCTS) {
        await visit(page, `/product/${slug}/`);
        const { form } = formOf(page);
        // A variation's own fields arrive from the server and would move the rest, so its swatches are pressed apart.
        const swatches = form.locator('label:has([name^=attribute_])');
        const labels = form.locator('label:not(:has([name^=attribute_]))');
        // A choice can bring further fields, which come later in the form.
        for (let index = 0; index < (await labels.count()); index += 1) {
          const label = labels.nth(index);
          // A folded list is opened for its own labels, and closed again before those that it would cover.
          const toggles = await label.evaluate((own) =>
            [...own.closest('form').querySelectorAll('details:has(label)')].some(
              (fold) => fold.open !== fold.contains(own),
            ),
          );
          if (toggles) await press(form.locator('details:has(label) > summary'));
          const before = await label.evaluate((own) => {
            const { type, inputMode, checked, disabled } = own.control;
            // A label of no size is for screen readers alone.
            return own.offsetWidth > 1 && own.checkVisibility() && !disabled && { type, inputMode, checked };
          });
          if (!before) continue;
          kinds.add(before.type).add(before.inputMode);
          if (before.type === 'file') {
            await Promise.all([page.waitForEvent('filechooser'), press(label)]);
            continue;
          }
          // A press takes back an optional choice that is made already, so another is made first.
          if (before.type === 'radio' && before.checked)
            await label.evaluate(({ control }) =>
              control.closest('fieldset').querySelector('input:not(:checked)').click(),
            );
          await press(label);
          const now = () => label.evaluate(({ control }) => [control.checked, control === document.activeElement]);
          const ticked = { checkbox: !before.checked, radio: true }[before.type];
          await expect.poll(now, `${slug}: ${await label.textContent()}`).toEqual([ticked ?? before.checked, true]);
        }
        for (const swatch of (await swatches.all()).slice(0, 2)) {
          await press(swatch);
          await expect(swatch.getByRole('radio')).toBeChecked();
        }
      }
      expect([...kinds]).toEqual(
        expect.arrayContaining(['checkbox', 'radio', 'text', 'number', 'textarea', 'select-one', 'file', 'email']),
      );
    });
  });
}
