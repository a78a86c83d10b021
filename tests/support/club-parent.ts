import { expect, type Page } from '@playwright/test';

// A parent's steps in a club store. They work with and without scripts, and wait for the page where it has them.

async function settled(page: Page): Promise<void> {
  await page.waitForLoadState();
  if (await page.evaluate(() => matchMedia('(scripting: enabled)').matches))
    await page.locator('html[data-hydrated]').waitFor({ state: 'attached' });
}

export async function enterStore(page: Page, path: string, passcode = ''): Promise<void> {
  await page.goto(path);
  await settled(page);
  if (passcode) {
    await page.getByRole('textbox', { name: 'Passcode' }).fill(passcode);
    await page.getByRole('button', { name: 'Enter the store' }).click();
  }
  await expect(page.getByRole('list', { name: 'The kit' })).toBeVisible();
  await settled(page);
}

export async function openItem(page: Page, name: string): Promise<void> {
  await page.getByRole('list', { name: 'The kit' }).getByRole('link', { name, exact: true }).click();
  await expect(page.getByRole('heading', { level: 1, name })).toBeVisible();
  await settled(page);
}

/** Each is as it is labelled. What is left out stays as the form has it. */
export interface Wanted {
  player?: string;
  squad?: string;
  size?: string;
  /** Texts by their fields' labels, such as `{ 'Player number': '7' }`. */
  answers?: Record<string, string>;
}

export async function fillItem(page: Page, { player, squad, size, answers = {} }: Wanted): Promise<void> {
  if (player) await page.getByRole('textbox', { name: 'Player', exact: true }).fill(player);
  if (squad) await page.getByRole('combobox', { name: 'Squad' }).selectOption({ label: squad });
  if (size) await page.getByRole('radio', { name: size, exact: true }).check();
  for (const [name, text] of Object.entries(answers)) await page.getByRole('textbox', { name }).fill(text);
}

/** Presses an item's button, and waits until the store says that it is in the cart. */
export async function addToOrder(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Add to cart' }).click();
  await expect(page.getByRole('region', { name: 'Your order' })).toContainText('is in your cart');
  await settled(page);
}

/** From the store's page, and back to it. */
export async function addItem(page: Page, name: string, wanted: Wanted): Promise<void> {
  await openItem(page, name);
  await fillItem(page, wanted);
  await addToOrder(page);
}

export async function goToCheckout(page: Page): Promise<void> {
  await page.getByRole('region', { name: 'Your order' }).getByRole('link', { name: 'Checkout' }).click();
  await expect(page.getByRole('button', { name: 'Place order' })).toBeVisible();
  await settled(page);
}
